#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/world_fields.hpp"

namespace bankshot {

// The recent worlds that a snapshot may be a delta against. Server and client each keep their own.
class Baselines {
public:
    // A power of two, so that places carry on in order when the tick wraps.
    static constexpr std::int32_t ticks_kept = 128;

    void keep(const PackedWorld& world) {
        auto& place = ring_[world.tick % ticks_kept];
        // A datagram that was long on its way must not push out a newer world.
        if (!place || ticks_between(place->tick, world.tick) > 0) place = world;
    }

    [[nodiscard]] const PackedWorld* find(Tick tick) const {
        const auto& place = ring_[tick % ticks_kept];
        return place && place->tick == tick ? &*place : nullptr;
    }

private:
    std::vector<std::optional<PackedWorld>> ring_{ticks_kept};
};

}  // namespace bankshot
