#include "client/ui/hints.hpp"

#include <algorithm>

#include "client/ui/layout.hpp"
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
    const bool has_mate = std::ranges::any_of(
        slots_of(team_of(slot)), [&](Slot mate) { return mate != slot && world.skaters[mate].on_ice; });
    if (carrying || !has_mate || world.match.in_shootout()) return "Pass";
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
        const double padding = hint.button ? button_padding : 0;
        const double width = std::min(ui.text_width(hint.text, face) + 2 * padding, box.width);
        const Box place = box.cut_left(width, hint_gap + std::max(0.0, hint.min_width - width));
        if (hint.button) {
            ui.fill(place.centred(width + hint_gap / 2, std::max(box.height - 8, 34.0)), theme::control_lit,
                    17);
            ui.touch_button(place.centred(width + hint_gap, std::max(box.height, theme::row_height)),
                            *hint.button);
        }
        ui.text(place.inset(padding, 0), hint.text,
                {face, hint.button ? theme::text : theme::soft_text, Align::Centre});
    }
}

std::vector<std::span<const Hint>> wrapped_hints(const Painter& painter, std::span<const Hint> hints,
                                                 double width, Face face) {
    std::vector<std::span<const Hint>> lines;
    while (!hints.empty()) {
        std::size_t count = 1;
        while (count < hints.size() && hints_width(painter, hints.first(count + 1), face) <= width) ++count;
        lines.push_back(hints.first(count));
        hints = hints.subspan(count);
    }
    return lines;
}

void draw_pill(Ui& ui, Box& room, std::span<const Hint> hints, Color ground) {
    constexpr double padding = 18;
    const double max_width = room.width - 2 * padding;
    const auto lines = wrapped_hints(ui, hints, max_width, Face::Strong);
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        const double width = hints_width(ui, *line, Face::Strong);
        const double low = ui.hittable(40);
        // A line that is too wide has one hint, whose words wrap beside its keys.
        const std::string& words = line->front().text;
        const double room_for_words = max_width - width + ui.text_width(words, Face::Strong);
        const double height =
            width > max_width ? std::max(ui.paragraph_height(words, room_for_words, Face::Strong) + 12, low)
                              : low;
        const Box pill =
            room.cut_bottom(height, theme::gap).centred(std::min(width, max_width) + 2 * padding, height);
        ui.fill(pill, ground, low / 2);
        draw_hints(ui, pill.inset(padding, 0), *line, Face::Strong);
    }
}

void draw_touch_row(Ui& ui, const Box& row, std::span<const Hint> hints) {
    std::vector<std::string_view> labels;
    labels.reserve(hints.size());
    for (const Hint& hint : hints) labels.push_back(hint.text);
    const std::vector<Box> places = button_places(ui, row, labels);
    for (std::size_t index = 0; index < hints.size(); ++index) {
        ui.fill(places[index], theme::control_lit, theme::control_radius);
        ui.text(places[index].inset(4, 0), labels[index], {Face::Strong, theme::text, Align::Centre});
        if (const auto action = hints[index].button) ui.touch_button(places[index], *action);
    }
}

void draw_spectators_strip(Ui& ui, std::string_view caption, std::vector<Hint> hints, double right) {
    constexpr double padding = 14;
    constexpr Color ground = faded(theme::ink, 0.96);
    const double caption_width = std::min(ui.text_width(caption, Face::Small) + 1, 180.0);
    const auto width = [&] { return caption_width + hint_gap + hints_width(ui, hints) + 2 * padding; };
    while (hints.size() > 4 && width() + 2 * 16 > right) hints.erase(hints.begin() + 1);
    if (!ui.narrow()) {
        const Box strip = ui.screen().inset(16, 16).cut_bottom(ui.hittable(36)).cut_left(width());
        ui.fill(strip, ground, theme::control_radius);
        Box inside = strip.inset(padding, 0);
        ui.text(inside.cut_left(caption_width, hint_gap), caption, {Face::Small, theme::focus});
        return draw_hints(ui, inside, hints);
    }
    const Box strip = ui.screen().inset(4, 4).cut_bottom(spectators_strip_height(ui));
    ui.fill(strip, ground, theme::control_radius);
    Box inside = strip.inset(6, 6);
    ui.text(inside.cut_top(20, 4), caption, {Face::Small, theme::focus, Align::Centre});
    if (hints.front().button) return draw_touch_row(ui, inside, hints);
    const auto lines = wrapped_hints(ui, hints, inside.width);
    const double pitch = inside.height / static_cast<double>(lines.size());
    for (const auto line : lines) draw_hints(ui, inside.cut_top(pitch), line);
}

double spectators_strip_height(const Ui& ui) {
    return ui.narrow() ? 86 : ui.hittable(36) + 14;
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
