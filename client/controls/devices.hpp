#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "client/controls/bindings.hpp"
#include "client/controls/menu_event.hpp"
#include "client/controls/touch_screen.hpp"
#include "client/platform/window_event.hpp"

namespace bankshot {

struct ControlSettings {
    Bindings bindings;
    double dead_zone = 0.2;  // share of a stick's travel
    bool swap_sticks = false;
    bool rumble = true;
    bool keep_to_one_skater = false;  // even where control follows the puck

    bool operator==(const ControlSettings&) const = default;
};

// What one person holds.
struct Device {
    Scheme scheme = Scheme::Mouse;
    PadId pad = 0;

    [[nodiscard]] bool is_pad() const { return scheme == Scheme::Pad; }
    [[nodiscard]] bool is_touch() const { return scheme == Scheme::Touch; }
    [[nodiscard]] bool is_keyboard() const { return !is_pad() && !is_touch(); }
    bool operator==(const Device&) const = default;
};

struct Press {
    KeyOrButton control;
    std::optional<PadId> pad;
    bool down = false;

    [[nodiscard]] bool is_from(Device device) const {
        if (std::holds_alternative<Action>(control)) return device.is_touch();
        return device.is_pad() ? pad == device.pad : !pad && device.is_keyboard();
    }
};

// Past the dead zone, and of length 0 to 1.
struct Sticks {
    Vec2 skate;
    Vec2 aim;
};

struct Rumble {
    PadId pad = 0;
    double strength = 0;
    double seconds = 0;
};

// The keyboard, the mouse, the pads and the touch screen as one stream of presses. Losing the focus lets go
// of everything.
class Devices {
public:
    explicit Devices(const ControlSettings& settings) : settings_{settings} {}

    void begin_frame(double seconds, std::vector<PadState> pads);
    void take(const WindowEvent& event);
    void take(const PadPress& press);
    // Until another device is used.
    void expect_fingers();
    // Whether a field is being typed in.
    void expect_text(bool typing) { typing_ = typing; }
    // Once a frame, after the rest: what it all means to a menu, with the repeats of a pad's direction.
    [[nodiscard]] std::vector<MenuEvent> take_menu_events();

    [[nodiscard]] bool keeps_to_one_skater() const { return settings_.keep_to_one_skater; }
    [[nodiscard]] const Bindings& bindings() const { return settings_.bindings; }
    // This frame's, in order.
    [[nodiscard]] std::span<const Press> presses() const { return presses_; }
    [[nodiscard]] bool pressed(Action action) const;
    [[nodiscard]] bool pressed(Device device, Action action) const;
    // On the keyboard or any pad, whatever it is bound to.
    [[nodiscard]] bool pressed(KeyOrButton control) const;
    [[nodiscard]] bool holds(Key key) const { return held_.contains({std::nullopt, key}); }
    [[nodiscard]] bool holds(Device device, Action action) const;
    [[nodiscard]] bool holds_control(Device device, KeyOrButton control) const;
    // This frame's notches, positive away from the user.
    [[nodiscard]] double wheel() const { return wheel_; }
    [[nodiscard]] Sticks sticks(Device device) const;
    // Whether anything was pressed, typed, turned or pointed with in this frame.
    [[nodiscard]] bool in_use() const { return in_use_; }
    [[nodiscard]] bool lost_focus() const { return lost_focus_; }
    // The mouse and its left button, or a finger that is on none of the touch controls.
    [[nodiscard]] Vec2 pointer() const { return pointer_; }
    [[nodiscard]] bool pointer_pressed() const { return pointer_pressed_; }
    [[nodiscard]] bool pointer_held() const { return pointing_finger_ || holds(Key::MouseLeft); }
    [[nodiscard]] TouchScreen& touch_screen() { return touch_screen_; }

    [[nodiscard]] std::vector<Device> plugged_in() const;
    [[nodiscard]] bool is_plugged_in(Device device) const;
    [[nodiscard]] Device last_used() const { return last_used_; }

    void rumble(Device device, double strength, double seconds);
    [[nodiscard]] std::vector<Rumble> take_rumbles();

private:
    void take_key(const KeyChanged& change);
    void take_touch(const TouchChanged& touch);
    void point(const PointerChange& change);
    void record_touch_buttons();
    void record(const Press& press);
    [[nodiscard]] std::optional<MenuPush> held_push();
    [[nodiscard]] std::optional<Action> menu_action(Scheme scheme, KeyOrButton control) const;
    [[nodiscard]] std::optional<Action> held_direction() const;

    const ControlSettings& settings_;
    double frame_seconds_ = 0;
    bool focused_ = true;
    bool lost_focus_ = false;  // in this frame
    bool in_use_ = false;
    std::vector<Press> presses_;
    std::set<std::pair<std::optional<PadId>, KeyOrButton>> held_;
    std::vector<PadState> pads_;
    std::vector<MenuEvent> menu_events_;
    TouchScreen touch_screen_;
    bool touched_ = false;  // ever
    bool typing_ = false;
    std::optional<int> pointing_finger_;
    Vec2 pointer_;
    bool pointer_pressed_ = false;
    double wheel_ = 0;
    Device last_used_;
    std::optional<Action> repeating_;
    double seconds_to_repeat_ = 0;
    std::vector<Rumble> rumbles_;
};

}  // namespace bankshot
