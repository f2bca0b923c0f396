#include "client/controls/touch_screen.hpp"

#include <algorithm>

namespace bankshot {
namespace {

// The ticks that release the puck must still see the button down.
constexpr double unlatch_seconds = 0.25;

bool latches(Action action) {
    return action == Action::Bank || action == Action::Lift;
}

}  // namespace

bool TouchScreen::take(const TouchChanged& touch) {
    if (touch.phase == TouchPhase::Began) return begin(touch);
    const auto finger = fingers_.find(touch.finger);
    if (finger == fingers_.end()) return false;
    const std::optional<Action> action = finger->second;
    if (touch.phase != TouchPhase::Moved) {
        fingers_.erase(finger);
        if (!action) stick_.reset();
        if (action == Action::Shoot || action == Action::Pass) seconds_to_unlatch_ = unlatch_seconds;
    } else if (!action && stick_) {
        stick_->thumb = touch.position;
        stick_->centre = touch.position - capped(stick_->push(), TouchStick::furthest) * stick_->radius;
    }
    return true;
}

bool TouchScreen::begin(const TouchChanged& touch) {
    const auto target = std::find_if(targets_.rbegin(), targets_.rend(), [&](const Target& offered) {
        return offered.area.contains(touch.position);
    });
    if (target == targets_.rend() || (!target->action && stick_)) return false;
    fingers_[touch.finger] = target->action;
    if (!target->action) {
        stick_ = TouchStick{touch.position, touch.position, target->radius};
    } else if (latches(*target->action)) {
        seconds_to_unlatch_.reset();
        if (latched_.erase(*target->action) == 0) latched_.insert(*target->action);
    }
    return true;
}

void TouchScreen::advance(double seconds) {
    // A menu has put the controls away.
    if (std::ranges::all_of(targets_, [](const Target& target) { return target.action.has_value(); }))
        latched_.clear();
    if (!seconds_to_unlatch_ || (*seconds_to_unlatch_ -= seconds) > 0) return;
    seconds_to_unlatch_.reset();
    latched_.clear();
}

void TouchScreen::let_go() {
    *this = {};
}

std::set<Action> TouchScreen::held() const {
    std::set<Action> actions = latched_;
    for (const auto& [finger, action] : fingers_) {
        if (action && !latches(*action)) actions.insert(*action);
    }
    if (stick_ && length(stick_->push()) > TouchStick::sprint_push) actions.insert(Action::Sprint);
    return actions;
}

}  // namespace bankshot
