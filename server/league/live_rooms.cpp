#include "server/league/live_rooms.hpp"

#include "common/game/referee.hpp"
#include "common/replay/box_score.hpp"

namespace bankshot {

LiveRoom live_view(const ServedRoom& served, const std::string& scope) {
    const PublicView view = served.room.public_view();
    const MatchState& match = view.world.match;
    const Rules& rules = view.lobby.rules.rules;
    const auto left = clock_ticks_left(view.world, rules);
    LiveRoom live{
        .scope = scope,
        .name = served.plan.name,
        .instance_key = served.instance_key,
        .empty = !served.room.anyone_connected(),
        .phase = match.phase,
        .paused = match.paused,
        .period = match.period,
        .period_label = match.in_shootout() ? "SO" : period_label(match.period, rules.match),
        .shootout_round = match.in_shootout() ? std::optional{shootout_round(match)} : std::nullopt,
        .clock_seconds = (left ? *left + ticks_per_second - 1 : match.clock_ticks) / ticks_per_second,
        .score = match.score,
        .kits = view.lobby.kits,
        .settings = rules.match};
    // A final score keeps the people who played it, whoever has come or changed sides since.
    if (match.phase == Phase::Final) {
        for (const SkaterLine& line : view.sheet.skaters) {
            if (!line.name.empty()) live.players[line.team()].push_back(line.name);
        }
    } else {
        for (const Player& player : view.lobby.room.players)
            live.players[team_of(player.slot)].push_back(player.name);
    }
    if (match.phase != Phase::WarmUp)
        live.sheet = {
            .skaters = view.sheet.skaters, .goals = view.sheet.goals, .attempts = view.sheet.attempts};
    return live;
}

}  // namespace bankshot
