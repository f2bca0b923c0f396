#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace bankshot {

inline constexpr Uint16 virtual_pad_vendor = 0xba5e;
inline constexpr Uint16 virtual_pad_product = 0x0001;

// Hides the real pads on a developer's desk from a Pads that is made after it.
struct OnlyVirtualPads {
    OnlyVirtualPads() { SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0xba5e/0x0001"); }
};

// One of SDL's virtual joysticks. Pads of different names are different models.
class VirtualPad {
public:
    explicit VirtualPad(const char* name = "pad") : name_{name} { plug_in(); }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() { unplug(); }

    void plug_in() {
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                  .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                  .vendor_id = virtual_pad_vendor,
                                                  .product_id = virtual_pad_product,
                                                  .name = name_,
                                                  .userdata = this,
                                                  .Rumble = [](void* self, Uint16 low, Uint16 /*high*/) {
                                                      static_cast<VirtualPad*>(self)->rumble_ =
                                                          low / static_cast<double>(SDL_MAX_UINT16);
                                                      return 0;
                                                  }};
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
        pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    }

    void unplug() {
        if (joystick_ == nullptr) return;
        for (int index = SDL_NumJoysticks() - 1; index >= 0; --index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_))
                SDL_JoystickDetachVirtual(index);
        }
        SDL_JoystickClose(joystick_);
        joystick_ = nullptr;
    }

    void set(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
    }

    // From -1 to 1.
    void move(SDL_GameControllerAxis axis, double travel) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(travel * SDL_JOYSTICK_AXIS_MAX));
    }

    // From 0 to 1.
    void pull(SDL_GameControllerAxis trigger, double travel) { move(trigger, 2 * travel - 1); }

    [[nodiscard]] double rumble() const { return rumble_; }

private:
    const char* name_;
    SDL_Joystick* joystick_ = nullptr;
    double rumble_ = 0;
};

}  // namespace bankshot
