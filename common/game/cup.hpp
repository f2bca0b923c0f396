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

inline constexpr std::size_t min_cup_teams = 2;
inline constexpr std::size_t max_cup_teams = 16;
inline constexpr std::size_t max_cup_players = 10;  // in one team

// These values are sent and stored: add new ones at the end.
enum class CupFormat : std::uint8_t { RoundRobin, Knockout, BestOfThree };

template <>
inline constexpr std::array<std::string_view, 3> names_of<CupFormat>{"round-robin", "knockout",
                                                                     "best-of-three"};

struct CupPlayer {
    PersonId person = no_person;
    std::string name;
    bool namesake_here = false;  // only in a lobby: someone has come under this name, but with another key

    bool operator==(const CupPlayer&) const = default;
};

struct CupTeam {
    Kit kit;
    std::vector<CupPlayer> players;
    bool withdrawn = false;  // it forfeits each match that falls to it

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
    bool needless = false;  // a best of three has been won without it

    [[nodiscard]] bool playable() const { return teams.home && teams.away && !result && !needless; }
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

// Round by round. In a round robin an odd team out rests, and in a knockout the first seeds have the byes.
[[nodiscard]] std::vector<Fixture> fixtures_of(const Cup& cup);
[[nodiscard]] std::optional<std::size_t> next_fixture(const Cup& cup);
// "Round 2", "Semi-finals", "Final" or "Match 2 of 3".
[[nodiscard]] std::string round_title(const Cup& cup, int round);
// The same for one match, as a scoreboard has it: "Semi-final", or "Match 2 of 3 · 1–0".
[[nodiscard]] std::string fixture_title(const Cup& cup, std::size_t fixture);

// By points, goal difference, goals, points among those still level, and seeding. Teams that have withdrawn
// come last.
[[nodiscard]] std::vector<CupTableRow> table_of(const Cup& cup);
[[nodiscard]] std::optional<std::size_t> champion_of(const Cup& cup);

// That side loses 0–1.
[[nodiscard]] CupResult forfeit_by(Team side, std::size_t fixture);
// False, with nothing recorded, if the fixture is not playable, or the match is drawn and needs a winner.
bool record_result(Cup& cup, const CupResult& result);
// In a knockout, the results that followed from it go too.
void clear_result(Cup& cup, std::size_t fixture);
// The team's results so far stand.
void withdraw(Cup& cup, std::size_t team);

// For a fixture whose teams are known. If the two could be confused, the away team wears its away kit, which
// is black, or gold for a team whose own colour is dark.
[[nodiscard]] Kits kits_for(const Cup& cup, const Fixture& fixture);
// A sentence that says so, or nothing if both teams wear their own colours.
[[nodiscard]] std::string away_kit_in_words(const Cup& cup, const Fixture& fixture);
// Of the colours that are worn least, the one that clashes with the fewest teams.
[[nodiscard]] KitColor color_for_new_team(const Cup& cup);

}  // namespace bankshot
