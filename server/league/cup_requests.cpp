#include "server/league/cup_requests.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/wire/text.hpp"
#include "server/league/cup_teams.hpp"

namespace bankshot {
namespace {

using Refusal = std::optional<std::string>;
using Action = CupRequest::Action;

// Five teams would have ten matches to play, which is more than an evening.
constexpr std::size_t max_teams_for_round_robin = 4;

Refusal enter_team(Cup& cup, std::size_t place, const Kit& kit) {
    if (kit.name.empty()) return "A team in a cup needs a name.";
    if (place == max_cup_teams) return fmt::format("A cup has {} teams at most.", max_cup_teams);
    for (std::size_t other = 0; other < cup.teams.size(); ++other) {
        if (other != place && same_name(cup.teams[other].kit.name, kit.name))
            return fmt::format("The cup already has a team called {}.", cup.teams[other].kit.name);
    }
    cup.teams.resize(std::max(cup.teams.size(), place + 1));
    cup.teams[place].kit = kit;
    return {};
}

Refusal enter_player(Cup& cup, CupTeam& team, const CupPeople& people) {
    const CupPlayer& player = people.chosen;
    if (player.person == no_person) return "There is nobody like that to enter.";
    // Someone who is back with a new key takes the place that has their name.
    std::erase_if(team.players, [&](const CupPlayer& other) {
        return other.person == player.person ||
               (!people.present.contains(other.person) && same_name(other.name, player.name));
    });
    if (team.players.size() == max_cup_players)
        return fmt::format("A team has {} people at most.", max_cup_players);
    for (CupTeam& any : cup.teams)
        std::erase_if(any.players, [&](const CupPlayer& other) { return other.person == player.person; });
    team.players.push_back(player);
    return {};
}

Refusal withdraw_team(Cup& cup, std::size_t team) {
    if (!cup.format) return "The cup has not started, so the team can simply be removed.";
    if (cup.teams[team].withdrawn) return "That team has withdrawn already.";
    if (!next_fixture(cup)) return "The cup is over.";
    withdraw(cup, team);
    return {};
}

Refusal change_team(Cup& cup, const CupRequest& request, const CupPeople& people) {
    if (request.team >= cup.teams.size()) return "The cup has no such team.";
    CupTeam& team = cup.teams[request.team];
    if (request.action == Action::AddPlayer) return enter_player(cup, team, people);
    if (request.action == Action::Withdraw) return withdraw_team(cup, request.team);
    if (request.action == Action::EditTeam) return enter_team(cup, request.team, request.kit);
    if (request.action == Action::RemoveTeam) {
        cup.teams.erase(cup.teams.begin() + static_cast<std::ptrdiff_t>(request.team));
        return {};
    }
    if (request.player >= team.players.size()) return "That team has no such player.";
    team.players.erase(team.players.begin() + static_cast<std::ptrdiff_t>(request.player));
    return {};
}

Refusal change_fixture(Cup& cup, const CupRequest& request) {
    if (!cup.format) return "Start the cup first, as a round robin or a knockout.";
    const std::vector<Fixture> fixtures = fixtures_of(cup);
    const auto number = request.fixture ? request.fixture : next_fixture(cup);
    if (!number) return "The cup is over.";
    if (*number >= fixtures.size()) return "The cup has no such match.";
    const Fixture& fixture = fixtures[*number];
    if (request.action == Action::Replay) {
        if (!fixture.result) return "That match has not been played.";
        if (cup.teams[*fixture.teams.home].withdrawn || cup.teams[*fixture.teams.away].withdrawn)
            return "One of those teams has withdrawn, so the match cannot be played again.";
        clear_result(cup, *number);
        return {};
    }
    if (fixture.needless) return "The cup is over.";
    if (!fixture.playable())
        return fixture.result ? "That match has been played. Replay it first."
                              : "That match does not have two teams.";
    if (request.action == Action::NextMatch) {
        cup.playing = number;
        return {};
    }
    const bool home_forfeits = fixture.teams.home == request.team;
    if (!home_forfeits && fixture.teams.away != request.team) return "That team is not in that match.";
    record_result(cup, forfeit_by(home_forfeits ? Team::Home : Team::Away, *number));
    return {};
}

Refusal start_cup(Cup& cup, CupFormat format) {
    if (cup.teams.size() < min_cup_teams) return fmt::format("A cup needs {} teams at least.", min_cup_teams);
    cup.format = cup.teams.size() == 2 ? CupFormat::BestOfThree : format;
    return {};
}

// The teams stay entered. A cup in which nothing was played is not worth a page.
void begin_new_cup(StoredCup& stored) {
    stored = {stored.cup.results.empty() ? stored.id : 0, stored.room, {.teams = stored.cup.teams}};
    for (CupTeam& team : stored.cup.teams) team.withdrawn = false;
}

Refusal make_cup(StoredCup& stored, const std::vector<CupPlayer>& people, bool in_pairs) {
    if (next_fixture(stored.cup)) return "A cup is running. End it first, with New cup.";
    const std::size_t teams = in_pairs ? (people.size() + 1) / 2 : people.size();
    if (teams < min_cup_teams)
        return fmt::format("That takes {} people who have come to play. Those who only watch are left out.",
                           in_pairs ? "three" : "two");
    if (teams > max_cup_teams)
        return fmt::format("That would be {} teams, and a cup has {} at most.", teams, max_cup_teams);
    begin_new_cup(stored);
    Cup& cup = stored.cup;
    cup.teams = teams_of(people, in_pairs);
    Refusal refusal =
        start_cup(cup, teams <= max_teams_for_round_robin ? CupFormat::RoundRobin : CupFormat::Knockout);
    cup.playing = next_fixture(cup);
    return refusal;
}

}  // namespace

Refusal apply_request(StoredCup& stored, const CupRequest& request, const CupPeople& people) {
    Cup& cup = stored.cup;
    const char* const started =
        "The cup has started, so its format and its list of teams are fixed. A team can still withdraw.";
    switch (request.action) {
        case Action::AddTeam: return cup.format ? started : enter_team(cup, cup.teams.size(), request.kit);
        case Action::RemoveTeam: return cup.format ? started : change_team(cup, request, people);
        case Action::EditTeam:
        case Action::Withdraw:
        case Action::AddPlayer:
        case Action::RemovePlayer: return change_team(cup, request, people);
        case Action::StartRoundRobin: return cup.format ? started : start_cup(cup, CupFormat::RoundRobin);
        case Action::StartKnockout: return cup.format ? started : start_cup(cup, CupFormat::Knockout);
        case Action::MakeSingles:
        case Action::MakePairs: return make_cup(stored, people.entrants, request.action == Action::MakePairs);
        case Action::NextMatch:
        case Action::Forfeit:
        case Action::Replay: return change_fixture(cup, request);
        case Action::Friendly: cup.playing.reset(); return {};
        case Action::NewCup: begin_new_cup(stored); return {};
    }
    return {};
}

}  // namespace bankshot
