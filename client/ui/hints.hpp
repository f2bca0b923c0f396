#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/controls/devices.hpp"
#include "client/ui/screen.hpp"

// Tells a player which keys do what, from the bindings that he really has.
namespace bankshot {

struct Hint {
    std::vector<std::string> keys;
    std::string text;
    std::optional<Action> button;  // on a touch screen the hint is itself the button for this
};

// A direction stands for all four.
[[nodiscard]] Hint hint_for(const ControlSettings& controls, Scheme scheme, Action action);
[[nodiscard]] Hint hint_for(const ControlSettings& controls, Scheme scheme, Action action, std::string text);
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
