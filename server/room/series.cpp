#include "server/room/series.hpp"

#include <algorithm>

namespace bankshot {
namespace {

bool share_someone(const std::vector<PersonId>& one, const std::vector<PersonId>& other) {
    return std::ranges::any_of(one, [&](PersonId person) { return std::ranges::count(other, person) > 0; });
}

bool are_the_same_teams(const Series::Teams& before, const Series::Teams& now, bool open_teams) {
    return std::ranges::all_of(both_teams, [&](Team team) {
        return now[team] == before[team] || (open_teams && share_someone(now[team], before[team]) &&
                                             !share_someone(now[team], before[opponent(team)]));
    });
}

}  // namespace

void Series::note_match(const Teams& played, std::optional<Team> winner, bool open_teams) {
    wins = wins_of(played, open_teams);
    teams = played;
    if (winner) ++wins[*winner];
    const std::vector<PersonId> winners = winner ? played[*winner] : std::vector<PersonId>{};
    wins_in_a_row = winners.empty() ? 0 : 1 + (winners == unbeaten ? wins_in_a_row : 0);
    unbeaten = winners;
}

PerTeam<int> Series::wins_of(const Teams& now, bool open_teams) const {
    if (now == Teams{}) return {};
    if (are_the_same_teams(teams, now, open_teams)) return wins;
    if (are_the_same_teams({teams.away, teams.home}, now, open_teams)) return {wins.away, wins.home};
    return {};
}

}  // namespace bankshot
