#include <array>
#include <utility>

#include "client/platform/browser/browser.hpp"

namespace bankshot {
namespace {

// In the order of the Gamepad API's standard mapping.
constexpr std::array standard_buttons{
    PadButton::A,          PadButton::B,           PadButton::X,           PadButton::Y,
    PadButton::LeftBumper, PadButton::RightBumper, PadButton::LeftTrigger, PadButton::RightTrigger,
    PadButton::Back,       PadButton::Start,       PadButton::LeftStick,   PadButton::RightStick,
    PadButton::Up,         PadButton::Down,        PadButton::Left,        PadButton::Right,
};

// A pad may have fewer axes or buttons than the standard one.
double axis_of(const JsValue& pad, int index) {
    const JsValue axis = pad["axes"][index];
    return axis.isNumber() ? axis.as<double>() : 0;
}

bool is_pressed(const JsValue& pad, std::size_t index) {
    const JsValue button = pad["buttons"][index];
    return !button.isUndefined() && button["pressed"].isTrue();
}

// A browser gives a pad the lowest free index, which is what a PadId asks for.
class BrowserPads final : public Pads {
public:
    std::vector<PadPress> poll() override {
        const JsValue pads = JsValue::global("navigator").call<JsValue>("getGamepads");
        ports_.resize(std::max(ports_.size(), pads["length"].as<std::size_t>()));
        std::vector<PadPress> presses;
        for (PadId id = 0; id < ports_.size(); ++id) {
            auto& [pad, state, held] = ports_[id];
            pad = pads[id];
            state = {.plugged_in = !pad.isNull() && !pad.isUndefined()};
            if (state.plugged_in) {
                state.left_stick = {axis_of(pad, 0), axis_of(pad, 1)};
                state.right_stick = {axis_of(pad, 2), axis_of(pad, 3)};
            }
            for (std::size_t index = 0; index < held.size(); ++index) {
                const bool down = state.plugged_in && is_pressed(pad, index);
                if (std::exchange(held[index], down) != down)
                    presses.push_back({id, standard_buttons[index], down});
            }
        }
        return presses;
    }

    [[nodiscard]] std::vector<PadState> states() const override {
        std::vector<PadState> states;
        states.reserve(ports_.size());
        for (const Port& port : ports_) states.push_back(port.state);
        return states;
    }

    void rumble(PadId id, double strength, double seconds) override {
        if (id >= ports_.size() || !ports_[id].state.plugged_in) return;
        const JsValue motors = ports_[id].pad["vibrationActuator"];
        if (motors.isNull() || motors.isUndefined()) return;
        JsValue effect = JsValue::object();
        effect.set("duration", seconds * 1000);
        for (const char* motor : {"strongMagnitude", "weakMagnitude"})
            effect.set(motor, std::clamp(strength, 0.0, 1.0));
        motors.call<void>("playEffect", JsValue{"dual-rumble"}, effect);
    }

private:
    struct Port {
        JsValue pad = JsValue::null();
        PadState state;
        std::array<bool, standard_buttons.size()> held{};
    };

    std::vector<Port> ports_;
};

}  // namespace

std::unique_ptr<Pads> open_pads() {
    return std::make_unique<BrowserPads>();
}

}  // namespace bankshot
