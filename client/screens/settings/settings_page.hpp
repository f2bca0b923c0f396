#pragma once

#include "client/ui/screen.hpp"

namespace bankshot {

class SettingsPage : public Screen {
public:
    void show(Frame& frame) override;
};

}  // namespace bankshot
