#include "client/controls/devices.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace bankshot {
namespace {

constexpr double full_push = 0.92;  // a worn stick no longer reaches its rim
constexpr double touch_dead_zone = 0.15;
constexpr double menu_push = 0.55;
constexpr double first_repeat_seconds = 0.4;
constexpr double repeat_seconds = 0.1;

// Round, so that no direction is favoured, and rescaled, so that a gentle push is still possible.
Vec2 past_dead_zone(Vec2 stick, double dead_zone) {
    const double push = (length(stick) - dead_zone) / (full_push - dead_zone);
    return push > 0 ? unit(stick) * std::min(push, 1.0) : Vec2{};
}

bool is_direction(Action action) {
    return action >= Action::MenuUp && action <= Action::MenuRight;
}

bool edits_text(Key key) {
    return key != Key::Up && key != Key::Down && (key < Key::F1 || key > Key::Enter);
}

std::optional<Action> direction_of(Vec2 stick) {
    if (length(stick) < menu_push) return std::nullopt;
    if (std::abs(stick.x) > std::abs(stick.y)) return stick.x < 0 ? Action::MenuLeft : Action::MenuRight;
    return stick.y < 0 ? Action::MenuUp : Action::MenuDown;
}

}  // namespace

void Devices::begin_frame(double seconds, std::vector<PadState> pads) {
    frame_seconds_ = seconds;
    pads_ = std::move(pads);
    presses_.clear();
    wheel_ = 0;
    lost_focus_ = false;
    pointer_pressed_ = false;
    touch_screen_.advance(seconds);
    record_touch_buttons();
    for (const Device device : plugged_in()) {
        if (length(sticks(device).skate) > menu_push) last_used_ = device;
    }
}

void Devices::take(const WindowEvent& event) {
    if (const auto* moved = std::get_if<PointerMoved>(&event)) point({TouchPhase::Moved, moved->position});
    if (const auto* turned = std::get_if<WheelTurned>(&event)) wheel_ += turned->notches;
    if (const auto* touch = std::get_if<TouchChanged>(&event)) take_touch(*touch);
    if (auto edit = text_edit_of(event)) menu_events_.emplace_back(std::move(*edit));
    if (const auto* change = std::get_if<KeyChanged>(&event)) take_key(*change);
    const auto* focus = std::get_if<FocusChanged>(&event);
    if (focus == nullptr) return;
    focused_ = focus->focused;
    lost_focus_ = !focused_;
    if (focused_) return;
    if (pointer_held()) point({TouchPhase::Cancelled, pointer_});
    pointing_finger_.reset();
    touch_screen_.let_go();
    while (!held_.empty()) record({held_.begin()->second, held_.begin()->first, false});
}

void Devices::take_key(const KeyChanged& change) {
    record({change.key, std::nullopt, change.down});
    if (change.key == Key::MouseLeft) point({change.down ? TouchPhase::Began : TouchPhase::Ended, pointer_});
    if (!change.down) return;

    const auto action = menu_action(Scheme::Mouse, change.key);
    if (!action && change.key == Key::Tab && !change.alt)
        menu_events_.emplace_back(MenuPush{change.shift ? Action::MenuUp : Action::MenuDown});
    if (action && (!change.repeat || is_direction(*action)))
        menu_events_.emplace_back(MenuPush{.action = *action, .edits_text = edits_text(change.key)});
}

void Devices::expect_fingers() {
    touched_ = true;
    last_used_ = {Scheme::Touch};
}

void Devices::take_touch(const TouchChanged& touch) {
    if (touch.phase == TouchPhase::Began) expect_fingers();
    if (touch_screen_.take(touch)) return record_touch_buttons();
    if (touch.phase == TouchPhase::Began && !pointing_finger_) pointing_finger_ = touch.finger;
    if (pointing_finger_ != touch.finger) return;
    point({touch.phase, touch.position, true});
    if (touch.phase == TouchPhase::Ended || touch.phase == TouchPhase::Cancelled) pointing_finger_.reset();
}

void Devices::point(const PointerChange& change) {
    pointer_ = change.position;
    pointer_pressed_ = pointer_pressed_ || change.phase == TouchPhase::Began;
    menu_events_.emplace_back(change);
}

void Devices::record_touch_buttons() {
    if (!touched_) return;
    const std::set<Action> held = touch_screen_.held();
    for (const Action action : all_actions()) record({action, std::nullopt, held.contains(action)});
}

void Devices::take(const PadPress& press) {
    if (!focused_) return;
    record({press.button, press.pad, press.down});
    const auto action = menu_action(Scheme::Pad, press.button);
    if (!press.down || !action) return;
    if (is_direction(*action)) {
        repeating_ = action;
        seconds_to_repeat_ = first_repeat_seconds;
    }
    menu_events_.emplace_back(MenuPush{.action = *action, .from_pad = true});
}

