#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "client/platform/window_event.hpp"
#include "client/screens/controls/bindings.hpp"

namespace bankshot {

struct ControlSettings {
    Bindings bindings;
    double dead_zone = 0.2;  // share of a stick's travel
    bool swap_sticks = false;
    bool rumble = true;

    bool operator==(const ControlSettings&) const = default;
};

// What one person holds.
struct Device {
    Scheme scheme = Scheme::Mouse;
    PadId pad = 0;

    [[nodiscard]] bool is_pad() const { return scheme == Scheme::Pad; }
    bool operator==(const Device&) const = default;
};

struct Press {
    KeyOrButton control;
    std::optional<PadId> pad;
    bool down = false;

    [[nodiscard]] bool is_from(Device device) const { return device.is_pad() ? pad == device.pad : !pad; }
};

// Past the dead zone, and of length 0 to 1.
struct Sticks {
    Vec2 skate;
    Vec2 aim;
};

// A menu action, and where it came from.
struct MenuPush {
    Action action = Action::Confirm;
    bool from_pad = false;
    bool edits_text = false;  // in a text field this key would type or move the caret instead
};

struct Rumble {
    PadId pad = 0;
    double strength = 0;
    double seconds = 0;
};

// The keyboard, the mouse and the pads as one stream of presses. Losing the focus lets go of everything.
class Devices {
public:
    explicit Devices(const ControlSettings& settings) : settings_{settings} {}

    void begin_frame(double seconds, std::vector<PadState> pads);
    // Both return what the event means to a menu.
    std::optional<MenuPush> take(const WindowEvent& event);
    std::optional<MenuPush> take(const PadPress& press);
    // From a stick, or a pad's direction that is held down. Once a frame.
    [[nodiscard]] std::optional<MenuPush> held_push();

    [[nodiscard]] const Bindings& bindings() const { return settings_.bindings; }
    // This frame's, in order.
    [[nodiscard]] std::span<const Press> presses() const { return presses_; }
    [[nodiscard]] bool pressed(Action action) const;
    [[nodiscard]] bool pressed(Device device, Action action) const;
    // On the keyboard or any pad, whatever it is bound to.
    [[nodiscard]] bool pressed(KeyOrButton control) const;
    [[nodiscard]] bool holds(Key key) const { return held_.contains({std::nullopt, key}); }
    [[nodiscard]] bool holds(Device device, Action action) const;
    // This frame's notches, positive away from the user.
    [[nodiscard]] double wheel() const { return wheel_; }
    [[nodiscard]] Sticks sticks(Device device) const;
    [[nodiscard]] bool lost_focus() const { return lost_focus_; }
    [[nodiscard]] Vec2 pointer() const { return pointer_; }

    [[nodiscard]] std::vector<Device> plugged_in() const;
    [[nodiscard]] bool is_plugged_in(Device device) const;
    [[nodiscard]] Device last_used() const { return last_used_; }

    void rumble(Device device, double strength, double seconds);
    [[nodiscard]] std::vector<Rumble> take_rumbles();

private:
    void record(const Press& press);
    [[nodiscard]] std::optional<Action> menu_action(Scheme scheme, KeyOrButton control) const;
    [[nodiscard]] std::optional<Action> held_direction() const;

    const ControlSettings& settings_;
    double frame_seconds_ = 0;
    bool focused_ = true;
    bool lost_focus_ = false;  // in this frame
    std::vector<Press> presses_;
    std::set<std::pair<std::optional<PadId>, KeyOrButton>> held_;
    std::vector<PadState> pads_;
    Vec2 pointer_;
    double wheel_ = 0;
    Device last_used_;
    std::optional<Action> repeating_;
    double seconds_to_repeat_ = 0;
    std::vector<Rumble> rumbles_;
};

}  // namespace bankshot
