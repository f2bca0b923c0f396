#include "client/sync/missed_calls.hpp"

#include <algorithm>

#include "common/game/referee.hpp"

namespace bankshot {

Events missed_calls(const World& before, const World& after, const Events& told) {
    Events calls;
    if (before.seed != after.seed || ticks_between(before.tick, after.tick) <= 0) return calls;
    const auto add = [&](const Event& call) {
        if (std::ranges::count(told, call.kind, &Event::kind) == 0)
            calls.emplace_back(call).tick = after.tick;
    };
    const MatchState& match = after.match;
    const Goal& goal = match.last_goal;
    if (match.score[goal.team] > before.match.score[goal.team]) {
        add({.kind = EventKind::Goal,
             .position = after.puck.position,
             .speed = goal.shot_speed,
             .team = goal.team,
             .actor = goal.scorer,
             .other = goal.assists[0]});
    }
    if (match.phase == before.match.phase) return calls;
    if (match.phase == Phase::Intermission) add({.kind = EventKind::PeriodEnd});
    if (match.phase == Phase::Final)
        add({.kind = EventKind::MatchEnd, .team = leader(after).value_or(Team::Home)});
    return calls;
}

}  // namespace bankshot
