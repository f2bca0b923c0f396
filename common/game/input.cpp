#include "common/game/input.hpp"

#include <algorithm>
#include <limits>

#include "common/physics/maths.hpp"

namespace bankshot {
namespace {

// Few enough steps that any change fits one byte on the wire.
constexpr double full_steer = 31;
constexpr double aim_steps_per_metre = 32;

template <typename Integer>
Integer to_steps(double value) {
    constexpr double most = std::numeric_limits<Integer>::max();
    return std::isnan(value) ? Integer{0}
                             : static_cast<Integer>(nearest_whole(std::clamp(value, -most, most)));
}

}  // namespace

Vec2 Input::steer() const {
    return capped({steer_x * (1 / full_steer), steer_y * (1 / full_steer)}, 1);
}

void Input::set_steer(Vec2 steer) {
    const Vec2 steps = capped(steer, 1) * full_steer;
    steer_x = to_steps<std::int8_t>(steps.x);
    steer_y = to_steps<std::int8_t>(steps.y);
}

Vec2 Input::aim() const {
    return {aim_x / aim_steps_per_metre, aim_y / aim_steps_per_metre};
}

void Input::set_aim(Vec2 point) {
    aim_x = to_steps<std::int16_t>(point.x * aim_steps_per_metre);
    aim_y = to_steps<std::int16_t>(point.y * aim_steps_per_metre);
}

void Input::set(Button button, bool held) {
    const auto bit = static_cast<std::uint16_t>(button);
    buttons = static_cast<std::uint16_t>(held ? buttons | bit : buttons & ~bit);
}

}  // namespace bankshot
