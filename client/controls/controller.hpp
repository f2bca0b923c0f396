#pragma once

#include <array>
#include <set>

#include "client/controls/devices.hpp"
#include "client/controls/latch.hpp"
#include "client/controls/settled_stick.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

namespace bankshot {

// Turns what one person does with one device, frame by frame, into a skater's Input, tick by tick.
class Controller {
public:
    explicit Controller(Device device) : device_{device} {}

    [[nodiscard]] Device device() const { return device_; }

    // Once a frame. `pointer` is the point of the rink under the mouse, and `rightwards` the direction on the
    // rink that runs to the right of the screen.
    void listen(const Devices& devices, Vec2 pointer, Vec2 rightwards = {1, 0});
    // Instead of listen(), while a menu has the controls.
    void let_go();

    // Once a tick.
    [[nodiscard]] Input steer(const World& world, const Rules& rules, Slot slot);

private:
    static constexpr std::size_t skater_actions = static_cast<std::size_t>(Action::Lift) + 1;

    void take(const Bindings& bindings, KeyOrButton control, bool down);

    Device device_;
    std::set<KeyOrButton> held_;
    std::array<Latch, skater_actions> latches_;
    Sticks sticks_;
    SettledStick skate_stick_;
    Vec2 pointer_;
    Vec2 rightwards_{1, 0};
    bool was_shooting_ = false;
    bool follows_puck_ = false;  // not while a menu has the controls, so that the bots play on
};

}  // namespace bankshot
