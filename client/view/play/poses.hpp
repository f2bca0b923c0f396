#pragma once

#include "client/view/scene/scene.hpp"

namespace bankshot {

// How limbs are held, which the rules do not know. Shares are 0 to 1.
struct SkaterPose {
    double stride = 0;  // radians: the right leg pushes while its sine is positive
    double effort = 0;  // of the push
    double skid = 0;    // of the braking
    double twist = 0;   // radians of shoulders and stick: back for a wind-up, through for a shot
    double poke = 0;
    double joy = 0;
};

struct GoaliePose {
    double down = 0;   // from standing to the butterfly
    double reach = 0;  // towards the last save: +1 is the glove's side, -1 the blocker's
};

struct Poses {
    std::array<SkaterPose, slot_count> skaters;  // by World::body_of()
    PerTeam<GoaliePose> goalies;

    void update(const Scene& scene, double seconds);
};

// How hard a skater is digging the edges in against their own speed, 0 to 1.
[[nodiscard]] double skid_of(const Skater& skater);

}  // namespace bankshot
