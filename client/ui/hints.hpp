#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/controls/devices.hpp"
#include "client/ui/screen.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

// Tells a player which keys do what, from the bindings that they really have.
namespace bankshot {

struct Hint {
    std::vector<std::string> keys;
    std::string text;
    std::optional<Action> button;  // on a touch screen the hint is itself the button for this
    double min_width = 0;  // of the text, so that words which come and go do not move their neighbours
};

// A direction stands for all four.
[[nodiscard]] Hint hint_for(const ControlSettings& controls, Scheme scheme, Action action);
[[nodiscard]] Hint hint_for(const ControlSettings& controls, Scheme scheme, Action action, std::string text);
// What a skater's action would do at this moment, such as "Call" for Pass while a teammate has the puck.
[[nodiscard]] std::string_view use_of(Action action, const World& world, const Rules& rules, Slot slot);
// None for a scheme that aims by skating.
[[nodiscard]] std::optional<Hint> aim_hint(const ControlSettings& controls, Scheme scheme);

// Side by side.
void draw_hints(Ui& ui, Box box, std::span<const Hint> hints, Face face = Face::Small);
[[nodiscard]] double hints_width(const Painter& painter, std::span<const Hint> hints,
                                 Face face = Face::Small);

// In lines of at most this width.
[[nodiscard]] std::vector<std::span<const Hint>> wrapped_hints(const Painter& painter,
                                                               std::span<const Hint> hints, double width,
                                                               Face face = Face::Small);

// On a rounded ground, cut from the bottom of `room` and in its middle. What is too wide for it wraps.
void draw_pill(Ui& ui, Box& room, std::span<const Hint> hints, Color ground = theme::prompt);
// A touch screen's hints as buttons that share the row.
void draw_touch_row(Ui& ui, const Box& row, std::span<const Hint> hints);

// A spectator's keys or buttons after the camera's name, along the foot of the screen as far as `right`. If
// they do not fit, those after the first are left out until four remain.
void draw_spectators_strip(Ui& ui, std::string_view caption, std::vector<Hint> hints, double right);
[[nodiscard]] double spectators_strip_height(const Ui& ui);

// How to move round a menu with the device in use.
void draw_menu_hints(Frame& frame, const Box& box);

}  // namespace bankshot
