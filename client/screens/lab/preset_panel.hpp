#pragma once

#include <vector>

#include "client/screens/lab/setup.hpp"
#include "client/screens/lab/trial.hpp"
#include "common/lab/heat_map.hpp"

namespace bankshot {

// The lab's set piece: does a closer bank, which leaves the goalie less time, beat him more often? It shows
// the same bank from near and from far, side by side, with a thousand shots from each.
class PresetPanel {
public:
    PresetPanel();

    // Returns the setup of a bank that the player wants to work on.
    [[nodiscard]] std::optional<LabSetup> show(Ui& ui, Box box, double seconds);

private:
    struct Contender {
        Trial trial;
        HeatMap heat;
    };

    std::vector<Contender> contenders_;
    double seconds_shown_ = 0;  // of this round of shots
};

}  // namespace bankshot
