#include "client/ui/hints.hpp"

#include <algorithm>

#include "common/game/faceoff.hpp"
#include "common/game/follow.hpp"

namespace bankshot {
namespace {

constexpr double word_gap = 3;
constexpr double hint_gap = 20;
constexpr double button_padding = 10;

std::string first_label(const Bindings& bindings, Scheme scheme, Action action) {
    const Binding& binding = bindings.of(scheme, action);
    return binding.empty() ? "Not bound" : label_of(binding.front());
}

std::vector<std::string> direction_keys(const ControlSettings& controls, Scheme scheme) {
    if (scheme == Scheme::Pad) return {controls.swap_sticks ? "Right stick" : "Left stick"};
    if (scheme == Scheme::Touch) return {"Left thumb"};
    std::vector<std::string> keys;
    for (const Action way : {Action::Up, Action::Left, Action::Down, Action::Right})
        keys.push_back(first_label(controls.bindings, scheme, way));
    return keys;
}

}  // namespace

Hint hint_for(const ControlSettings& controls, Scheme scheme, Action action, std::string text) {
    if (scheme == Scheme::Touch) return {{}, std::move(text), action};
    return {{first_label(controls.bindings, scheme, action)}, std::move(text)};
}

Hint hint_for(const ControlSettings& controls, Scheme scheme, Action action) {
    if (action <= Action::Right) return {direction_keys(controls, scheme), "Skate"};
    if (scheme == Scheme::Touch && action == Action::Sprint) return {{"Push further"}, "Sprint"};
    if (scheme == Scheme::Touch && is_skaters(action)) return {{std::string{words_of(action).label}}, ""};
    return hint_for(controls, scheme, action, std::string{words_of(action).label});
}

std::string_view use_of(Action action, const World& world, const Rules& rules, Slot slot) {
    const Possession& possession = world.possession;
    const bool carrying = possession.carrier == slot;
    const bool mate_has_it = !carrying && possession.team == team_of(slot) &&
                             (possession.carrier || possession.flight == Flight::Pass);
    if (action == Action::Shoot && mate_has_it) return "One-timer";
    if (action != Action::Pass) return words_of(action).label;
    if (world.match.draw.ticks > 0 && centre_of(world, team_of(slot)) == slot) return "Faceoff";
    if (carrying) return "Pass";
    // A press does nothing for a moment after a switch, but the word must not flicker.
    const bool defends = !mate_has_it && has_just_switched(world.controls[slot]);
    return defends || switch_target(world, rules, slot) ? "Switch" : "Call";
}

std::optional<Hint> aim_hint(const ControlSettings& controls, Scheme scheme) {
    if (scheme == Scheme::Keys || scheme == Scheme::Touch) return std::nullopt;
    const char* stick = controls.swap_sticks ? "Left stick" : "Right stick";
    return scheme == Scheme::Mouse ? Hint{{"Mouse"}, "Aim"} : Hint{{stick}, "Aim (optional)"};
}

double hints_width(const Painter& painter, std::span<const Hint> hints, Face face) {
    double width = -hint_gap;
    for (const Hint& hint : hints) {
        for (const std::string& key : hint.keys) width += painter.keycap_width(key) + theme::keycap_gap;
        width += word_gap + std::max(painter.text_width(hint.text, face), hint.min_width) + hint_gap +
                 (hint.button ? 2 * button_padding : 0);
    }
    return width;
}

void draw_hints(Ui& ui, Box box, std::span<const Hint> hints, Face face) {
    for (const Hint& hint : hints) {
        for (const std::string& key : hint.keys) ui.keycap(box, key);
        box.cut_left(word_gap);
        const double width = ui.text_width(hint.text, face) + (hint.button ? 2 * button_padding : 0);
        const Box place = box.cut_left(width, hint_gap + std::max(0.0, hint.min_width - width));
        if (hint.button) {
            ui.fill(place.centred(width + hint_gap / 2, 34), theme::control_lit, 17);
            ui.touch_button(place.centred(width + hint_gap, 52), *hint.button);
        }
        ui.text(place, hint.text, {face, hint.button ? theme::text : theme::soft_text, Align::Centre});
    }
}

std::vector<std::span<const Hint>> wrapped_hints(const Painter& painter, std::span<const Hint> hints,
                                                 double width) {
    std::vector<std::span<const Hint>> lines;
    while (!hints.empty()) {
        std::size_t count = 1;
        while (count < hints.size() && hints_width(painter, hints.first(count + 1)) <= width) ++count;
        lines.push_back(hints.first(count));
        hints = hints.subspan(count);
    }
    return lines;
}

void draw_menu_hints(Frame& frame, const Box& box) {
    const ControlSettings& controls = frame.settings.controls;
    const Scheme scheme = frame.devices.last_used().scheme;
    if (scheme == Scheme::Touch) return;
    const Hint move{{first_label(controls.bindings, scheme, Action::MenuUp),
                     first_label(controls.bindings, scheme, Action::MenuDown)},
                    "Move"};
    draw_hints(frame.ui, box, std::array{move, hint_for(controls, scheme, Action::Confirm, "Choose")});
}

}  // namespace bankshot