std::vector<MenuEvent> Devices::take_menu_events() {
    if (const auto push = held_push()) menu_events_.emplace_back(*push);
    if (pressed(Device{Scheme::Touch}, Action::Back)) menu_events_.emplace_back(MenuPush{Action::Back});
    in_use_ = !menu_events_.empty() || !presses_.empty() || wheel_ != 0;
    return std::exchange(menu_events_, {});
}

std::optional<MenuPush> Devices::held_push() {
    const std::optional<Action> held = held_direction();
    const bool fresh = std::exchange(repeating_, held) != held;
    seconds_to_repeat_ -= frame_seconds_;
    if (!held || (!fresh && seconds_to_repeat_ > 0)) return std::nullopt;
    seconds_to_repeat_ = fresh ? first_repeat_seconds : repeat_seconds;
    return MenuPush{.action = *held, .from_pad = true};
}

std::optional<Action> Devices::held_direction() const {
    for (const auto& [pad, control] : held_) {
        const auto action = pad ? menu_action(Scheme::Pad, control) : std::nullopt;
        if (action && is_direction(*action)) return action;
    }
    for (const Device device : plugged_in()) {
        if (const auto direction = direction_of(sticks(device).skate); direction && device.is_pad())
            return direction;
    }
    return std::nullopt;
}

std::optional<Action> Devices::menu_action(Scheme scheme, KeyOrButton control) const {
    for (const Action action : all_actions()) {
        if (action >= Action::MenuUp && bindings().binds(scheme, action, control)) return action;
    }
    return std::nullopt;
}

void Devices::record(const Press& press) {
    const std::pair entry{press.pad, press.control};
    const bool changed = press.down ? held_.insert(entry).second : held_.erase(entry) > 0;
    if (!changed) return;
    presses_.push_back(press);
    if (!press.down || std::holds_alternative<Action>(press.control)) return;
    // A phone's own keyboard has keys too, and must not put the touch controls away.
    if (last_used_.is_touch() && typing_ && !press.pad) return;
    last_used_ = press.pad ? Device{Scheme::Pad, *press.pad} : Device{};
}

bool Devices::pressed(Action action) const {
    return std::ranges::any_of(plugged_in(), [&](Device device) { return pressed(device, action); });
}

bool Devices::pressed(Device device, Action action) const {
    return std::ranges::any_of(presses_, [&](const Press& press) {
        return press.down && press.is_from(device) && bindings().binds(device.scheme, action, press.control);
    });
}

bool Devices::pressed(KeyOrButton control) const {
    return std::ranges::any_of(presses_,
                               [&](const Press& press) { return press.down && press.control == control; });
}

bool Devices::holds(Device device, Action action) const {
    return std::ranges::any_of(bindings().of(device.scheme, action),
                               [&](KeyOrButton control) { return holds_control(device, control); });
}

bool Devices::holds_control(Device device, KeyOrButton control) const {
    return held_.contains({device.is_pad() ? std::optional{device.pad} : std::nullopt, control});
}

Sticks Devices::sticks(Device device) const {
    if (const auto& stick = touch_screen_.stick(); stick && device.is_touch())
        return {past_dead_zone(stick->push(), touch_dead_zone), {}};
    if (!device.is_pad() || !is_plugged_in(device) || !focused_) return {};
    const Vec2 left = past_dead_zone(pads_[device.pad].left_stick, settings_.dead_zone);
    const Vec2 right = past_dead_zone(pads_[device.pad].right_stick, settings_.dead_zone);
    return settings_.swap_sticks ? Sticks{right, left} : Sticks{left, right};
}

std::vector<Device> Devices::plugged_in() const {
    std::vector<Device> devices{{Scheme::Mouse}, {Scheme::Keys}};
    if (touched_) devices.push_back({Scheme::Touch});
    for (PadId pad = 0; pad < pads_.size(); ++pad) {
        if (pads_[pad].plugged_in) devices.push_back({Scheme::Pad, pad});
    }
    return devices;
}

bool Devices::is_plugged_in(Device device) const {
    return !device.is_pad() || (device.pad < pads_.size() && pads_[device.pad].plugged_in);
}

void Devices::rumble(Device device, double strength, double seconds) {
    if (device.is_pad() && settings_.rumble && focused_) rumbles_.push_back({device.pad, strength, seconds});
}

std::vector<Rumble> Devices::take_rumbles() {
    return std::exchange(rumbles_, {});
}

}  // namespace bankshot
