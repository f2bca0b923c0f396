#pragma once

#include "client/screens/screen.hpp"

namespace bankshot {

class SettingsPage : public Screen {
public:
    void show(Frame& frame) override;
};

}  // namespace bankshot
