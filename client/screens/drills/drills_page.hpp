#pragma once

#include "client/ui/screen.hpp"

namespace bankshot {

// The three drills, each with the player's best under the chosen rules.
class DrillsPage : public Screen {
public:
    void show(Frame& frame) override;
};

}  // namespace bankshot
