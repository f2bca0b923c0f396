#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/game/scoresheet.hpp"
#include "server/host/room_directory.hpp"

namespace bankshot {

// A room as the web may show it, which is as late as its stands do.
struct LiveRoom {
    std::string scope;  // of its league
    std::string name;
    std::string instance_key;  // the key of its league, until that is stored
    bool empty = true;
    Phase phase = Phase::WarmUp;
    bool paused = false;
    int period = 1;
    std::string period_label = "1st";
    std::optional<int> shootout_round;
    // As the scoreboard has it: left to play, or played in a sudden death with no limit.
    int clock_seconds = 0;
    PerTeam<std::int32_t> score;
    Kits kits;
    PerTeam<std::vector<std::string>> players;
    MatchSettings settings;
    Scoresheet sheet;  // with no shots; empty in warm-up
};

[[nodiscard]] LiveRoom live_view(const ServedRoom& served, const std::string& scope);

}  // namespace bankshot
