#include <algorithm>
#include <array>
#include <bitset>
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
using HeldButtons = std::bitset<standard_buttons.size()>;

// Reads page/pads.js. A browser gives a pad the lowest free index, which is what a PadId asks for.
class BrowserPads final : public Pads {
public:
    explicit BrowserPads(JsValue pads) : pads_{std::move(pads)} {}

    std::vector<PadPress> poll() override {
        const auto readings = pads_.call<JsValue>("poll");
        states_.assign(std::max(states_.size(), readings["length"].as<std::size_t>()), PadState{});
        held_.resize(states_.size());
        std::vector<PadPress> presses;
        for (PadId id = 0; id < states_.size(); ++id) {
            const HeldButtons before = std::exchange(held_[id], HeldButtons{});
            if (const JsValue pad = readings[id]; !pad.isNull() && !pad.isUndefined()) {
                const auto axis = [&](int index) { return pad["sticks"][index].as<double>(); };
                states_[id] = {true, {axis(0), axis(1)}, {axis(2), axis(3)}};
                held_[id] = pad["buttons"].as<unsigned>();
            }
            for (std::size_t index = 0; index < standard_buttons.size(); ++index) {
                if (held_[id].test(index) != before.test(index))
                    presses.push_back({id, standard_buttons[index], held_[id].test(index)});
            }
        }
        return presses;
    }

    [[nodiscard]] std::vector<PadState> states() const override { return states_; }

    void rumble(PadId id, double strength, double seconds) override {
        pads_.call<void>("rumble", id, std::clamp(strength, 0.0, 1.0), seconds);
    }

private:
    JsValue pads_;
    std::vector<PadState> states_;
    std::vector<HeldButtons> held_;
};

}  // namespace

std::unique_ptr<Pads> open_pads(const JsValue& page) {
    return std::make_unique<BrowserPads>(page["pads"]);
}

}  // namespace bankshot
