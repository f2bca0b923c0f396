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
                                                               std::span<const Hint> hints, double width);

// How to move round a menu with the device in use.
void draw_menu_hints(Frame& frame, const Box& box);

}  // namespace bankshot
