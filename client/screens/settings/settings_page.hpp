#pragma once

#include "client/ui/screen.hpp"

namespace bankshot {

class SettingsPage : public Screen {
public:
    void show(Frame& frame) override;
};

// The number on one's shirt, and the code that makes one the same person on another device.
[[nodiscard]] Page identity_page();

}  // namespace bankshot
