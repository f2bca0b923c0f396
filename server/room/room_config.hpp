#pragma once

#include <cstdint>
#include <optional>

#include "common/game/tick.hpp"
#include "common/wire/messages.hpp"
#include "server/room/fixture_id.hpp"

namespace bankshot {

// What a room opens with. The room keeps one copy, which all its parts read and only MatchControl changes.
struct RoomConfig {
    Welcome welcome;  // all but the member and their token
    MatchRules rules;
    RoomOptions options;
    std::uint32_t max_spectators = 0;
    int snapshot_rate = ticks_per_second;  // the most a second
    int idle_seconds = 0;                  // of live play, until a player is moved to the stands; 0: never
    std::uint32_t seed = 0;
    Tick first_tick = 0;
    Kits kits;
    // What the room was last lined up for. None if release 2 saved the room, since it kept no ID.
    std::optional<FixtureId> fixture = FixtureId{};

    [[nodiscard]] const MatchSettings& settings() const { return rules.rules.match; }
    [[nodiscard]] bool in_cup() const { return fixture && fixture->cup != 0; }
};

}  // namespace bankshot
