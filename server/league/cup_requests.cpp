#include "server/league/cup_requests.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "common/wire/text.hpp"

namespace bankshot {
namespace {

using Refusal = std::optional<std::string>;
using Action = CupRequest::Action;

// The league's table takes no notice of case either.
bool are_alike(const std::string& one, const std::string& other) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return look_of(one) == look_of(other) || std::ranges::equal(one, other, {}, lower, lower);
}

Refusal enter_team(Cup& cup, std::size_t place, const Kit& kit) {
    if (kit.name.empty()) return "A team in a cup needs a name.";
    if (place == max_cup_teams) return fmt::format("A cup has {} teams at most.", max_cup_teams);
    for (std::size_t other = 0; other < cup.teams.size(); ++other) {
        if (other != place && are_alike(cup.teams[other].kit.name, kit.name))
            return fmt::format("The cup already has a team called {}.", cup.teams[other].kit.name);
    }
    cup.teams.resize(std::max(cup.teams.size(), place + 1));
    cup.teams[place].kit = kit;
    return {};
}

Refusal enter_player(Cup& cup, CupTeam& team, const CupPlayer& player) {
    if (player.person == no_person) return "There is nobody like that to enter.";
    if (team.players.size() == max_cup_players)
        return fmt::format("A team has {} people at most.", max_cup_players);
    for (CupTeam& any : cup.teams)
        std::erase_if(any.players, [&](const CupPlayer& other) { return other.person == player.person; });
    team.players.push_back(player);
    return {};
}

Refusal change_team(Cup& cup, const CupRequest& request, const CupPlayer& player) {
    if (request.team >= cup.teams.size()) return "The cup has no such team.";
    CupTeam& team = cup.teams[request.team];
    if (request.action == Action::AddPlayer) return enter_player(cup, team, player);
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
        clear_result(cup, *number);
        return {};
    }
    if (!fixture.playable())
        return fixture.result ? "That match has been played. Replay it first."
                              : "That match does not have two teams.";
    if (request.action == Action::NextMatch) {
        cup.playing = number;
        return {};
    }
    const bool home_forfeits = fixture.teams.home == request.team;
    if (!home_forfeits && fixture.teams.away != request.team) return "That team is not in that match.";
    record_result(
        cup, {.fixture = *number, .goals = {home_forfeits ? 0 : 1, home_forfeits ? 1 : 0}, .forfeit = true});
    return {};
}

}  // namespace

Refusal apply_request(StoredCup& stored, const CupRequest& request, const CupPlayer& player) {
    Cup& cup = stored.cup;
    const char* const started =
        "The cup has started, so its teams and format are fixed. Only their people can change.";
    switch (request.action) {
        case Action::AddTeam: return cup.format ? started : enter_team(cup, cup.teams.size(), request.kit);
        case Action::RemoveTeam:
        case Action::EditTeam: return cup.format ? started : change_team(cup, request, player);
        case Action::AddPlayer:
        case Action::RemovePlayer: return change_team(cup, request, player);
        case Action::StartRoundRobin:
        case Action::StartKnockout:
            if (cup.format) return started;
            if (cup.teams.size() < min_cup_teams)
                return fmt::format("A cup needs {} teams at least.", min_cup_teams);
            cup.format =
                request.action == Action::StartKnockout ? CupFormat::Knockout : CupFormat::RoundRobin;
            return {};
        case Action::NextMatch:
        case Action::Forfeit:
        case Action::Replay: return change_fixture(cup, request);
        case Action::Friendly: cup.playing.reset(); return {};
        case Action::NewCup:
            // The teams stay entered. A cup in which nothing was played is not worth a page.
            stored = {cup.results.empty() ? stored.id : 0, stored.room, {.teams = cup.teams}};
            return {};
    }
    return {};
}

}  // namespace bankshot
