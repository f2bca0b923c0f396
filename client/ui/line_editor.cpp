#include "client/ui/line_editor.hpp"

#include <cassert>

#include "client/view/paint/text_layout.hpp"

namespace bankshot {
namespace {

std::size_t break_at_or_before(std::string_view text, std::size_t offset) {
    const std::vector<std::size_t> breaks = grapheme_breaks(text);
    return *std::prev(std::upper_bound(breaks.begin(), breaks.end(), offset));
}

std::size_t step_back(std::string_view text, std::size_t from, bool by_word) {
    if (from == 0) return 0;
    if (!by_word) return break_at_or_before(text, from - 1);
    const std::size_t letter = text.find_last_not_of(' ', from - 1);
    return letter == std::string_view::npos ? 0 : text.rfind(' ', letter) + 1;
}

std::size_t step_on(std::string_view text, std::size_t from, bool by_word) {
    if (from == text.size()) return from;
    if (!by_word) return from + grapheme_breaks(text.substr(from))[1];
    return std::min(text.find(' ', text.find_first_not_of(' ', from)), text.size());
}

// What is copied from elsewhere often ends in a newline.
std::string without_control_characters(std::string text) {
    std::erase_if(text, [](char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F'; });
    return text;
}

}  // namespace

void LineEditor::apply(const TextEdit& edit, const TextField& field, std::string& text,
                       Clipboard& clipboard) {
    keep_within(text);
    const bool selected = anchor_ != caret_;
    const bool collapses = selected && !edit.selects;
    switch (edit.kind) {
        case EditKind::Insert:
            return replace_selection(text, without_control_characters(edit.text), field.max_bytes);
        case EditKind::Paste:
            if (clipboard.can_read()) apply({.text = clipboard.read()}, field, text, clipboard);
            return;
        case EditKind::Left:
            return move_to(collapses ? selection_start() : step_back(text, caret_, edit.by_word),
                           edit.selects);
        case EditKind::Right:
            return move_to(collapses ? selection_end() : step_on(text, caret_, edit.by_word), edit.selects);
        case EditKind::Home: return move_to(0, edit.selects);
        case EditKind::End: return move_to(text.size(), edit.selects);
        case EditKind::Backspace:
        case EditKind::Delete:
            if (!selected)
                caret_ = (edit.kind == EditKind::Delete ? step_on : step_back)(text, caret_, edit.by_word);
            return replace_selection(text, {}, field.max_bytes);
        case EditKind::SelectAll: *this = {}; return keep_within(text);
        case EditKind::Copy:
        case EditKind::Cut:
            if (!selected || field.secret) return;
            if (!clipboard.write(text.substr(selection_start(), selection_end() - selection_start()))) return;
            if (edit.kind == EditKind::Cut) replace_selection(text, {}, field.max_bytes);
    }
}

void LineEditor::move_to(std::size_t offset, bool selecting) {
    caret_ = offset;
    if (!selecting) anchor_ = offset;
}

void LineEditor::keep_within(std::string_view text) {
    anchor_ = break_at_or_before(text, anchor_);
    caret_ = break_at_or_before(text, caret_);
}

void LineEditor::replace_selection(std::string& text, std::string_view with, std::size_t max_bytes) {
    assert(selection_end() <= text.size());
    const std::size_t start = selection_start();
    text.erase(start, selection_end() - start);
    const std::size_t room = max_bytes - std::min(max_bytes, text.size());
    // One more character than fits is enough to tell where the last whole grapheme ends.
    constexpr std::size_t max_character_bytes = 4;
    with = with.substr(0, break_at_or_before(with.substr(0, room + max_character_bytes), room));
    text.insert(start, with);
    move_to(start + with.size(), false);
}

}  // namespace bankshot
