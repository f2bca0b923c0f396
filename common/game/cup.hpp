#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/game/kit.hpp"
#include "common/game/person.hpp"

// A cup is its teams and the results so far. The fixtures, the table and the champion are worked out from
// those, on the server and in the lobby alike. Results are stored by the number of their fixture, so the
// order of fixtures must never change.
namespace bankshot {

inline constexpr std::size_t min_cup_teams = 3;
inline constexpr std::size_t max_cup_teams = 16;
inline constexpr std::size_t max_cup_players = 10;  // in one team

// These values are sent and stored: add new ones at the end.
enum class CupFormat : std::uint8_t { RoundRobin, Knockout };

template <>
inline constexpr std::array<std::string_view, 2> names_of<CupFormat>{"round-robin", "knockout"};

struct CupPlayer {
    PersonId person = no_person;
    std::string name;

    bool operator==(const CupPlayer&) const = default;
};

struct CupTeam {
    Kit kit;
    std::vector<CupPlayer> players;

    bool operator==(const CupTeam&) const = default;
};

struct CupResult {
    std::size_t fixture = 0;
    PerTeam<std::int32_t> goals;
    bool forfeit = false;
    std::string match;  // its id in the league; not sent to the lobby

    bool operator==(const CupResult&) const = default;
};

struct Cup {
    std::optional<CupFormat> format;  // none while teams are being entered
    std::vector<CupTeam> teams;       // in the order of their seeding
    std::vector<CupResult> results;
    std::optional<std::size_t> playing;  // the fixture that the room has been lined up for

    bool operator==(const Cup&) const = default;
};

struct Fixture {
    int round = 0;                              // from 0
    PerTeam<std::optional<std::size_t>> teams;  // none: the winner of a match that is still to come
    bool bye = false;                           // the home team goes through
    std::optional<CupResult> result;

    [[nodiscard]] bool playable() const { return teams.home && teams.away && !result; }
    [[nodiscard]] std::optional<std::size_t> winner() const;
};

struct CupTableRow {
    std::size_t team = 0;
    int won = 0;
    int drawn = 0;
    int lost = 0;
    int goals_for = 0;
    int goals_against = 0;

    [[nodiscard]] int played() const { return won + drawn + lost; }
    [[nodiscard]] int points() const { return 3 * won + drawn; }
};

// Round by round. In a round robin an odd team out rests; in a knockout the first seeds have the byes.
[[nodiscard]] std::vector<Fixture> fixtures_of(const Cup& cup);
[[nodiscard]] std::optional<std::size_t> next_fixture(const Cup& cup);
// "Round 2", "Semi-finals" or "Final".
[[nodiscard]] std::string round_title(const Cup& cup, int round);

// By points, goal difference, goals, points among those still level, and seeding.
[[nodiscard]] std::vector<CupTableRow> table_of(const Cup& cup);
[[nodiscard]] std::optional<std::size_t> champion_of(const Cup& cup);

// False, with nothing recorded, if the fixture is not playable or a knockout match is drawn.
bool record_result(Cup& cup, const CupResult& result);
// In a knockout, the results that followed from it go too.
void clear_result(Cup& cup, std::size_t fixture);

// For a fixture whose teams are known. The away team changes colour if the two could be confused.
[[nodiscard]] Kits kits_for(const Cup& cup, const Fixture& fixture);

}  // namespace bankshot
