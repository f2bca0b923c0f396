#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/game/cup.hpp"
#include "common/game/scoresheet.hpp"
#include "common/replay/recorder.hpp"
#include "server/room/fixture_id.hpp"

// What the league stores, as plain values.
namespace bankshot {

inline constexpr int first_rating = 1000;
inline constexpr std::string_view forgotten_name = "Former player";

// Who each person in a room is after any merging.
using Identities = std::map<PersonId, PersonId>;

// Whose results go together. All rooms that are open to anyone share the public league, and each private
// group has a league of its own.
struct LeagueId {
    std::int64_t id = 0;
    std::string scope;  // empty: the public league
    std::string key;    // in the links to any other

    // To put after the path of one of its pages.
    [[nodiscard]] std::string query() const { return scope.empty() ? "" : "?key=" + key; }
};

struct Season {
    std::int64_t id = 0;
    std::string name;
};

// These values are stored.
enum class ResultState : std::uint8_t { HeldBack, Counted, Void };
enum class Finish : std::uint8_t { RegularTime, Overtime, Shootout };

template <>
inline constexpr std::array<std::string_view, 3> names_of<Finish>{"regular", "overtime", "shootout"};

struct BoxScore {
    MatchSettings settings;
    Scoresheet sheet;
    RecordedMatch replay;
};

// A match that has just ended.
struct FinishedMatch {
    std::string occasion;  // the same if a restored room reports it again
    std::string scope;
    std::string key;  // for its league, if that is new
    std::string room;
    std::int64_t started = 0;  // Unix time
    Finish finish = Finish::RegularTime;
    BoxScore box;
    std::optional<FixtureId> fixture = FixtureId{};  // none: not known, as in RoomConfig
    std::map<PersonId, double> handicap_points;      // what each person's handicap was worth
};

struct MatchSummary {
    std::int64_t id = 0;
    std::string link;  // names it in addresses: a number in the public league, and a secret in any other
    std::int64_t league = 0;
    std::int64_t season = 0;
    ResultState state = ResultState::HeldBack;
    std::string room;
    std::int64_t started = 0;
    Kits kits;
    PerTeam<std::int32_t> score;
    Finish finish = Finish::RegularTime;

    [[nodiscard]] std::string path() const { return "/-/match/" + link; }
    // "", " in overtime" or " after a shootout".
    [[nodiscard]] const char* finish_in_words() const {
        return finish == Finish::RegularTime ? ""
               : finish == Finish::Overtime  ? " in overtime"
                                             : " after a shootout";
    }
};

struct PersonRow {
    PersonId person = no_person;
    std::string name;  // the person's, or in the list of their seasons, the season's
    int played = 0;
    int won = 0;
    int goals = 0;
    int assists = 0;
    int rating = 0;
};

struct TeamRow {
    Kit kit;
    int played = 0;
    int won = 0;
    int drawn = 0;
    int goals_for = 0;
    int goals_against = 0;

    [[nodiscard]] int lost() const { return played - won - drawn; }
    [[nodiscard]] int points() const { return 3 * won + drawn; }
};

struct Appearance {
    MatchSummary match;
    Team team = Team::Home;
    int goals = 0;
    int assists = 0;
};

struct NotedGoal {
    MatchSummary match;
    std::size_t number = 0;  // among its sheet's goals
};

struct StoredCup {
    std::int64_t id = 0;  // zero until it is saved
    std::string room;
    Cup cup;

    // The match that has been called up and has no result yet, if any.
    [[nodiscard]] std::optional<FixtureId> playing() const {
        return cup.playing ? std::optional{FixtureId{id, *cup.playing}} : std::nullopt;
    }
};

// How a person is named in addresses and admin commands.
[[nodiscard]] std::string person_link(PersonId person);
[[nodiscard]] std::optional<PersonId> parse_person_link(std::string_view text);

}  // namespace bankshot
