
#include <algorithm>
#include <array>
#include <memory>
#include <set>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "client/platform/sfml/desktop.hpp"

namespace bankshot {
namespace {

// In the order of PadButton.
constexpr std::array sdl_buttons{
    SDL_CONTROLLER_BUTTON_A,
    SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_X,
    SDL_CONTROLLER_BUTTON_Y,
    SDL_CONTROLLER_BUTTON_BACK,
    SDL_CONTROLLER_BUTTON_START,
    SDL_CONTROLLER_BUTTON_LEFTSTICK,
    SDL_CONTROLLER_BUTTON_RIGHTSTICK,
    SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    SDL_CONTROLLER_BUTTON_DPAD_UP,
    SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};

// Shares of a trigger's travel. They differ, so that a finger resting half-way does not chatter.
constexpr double trigger_down = 0.4;
constexpr double trigger_up = 0.25;

double travel(Sint16 axis) {
    return std::max(-1.0, axis / static_cast<double>(SDL_JOYSTICK_AXIS_MAX));
}

Vec2 stick(SDL_GameController* pad, SDL_GameControllerAxis x, SDL_GameControllerAxis y) {
    return {travel(SDL_GameControllerGetAxis(pad, x)), travel(SDL_GameControllerGetAxis(pad, y))};
}

struct Port {
    using Handle = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

    PadId id = 0;
    Handle pad{nullptr, SDL_GameControllerClose};
    SDL_JoystickID instance = -1;
    SDL_JoystickGUID model{};
    std::set<PadButton> held;

    void set(PadButton button, bool down, std::vector<PadPress>& presses) {
        const bool changed = down ? held.insert(button).second : held.erase(button) > 0;
        if (changed) presses.push_back({id, button, down});
    }

    void press(const SDL_ControllerButtonEvent& event, std::vector<PadPress>& presses) {
        const auto known =
            std::ranges::find(sdl_buttons, static_cast<SDL_GameControllerButton>(event.button));
        if (event.which != instance || known == sdl_buttons.end()) return;
        set(static_cast<PadButton>(known - sdl_buttons.begin()), event.state == SDL_PRESSED, presses);
    }

    void pull(const SDL_ControllerAxisEvent& event, std::vector<PadPress>& presses) {
        const bool left = event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        if (event.which != instance || !(left || event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT)) return;
        const PadButton trigger = left ? PadButton::LeftTrigger : PadButton::RightTrigger;
        set(trigger, travel(event.value) > (held.contains(trigger) ? trigger_up : trigger_down), presses);
    }

    void unplug(const SDL_ControllerDeviceEvent& event, std::vector<PadPress>& presses) {
        if (event.which != instance) return;
        while (!held.empty()) set(*held.begin(), false, presses);
        pad.reset();
    }
};

class SdlPads final : public Pads {
public:
    SdlPads();
    ~SdlPads() override;

    std::vector<PadPress> poll() override;
    [[nodiscard]] std::vector<PadState> states() const override;
    void rumble(PadId pad, double strength, double seconds) override;

private:
    void plug_in(int device_index);

    std::vector<Port> ports_;
};

SdlPads::SdlPads() {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // The window is not SDL's, so to SDL we are always in the background.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // Nintendo prints A and B the other way round, and a pass should be under the same thumb on every pad.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    // Over Bluetooth, PlayStation pads rumble only when asked for their full reports.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    SDL_Init(SDL_INIT_GAMECONTROLLER);
}

SdlPads::~SdlPads() {
    ports_.clear();
    SDL_Quit();
}

std::vector<PadPress> SdlPads::poll() {
    std::vector<PadPress> presses;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) plug_in(event.cdevice.which);
        for (Port& port : ports_) {
            switch (event.type) {
                case SDL_CONTROLLERBUTTONDOWN:
                case SDL_CONTROLLERBUTTONUP: port.press(event.cbutton, presses); break;
                case SDL_CONTROLLERAXISMOTION: port.pull(event.caxis, presses); break;
                case SDL_CONTROLLERDEVICEREMOVED: port.unplug(event.cdevice, presses); break;
                default: break;
            }
        }
    }
    return presses;
}

void SdlPads::plug_in(int device_index) {
    const SDL_JoystickID instance = SDL_JoystickGetDeviceInstanceID(device_index);
    if (std::ranges::count(ports_, instance, &Port::instance) > 0) return;

    const SDL_JoystickGUID model = SDL_JoystickGetDeviceGUID(device_index);
    auto port = std::ranges::find_if(
        ports_, [&](const Port& old) { return !old.pad && std::ranges::equal(old.model.data, model.data); });
    if (port == ports_.end()) port = std::ranges::find_if(ports_, [](const Port& old) { return !old.pad; });
    if (port == ports_.end()) port = ports_.insert(port, Port{.id = ports_.size()});

    port->pad.reset(SDL_GameControllerOpen(device_index));
    port->instance = instance;
    port->model = model;
}

std::vector<PadState> SdlPads::states() const {
    std::vector<PadState> states(ports_.size());
    for (const Port& port : ports_) {
        SDL_GameController* pad = port.pad.get();
        if (pad == nullptr) continue;
        states[port.id] = {.plugged_in = true,
                           .left_stick = stick(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY),
                           .right_stick = stick(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY)};
    }
    return states;
}

void SdlPads::rumble(PadId pad, double strength, double seconds) {
    if (pad >= ports_.size() || !ports_[pad].pad) return;
    const auto motor = static_cast<Uint16>(std::clamp(strength, 0.0, 1.0) * SDL_MAX_UINT16);
    SDL_GameControllerRumble(ports_[pad].pad.get(), motor, motor, static_cast<Uint32>(seconds * 1000));
}

}  // namespace

std::unique_ptr<Pads> open_pads() {
    return std::make_unique<SdlPads>();
}

}  // namespace bankshot
