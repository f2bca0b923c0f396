#include "client/screens/ui/hints.hpp"

#include "client/screens/settings/settings.hpp"

namespace bankshot {
namespace {

constexpr double word_gap = 3;
constexpr double hint_gap = 20;

std::string first_label(const Bindings& bindings, Scheme scheme, Action action) {
    const Binding& binding = bindings.of(scheme, action);
    return binding.empty() ? "Not bound" : label_of(binding.front());
}

std::vector<std::string> direction_keys(const ControlSettings& controls, Scheme scheme) {
    if (scheme == Scheme::Pad) return {controls.swap_sticks ? "Right stick" : "Left stick"};
    std::vector<std::string> keys;
    for (const Action way : {Action::Up, Action::Left, Action::Down, Action::Right})
        keys.push_back(first_label(controls.bindings, scheme, way));
    return keys;
}

}  // namespace

Hint hint_for(const ControlSettings& controls, Scheme scheme, Action action, std::string text) {
    return {{first_label(controls.bindings, scheme, action)}, std::move(text)};
}

Hint hint_for(const ControlSettings& controls, Scheme scheme, Action action) {
    if (action <= Action::Right) return {direction_keys(controls, scheme), "Skate"};
    return hint_for(controls, scheme, action, std::string{words_of(action).label});
}

std::optional<Hint> aim_hint(const ControlSettings& controls, Scheme scheme) {
    if (scheme == Scheme::Keys) return std::nullopt;
    const char* stick = controls.swap_sticks ? "Left stick" : "Right stick";
    return scheme == Scheme::Mouse ? Hint{{"Mouse"}, "Aim"} : Hint{{stick}, "Aim (optional)"};
}

double hints_width(const Painter& painter, std::span<const Hint> hints, Face face) {
    double width = -hint_gap;
    for (const Hint& hint : hints) {
        for (const std::string& key : hint.keys) width += painter.keycap_width(key) + theme::keycap_gap;
        width += word_gap + painter.text_width(hint.text, face) + hint_gap;
    }
    return width;
}

void draw_hints(Painter& painter, Box box, std::span<const Hint> hints, Face face) {
    for (const Hint& hint : hints) {
        for (const std::string& key : hint.keys) painter.keycap(box, key);
        box.cut_left(word_gap);
        painter.text(box.cut_left(painter.text_width(hint.text, face), hint_gap), hint.text,
                     {face, theme::soft_text});
    }
}

void draw_menu_hints(Frame& frame, const Box& box) {
    const ControlSettings& controls = frame.settings.controls;
    const Scheme scheme = frame.devices.last_used().scheme;
    const Hint move{{first_label(controls.bindings, scheme, Action::MenuUp),
                     first_label(controls.bindings, scheme, Action::MenuDown)},
                    "Move"};
    draw_hints(frame.ui, box, std::array{move, hint_for(controls, scheme, Action::Confirm, "Choose")});
}

}  // namespace bankshot
