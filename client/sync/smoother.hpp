#pragma once

#include <array>
#include <optional>

#include "common/game/world.hpp"

namespace bankshot {
// Keeps corrections out of the picture: a corrected body is drawn where it was, and the gap then fades.
// The simulation never sees these gaps.
//
//   ms after a correction of 1 m     0      50     100    200
//   a skater is drawn off by         1 m    0.6    0.4    0.1
class Smoother {
public:
    // The prediction of one moment, before and after a snapshot.
    void absorb(const World& before, const World& after, SlotSet predicted);

    void fade(double seconds);

    // `play` is the world that the picture's puck was taken from.
    void apply(World& picture, const World& play);

private:
    // These go by World::body_of(), so that a gap stays with its body when control follows the puck.
    std::array<Vec2, slot_count> skaters_{};
    std::array<double, slot_count> facings_{};
    PerTeam<Vec2> goalies_;
    Vec2 puck_;  // from the stick, while it is carried
    std::optional<Slot> carrier_;
};

}  // namespace bankshot
