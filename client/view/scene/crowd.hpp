#pragma once

#include "client/view/scene/scene.hpp"

namespace bankshot {

// The crowd's mood, which is both seen and heard. All shares are 0 to 1.
struct Crowd {
    double excitement = 0;  // rises as an attack nears the net, and with every chance
    PerTeam<double> cheer;  // the share of a team's fans who are on their feet

    void update(const Scene& scene, double seconds);
};

}  // namespace bankshot
