#include <algorithm>
#include <cmath>
#include <utility>

#include "client/platform/text_direction.hpp"
#include "client/ui/ui.hpp"
#include "client/view/paint/text_layout.hpp"

namespace bankshot {
namespace {

std::string as_shown(const TextField& field, std::string_view text) {
    return field.secret ? std::string(grapheme_breaks(text).size() - 1, '*') : std::string{text};
}

TextDirection direction_in(const TextField& field, std::string_view text) {
    return field.secret ? TextDirection::LeftToRight : direction_of_message(text);
}

TextStyle style_of(TextDirection direction) {
    return {Face::Strong, theme::text, direction == TextDirection::RightToLeft ? Align::Right : Align::Left,
            direction};
}

}  // namespace

void Ui::start_typing() {
    focus_ = widgets_.size();
    typing_ = Typing{focus_};
}

FieldEvent Ui::text_field(const Box& box, const TextField& field, std::string& text) {
    constexpr double label_width = 144;
    const std::size_t index = widgets_.size();
    const WidgetState state = add_widget(box);
    const Box room = row(box, field.label, state.focused, box.width - label_width, box.width * 0.5);

    const bool active = typing_ && typing_->widget == index;
    if (active) {
        text_input_ = TextInput{in_pixels(box), field.secret};
        edit_text(room, field, text, *typing_);
    } else {
        this->text(room, as_shown(field, text), style_of(direction_in(field, text)));
    }
    if (text.empty()) this->text(room.inset(3, 0), field.placeholder, {.color = theme::faint_text});

    if (state.confirmed && push_from_pad_) return FieldEvent::WantsPadKeyboard;
    if (!active) {
        if (state.clicked || state.confirmed) {
            typing_ = Typing{index};
            text_input_ = TextInput{in_pixels(box), field.secret};
        }
        return FieldEvent::None;
    }
    if (state.confirmed || back_pressed()) {
        typing_.reset();
        action_.reset();
    }
    return state.confirmed ? FieldEvent::Entered : FieldEvent::None;
}

void Ui::edit_text(const Box& room, const TextField& field, std::string& text, Typing& typing) {
    LineEditor& editor = typing.editor;
    if (!edits_.empty()) typing.idle_seconds = 0;
    for (const TextEdit& edit : std::exchange(edits_, {})) editor.apply(edit, field, text, clipboard_);
    editor.keep_within(text);

    // Of a text that is too long for its field, the part from `first` to `last` is shown.
    const std::vector<std::size_t> breaks = grapheme_breaks(text);
    const auto span_width = [&](std::size_t from, std::size_t to) {
        return text_width(as_shown(field, std::string_view{text}.substr(from, to - from)), Face::Strong);
    };
    const auto first_that_shows = [&](std::size_t end) {
        return *std::partition_point(breaks.begin(), breaks.end(), [&](std::size_t from) {
            return from < end && span_width(from, end) > room.width;
        });
    };
    const std::size_t before = *std::prev(std::upper_bound(breaks.begin(), breaks.end(), typing.first_shown));
    const std::size_t first = std::max(std::min({before, editor.caret(), first_that_shows(text.size())}),
                                       first_that_shows(editor.caret()));
    typing.first_shown = first;
    const auto last_within = [&](double width) {
        return *std::prev(std::partition_point(breaks.begin(), breaks.end(), [&](std::size_t to) {
            return to <= first || span_width(first, to) <= width;
        }));
    };
    const std::size_t last = last_within(room.width);

    const TextDirection direction = direction_in(field, text);
    const bool mirrored = direction == TextDirection::RightToLeft;
    const double start = mirrored ? room.right() : room.x;
    const double way = mirrored ? -1 : 1;

    constexpr double half_a_letter = 5;
    const bool dragged = !pointer_.is_finger() && pointer_.drags(room);
    if (dragged || pointer_.clicks(room))
        editor.move_to(last_within(way * (pointer_.position().x - start) + half_a_letter),
                       dragged && !pointer_.presses(room));

    const auto x_of = [&](std::size_t offset) {
        return start + way * span_width(first, std::clamp(offset, first, last));
    };
    const Box line = room.centred(room.width, 22);
    const double from = x_of(editor.selection_start());
    const double to = x_of(editor.selection_end());
    fill({std::min(from, to), line.y, std::abs(to - from), line.height}, theme::accent);
    this->text(room, as_shown(field, std::string_view{text}.substr(first, last - first)),
               style_of(direction));
    constexpr double blink_seconds = 1.2;
    if (std::fmod(typing.idle_seconds, blink_seconds) < blink_seconds * 2 / 3)
        fill({x_of(editor.caret()), line.y, 1.5, line.height}, theme::text);
}

}  // namespace bankshot
