#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/screens/controls/action.hpp"
#include "client/screens/ui/painter.hpp"

namespace bankshot {

enum class Emphasis : std::uint8_t { Quiet, Plain, Primary };

struct Range {
    double least = 0;
    double most = 1;
    double step = 0.05;
};

struct TextField {
    std::string_view label;
    std::string_view placeholder;
    std::size_t most_bytes = 0;
    bool secret = false;
};

enum class FieldEvent : std::uint8_t { None, Entered, WantsPadKeyboard };

// The themed widgets, in immediate mode. Each works by mouse, keyboard and pad: one has the focus, which
// starts on the first and moves to the nearest in the direction pushed. A widget is known by its place in
// the order of calls, never by its text.
class Ui : public Painter {
public:
    using Painter::Painter;

    void begin_frame(double seconds);
    void end_frame();

    [[nodiscard]] std::size_t focus() const { return focus_; }
    void turn_page(std::size_t focus);
    // Keeps this frame's key or button from the widgets that follow.
    void ignore_push() { action_.reset(); }

    // Dims the scene and stands a titled panel in the middle. Returns the room inside, of the size asked for.
    Box page(std::string_view title, double width, double height);
    // The rest of the title's line, above a page that nothing has been cut from yet.
    [[nodiscard]] static Box beside_title(const Box& page, double title_width);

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
    bool choice(const Box& box, std::string_view label, std::size_t& index,
                std::span<const std::string_view> names);
    bool toggle(const Box& box, std::string_view label, bool& on);
    bool slider(const Box& box, std::string_view label, double& value, const Range& range,
                std::string_view shown);

    // `names` are in the enum's order. Values before `first` are not offered.
    template <typename Enum>
    bool choice(const Box& box, std::string_view label, Enum& value, std::span<const std::string_view> names,
                Enum first = {}) {
        const auto skipped = static_cast<std::size_t>(first);
        std::size_t index = static_cast<std::size_t>(value) - skipped;
        if (!choice(box, label, index, names.subspan(skipped))) return false;
        value = static_cast<Enum>(index + skipped);
        return true;
    }

    // Where the mouse is, while its button is held on this box.
    [[nodiscard]] std::optional<Vec2> pointer_on(const Box& box);

    FieldEvent text_field(const Box& box, const TextField& field, std::string& text);
    // Puts the caret in the next widget, a text field.
    void start_typing();
    [[nodiscard]] bool typing() const { return typing_.has_value(); }

    void copy_to_clipboard(const std::string& text);
    [[nodiscard]] std::string clipboard() const;

    // Shows a sentence for some seconds, over whatever screens come and go.
    void notify(std::string text);

private:
    struct Touch {
        bool focused = false;
        bool clicked = false;
        bool confirmed = false;
        bool held = false;
    };

    struct Notification {
        std::string text;
        double seconds_left = 0;
    };

    Touch add_widget(const Box& box);
    // Draws a row's ground and label, and returns the room for its value.
    Box row(const Box& box, std::string_view label, bool focused, double value_width);
    // Takes a push to the left or right for the focused widget.
    int take_sideways_push(const Touch& touch);
    void move_focus();
    void draw_notifications();

    std::vector<Box> widgets_;
    std::size_t focus_ = 0;
    std::optional<std::size_t> typing_;
    bool field_shown_ = false;
    std::optional<Action> action_;
    std::vector<Notification> notifications_;
};

}  // namespace bankshot
