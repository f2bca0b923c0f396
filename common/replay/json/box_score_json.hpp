#pragma once

#include <nlohmann/json.hpp>

#include "common/game/scoresheet.hpp"
#include "common/replay/records.hpp"

// The scoresheet as JSON, the same from the terminal and on the web. Its keys are only ever added to.
namespace bankshot {

using Json = nlohmann::ordered_json;

inline constexpr PerTeam<std::string_view> team_keys{"home", "away"};

// How far a recording got.
struct RecordingEnd {
    std::int32_t ticks = 0;
    std::string problem;
    bool final = false;
    PerTeam<std::int32_t> score;
};

[[nodiscard]] Json score_json(PerTeam<std::int32_t> score);
[[nodiscard]] Json goal_json(const ListedGoal& goal, const Scoresheet& sheet);
[[nodiscard]] Json box_score_json(const ReplayInfo& info, const RecordingEnd& end, const Scoresheet& sheet);

}  // namespace bankshot
