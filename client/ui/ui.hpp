#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/controls/devices.hpp"
#include "client/ui/line_editor.hpp"
#include "client/ui/painter.hpp"
#include "client/ui/pointer.hpp"

namespace bankshot {

enum class Emphasis : std::uint8_t { Quiet, Plain, Primary };

struct Range {
    double min = 0;
    double max = 1;
    double step = 0.05;
};

enum class FieldEvent : std::uint8_t { None, Entered, WantsPadKeyboard };

// The themed widgets, in immediate mode. Each works by mouse, finger, keyboard and pad: one has the focus,
// which starts on the first and moves to the nearest in the direction pushed. A widget is known by its place
// in the order of calls, never by its text.
class Ui : public Painter {
public:
    Ui(Canvas& canvas, Clipboard& clipboard, Devices& devices)
        : Painter{canvas}, clipboard_{clipboard}, devices_{devices} {}

    // After the devices have heard this frame's events.
    void begin_frame(UiScale scale, double seconds);
    void end_frame();

    // This height, or a larger one where a row so low would be hard for a finger to hit.
    [[nodiscard]] double hittable(double height) const {
        return for_fingers() || devices_.last_used().is_touch() ? std::max(height, theme::row_height)
                                                                : height;
    }

    [[nodiscard]] std::size_t focus() const { return focus_; }
    [[nodiscard]] double scroll() const { return scroll_; }
    // Of the room that scrolls in this frame, or zero.
    [[nodiscard]] double scrolled_height() const { return page_height_; }
    void turn_page(std::size_t focus, double scroll = 0);
    // Keeps this frame's key or button from the widgets that follow.
    void ignore_push() { action_.reset(); }
    // For a button that gives its place to another when it is clicked.
    void ignore_double_click() { pointer_.turn_page(); }

    // Room of the screen's width and this height: in the middle, or scrolled by wheel, finger and focus if it
    // is too tall.
    Box scrolled(double height);
    // Dims the scene and stands a titled panel on it. Returns the room inside, which is narrower than asked
    // for if the screen is.
    Box page(std::string_view title, double width, double height);
    // Called last, with what is left of that room. The page becomes as high as what was cut from it, so
    // nobody has to work out the height of wrapped text or of stacked columns.
    void fit_page(const Box& rest);
    // Whether that changed the page's height, so that this frame must be drawn again before it is shown.
    [[nodiscard]] bool was_refitted() const { return refitted_; }
    // The rest of the title's line, above a page that nothing has been cut from yet.
    [[nodiscard]] Box beside_title(const Box& page, double title_width) const;

    [[nodiscard]] bool button(const Box& box, std::string_view label, Emphasis emphasis = Emphasis::Plain);
    // A button that also answers to the Back control.
    [[nodiscard]] bool back_button(const Box& box, std::string_view label = "Back");
    [[nodiscard]] bool back_pressed() const { return action_ == Action::Back; }
    // A large entry of a main menu, whose `detail` shows while it has the focus, and `badge` while not.
    [[nodiscard]] bool menu_entry(const Box& box, std::string_view label, std::string_view detail,
                                  std::string_view badge);

    // A row that shows `value` between two arrows. Returns -1 or +1 when one is pushed, else 0.
    [[nodiscard]] int stepper(const Box& box, std::string_view label, std::string_view value);

    // These return whether the value changed.
    bool toggle(const Box& box, std::string_view label, bool& on);
    bool slider(const Box& box, std::string_view label, double& value, const Range& range,
                std::string_view shown);

    // `names` are in the order of the values, which are an enum's or a bool's. Those before `first` are not
    // offered.
    template <typename Value>
    bool choice(const Box& box, std::string_view label, Value& value, std::span<const std::string_view> names,
                Value first = {}) {
        const auto skipped = static_cast<std::size_t>(first);
        const std::size_t count = names.size() - skipped;
        const std::size_t index = static_cast<std::size_t>(value) - skipped;
        const int step = stepper(box, label, names[skipped + index]);
        if (step != 0) value = static_cast<Value>(skipped + (index + (step > 0 ? 1 : count - 1)) % count);
        return step != 0;
    }

    // Until the next frame, a finger on this box holds the action down.
    void touch_button(const Box& box, Action action) {
        devices_.touch_screen().offer_button(in_pixels(box), action);
        other_targets_.push_back(box);
    }

    // Whether the pointer came down on this box in this frame. The box takes no focus.
    [[nodiscard]] bool pointer_presses(const Box& box) {
        other_targets_.push_back(box);
        return pointer_.presses(box);
    }

    // All that could be pressed in this frame, without the cross that floats over a page.
    [[nodiscard]] std::vector<Box> targets() const;

    // Where the pointer is, while it is held on this box.
    [[nodiscard]] std::optional<Vec2> pointer_on(const Box& box);

    FieldEvent text_field(const Box& box, const TextField& field, std::string& text);
    // Puts the caret in the next widget, a text field.
    void start_typing();
    [[nodiscard]] bool typing() const { return typing_.has_value(); }
    [[nodiscard]] const std::optional<TextInput>& text_input() const { return text_input_; }

    [[nodiscard]] Clipboard& clipboard() const { return clipboard_; }

    // Shows a sentence for some seconds, over whatever screens come and go.
    void notify(std::string text);
    // The same for this frame only, in a strip along the top.
    void alert(std::string text) { alert_ = std::move(text); }

private:
    struct WidgetState {
        bool focused = false;
        bool clicked = false;
        bool confirmed = false;
        bool held = false;
    };

    struct Typing {
        std::size_t widget = 0;
        LineEditor editor;
        std::size_t first_shown = 0;
        double idle_seconds = 0;
    };

    struct Notification {
        std::string text;
        double seconds_left = 0;
    };

    // The room of a page, as it was asked for and as it turned out.
    struct PageFit {
        Vec2 screen_size;
        double asked = 0;
        double height = 0;
    };

    void take_events();
    WidgetState add_widget(const Box& box);
    // Draws a row's ground and label, and returns the room for its value. A long label leaves the value
    // only `min_value_width`.
    Box row(const Box& box, std::string_view label, bool focused, double value_width, double min_value_width);
    // Takes a push to the left or right for the focused widget.
    int take_sideways_push(const WidgetState& state);
    void edit_text(const Box& room, const TextField& field, std::string& text, Typing& typing);
    void move_focus();
    void move_page();
    void draw_notifications();
    [[nodiscard]] Box place_alert();

    Clipboard& clipboard_;
    Devices& devices_;

    std::deque<MenuEvent> waiting_;
    Pointer pointer_;
    std::optional<Action> action_;
    bool push_from_pad_ = false;
    std::vector<TextEdit> edits_;

    std::vector<Box> widgets_;
    std::vector<Box> other_targets_;
    std::size_t focus_ = 0;
    bool focus_moved_ = false;
    std::optional<Typing> typing_;
    std::optional<TextInput> text_input_;
    double scroll_ = 0;
    double page_height_ = 0;
    PageFit page_;
    std::optional<PageFit> fitted_;
    bool refitted_ = false;
    std::optional<Box> close_button_;
    std::vector<Notification> notifications_;
    std::string alert_;
};

}  // namespace bankshot
