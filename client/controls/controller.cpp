#include "client/controls/controller.hpp"

#include <algorithm>

#include "client/controls/aim_assist.hpp"

namespace bankshot {

void Controller::listen(const Devices& devices, Vec2 pointer, Vec2 rightwards) {
    rightwards_ = rightwards;
    pointer_ = pointer;
    follows_puck_ = !devices.keeps_to_one_skater();
    sticks_ = devices.sticks(device_);
    for (const Press& press : devices.presses()) {
        if (press.is_from(device_)) take(devices.bindings(), press.control, press.down);
    }
    // Like a stick, a skating key counts even if it went down while a menu had the controls. The other
    // buttons do not, or the click that closes the menu would shoot.
    for (const Action action : {Action::Up, Action::Down, Action::Left, Action::Right, Action::Sprint}) {
        for (const KeyOrButton& control : devices.bindings().of(device_.scheme, action)) {
            if (devices.holds_control(device_, control)) take(devices.bindings(), control, true);
        }
    }
}

void Controller::take(const Bindings& bindings, KeyOrButton control, bool down) {
    if (down) {
        held_.insert(control);
    } else {
        held_.erase(control);
    }
    for (std::size_t action = 0; action < skater_actions; ++action) {
        latches_[action].set(
            std::ranges::any_of(bindings.of(device_.scheme, static_cast<Action>(action)),
                                [&](const KeyOrButton& bound) { return held_.contains(bound); }));
    }
}

void Controller::let_go() {
    held_.clear();
    latches_ = {};
    sticks_ = {};
    follows_puck_ = false;
}

Input Controller::steer(const World& world, const Rules& rules, Slot slot) {
    std::array<bool, skater_actions> states{};
    std::ranges::transform(latches_, states.begin(), &Latch::tick);
    const auto holds = [&](Action action) { return states[static_cast<std::size_t>(action)]; };
    const auto push = [&](Action less, Action more) {
        return (holds(more) ? 1.0 : 0.0) - (holds(less) ? 1.0 : 0.0);
    };

    const auto on_rink = [&](Vec2 way) { return rightwards_ * way.x + quarter_turn(rightwards_) * way.y; };

    Input input;
    const Vec2 keys{push(Action::Left, Action::Right), push(Action::Up, Action::Down)};
    const Vec2 steer = on_rink(capped(sticks_.skate + keys, 1));
    input.set_steer(on_rink(skate_stick_.settle(sticks_.skate) + keys));
    input.set(Button::Shoot, holds(Action::Shoot));
    input.set(Button::Pass, holds(Action::Pass));
    input.set(Button::Check, holds(Action::Check));
    input.set(Button::Sprint, holds(Action::Sprint));
    input.set(Button::Bank, holds(Action::Bank));
    input.set(Button::Lift, holds(Action::Lift));
    input.set(Button::Follow, follows_puck_);

    // The shot leaves on the tick of the release, so that tick needs the assist most.
    const bool shooting = (holds(Action::Shoot) || was_shooting_) && !holds(Action::Pass);
    was_shooting_ = holds(Action::Shoot);
    input.set_aim(
        device_.scheme == Scheme::Mouse
            ? pointer_
            : assisted_aim(world, rules, slot,
                           {.aim_stick = on_rink(sticks_.aim), .steer = steer, .shooting = shooting}));
    return input;
}

}  // namespace bankshot
