#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/game/cup.hpp"
#include "common/game/scoresheet.hpp"

// The reliable messages about the league and the cup. A server that keeps no results sends none of them.
// A path starts with /-/, and is to be put after the http://HOST:PORT at which the client found the server.
namespace bankshot {

// From the room's owner. Each action reads only the fields named beside it.
struct CupRequest {
    enum class Action : std::uint8_t {
        AddTeam,          // kit; these two only before the cup starts
        RemoveTeam,       // team
        EditTeam,         // team, kit
        AddPlayer,        // team, member, seat; they leave any other team
        RemovePlayer,     // team, player
        StartRoundRobin,  // with two teams, either starts a best of three
        StartKnockout,    //
        NextMatch,        // fixture, or none for the first that can be played
        Friendly,         // lets go of the line-up, so that the next match does not count
        Forfeit,          // fixture, and the team that loses it 0-1
        Replay,           // fixture: takes its result away
        NewCup,           // the old one keeps its page
        MakeSingles,      // these two enter those who have come to play, start the cup, and line it up
        MakePairs,        //
        Withdraw,         // team
    };

    Action action = Action::NextMatch;
    std::size_t team = 0;
    Kit kit;
    std::uint32_t member = 0;
    std::uint8_t seat = 0;
    std::size_t player = 0;
    std::optional<std::size_t> fixture;

    bool operator==(const CupRequest&) const = default;
};

// That many fit one message.
inline constexpr std::size_t max_season_rows = 10;

struct SeasonTable {
    struct Row {
        std::string name;
        std::uint32_t played = 0;
        std::uint32_t wins = 0;
        std::uint32_t goals = 0;
        std::uint32_t assists = 0;
        std::int32_t rating = 0;

        bool operator==(const Row&) const = default;
    };

    std::string season;       // empty: the server keeps no league
    std::vector<Row> rows;    // best first
    std::string league_path;  // empty if the server has no pages
    std::string result_path;  // of the room's last match, once that is safely stored

    bool operator==(const SeasonTable&) const = default;
};

// What the room's last match did to the rating of the person on one line of its scoresheet.
struct RatingChange {
    LineNumber line = 0;
    std::int32_t rating = 0;  // after it
    std::int32_t change = 0;

    bool operator==(const RatingChange&) const = default;
};

// It is empty until the result is in the league, if the match was not rated, and once the next has begun.
struct RatingChanges {
    std::vector<RatingChange> changes;
};

// A whole cup would not fit one message, so each team has one of its own.
struct CupProgress {
    std::optional<CupFormat> format;
    std::size_t teams = 0;
    std::vector<CupResult> results;
    std::optional<std::size_t> playing;  // the room's present match, or after the horn its next
    std::string path;
};

struct CupEntry {
    std::size_t index = 0;
    CupTeam team;  // its players have no IDs
};

}  // namespace bankshot
