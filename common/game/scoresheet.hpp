#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/game/event.hpp"
#include "common/game/jersey.hpp"
#include "common/game/kit.hpp"
#include "common/game/person.hpp"
#include "common/game/world.hpp"

namespace bankshot {

// Who plays each slot. An empty name is a bot.
using SlotNames = std::array<std::string, slot_count>;

// What a room knows of the two teams besides their skaters' names.
struct TeamList {
    std::array<PersonId, slot_count> people{};  // where there is none, a name stands for its person
    ShirtNumbers numbers;
    Kits kits;
};

// An index into Scoresheet::skaters.
using LineNumber = std::uint8_t;

inline constexpr std::size_t max_skater_lines = 48;
inline constexpr std::size_t max_listed_goals = 100;
inline constexpr std::size_t max_mapped_shots = 200;
inline constexpr std::size_t max_listed_attempts = 40;

// A person has one line wherever he plays, and a slot has one for its bot.
struct SkaterLine {
    std::string name;  // empty: a bot
    Slot slot = 0;     // where he last played
    std::int32_t goals = 0;
    std::int32_t assists = 0;
    std::int32_t plus_minus = 0;
    std::int32_t shots = 0;   // on goal
    std::int32_t passes = 0;  // that a teammate took
    std::int32_t hits = 0;
    std::int32_t steals = 0;
    std::int32_t blocks = 0;
    std::int32_t fastest_shot = 0;  // cm/s
    PersonId person = no_person;
    std::optional<std::uint8_t> number;  // if he picked one
    PerTeam<std::int32_t> ticks_played;  // by a person for each side, once the sheet is final

    // The side that he played for most.
    [[nodiscard]] Team team() const {
        if (ticks_played.home == ticks_played.away) return team_of(slot);
        return ticks_played.home > ticks_played.away ? Team::Home : Team::Away;
    }
    [[nodiscard]] std::int32_t points() const { return goals + assists; }

    bool operator==(const SkaterLine&) const = default;
};

struct TeamLine {
    std::int32_t goals = 0;
    std::int32_t attempts = 0;  // all shots, wide and blocked too
    std::int32_t saves = 0;     // by its own goalie
    std::int32_t possession_seconds = 0;
    std::int32_t passes_tried = 0;
    std::int32_t passes = 0;
    std::int32_t hits = 0;
    std::int32_t fastest_shot = 0;       // cm/s
    std::int32_t faceoffs = 0;           // won
    std::int32_t shootout_attempts = 0;  // in one that broke a tie, whose winner has one more in `goals`
    std::int32_t shootout_goals = 0;

    bool operator==(const TeamLine&) const = default;
};

struct ListedGoal {
    Team team = Team::Home;
    std::int32_t period = 1;
    std::int32_t clock_seconds = 0;    // played in that period
    std::optional<LineNumber> scorer;  // none: nobody on the team had touched the puck
    std::array<std::optional<LineNumber>, 2> assists;
    std::int32_t shot_speed = 0;  // cm/s; zero if it was not shot
    bool bank = false;
    bool tipped = false;
    bool screened = false;
    std::int32_t round = 0;  // of a shootout; zero in play, and in all that release 2 stored

    bool operator==(const ListedGoal&) const = default;
};

struct ShootoutAttempt {
    Team team = Team::Home;
    std::int32_t round = 1;
    LineNumber shooter = 0;
    bool scored = false;

    bool operator==(const ShootoutAttempt&) const = default;
};

// These values are sent and stored: add new ones at the end.
enum class ShotResult : std::uint8_t { Wide, Blocked, Iron, Saved, Scored };

// Where a shot was taken, with the rink turned so that the home team always attacks towards +x.
struct MappedShot {
    std::int16_t x_dm = 0;
    std::int16_t y_dm = 0;
    Team team = Team::Home;
    ShotResult result = ShotResult::Wide;

    bool operator==(const MappedShot&) const = default;
};

// The figures of the match being played or, in warm-up, of the last one.
struct Scoresheet {
    bool final = false;
    PerTeam<TeamLine> teams;
    std::vector<SkaterLine> skaters;
    std::vector<ListedGoal> goals;  // the latest, in order
    std::vector<MappedShot> shots;  // the latest, in no order
    Kits kits;
    std::int32_t ticks_played = 0;  // of live play, once the sheet is final
    // In order, whether the shootout was the whole game or broke a tie. Release 2 kept none.
    std::vector<ShootoutAttempt> attempts;

    // Whether the result counts for this line's person: he played a tenth of the match at least.
    [[nodiscard]] bool counts_for(const SkaterLine& line) const {
        const std::int64_t played = std::int64_t{line.ticks_played.home} + line.ticks_played.away;
        return !line.name.empty() && 10 * played >= ticks_played;
    }

    [[nodiscard]] bool won_shootout(Team team) const {
        return final && teams[team].shootout_goals > teams[opponent(team)].shootout_goals;
    }
    [[nodiscard]] std::int32_t goals_in_play(Team team) const {
        return teams[team].goals - (won_shootout(team) ? 1 : 0);
    }
    [[nodiscard]] std::int32_t shots_on_goal(Team team) const {
        return goals_in_play(team) + teams[opponent(team)].saves;
    }

    bool operator==(const Scoresheet&) const = default;
};

struct GoalieLine {
    std::int32_t saves = 0;
    std::int32_t goals_against = 0;

    [[nodiscard]] std::int32_t shots_faced() const { return saves + goals_against; }
};

[[nodiscard]] GoalieLine goalie_line(const Scoresheet& sheet, Team team);

// Every speed that people read goes through these two, so that no two screens round it differently.
[[nodiscard]] std::int32_t cm_per_second(double speed);
[[nodiscard]] std::int32_t km_per_hour(std::int32_t cm_a_second);

struct MatchStar {
    Team team = Team::Home;
    std::optional<LineNumber> skater;  // none: the goalie

    bool operator==(const MatchStar&) const = default;
};

// Best first. There are fewer while fewer have done anything.
[[nodiscard]] std::vector<MatchStar> three_stars(const Scoresheet& sheet);

// Keeps the sheet of one room. It passes over warm-up, and starts afresh at each opening faceoff.
class Scorekeeper {
public:
    Scorekeeper() = default;
    // Carries on from what timed_sheet() gave.
    explicit Scorekeeper(Scoresheet sheet);

    // Takes every tick, after step(). True if the sheet changed, which is about twice a second.
    bool watch(const World& world, const Events& events, const SlotNames& names, const TeamList& teams = {});

    [[nodiscard]] const Scoresheet& sheet() const { return sheet_; }
    // With the time played so far, which sheet() leaves until the end so that it does not change on every
    // tick.
    [[nodiscard]] Scoresheet timed_sheet() const;

private:
    void seat(const World& world, const SlotNames& names, const TeamList& teams);
    [[nodiscard]] LineNumber line_for(const std::string& name, PersonId person, Slot slot);
    [[nodiscard]] std::optional<LineNumber> credit(std::optional<Slot> slot) const;
    void add(std::optional<LineNumber> line, std::int32_t SkaterLine::*figure, std::int32_t amount = 1);
    void count(const World& world, const Event& event);
    void count_shootout(const World& world, const Event& event);
    void list_attempt(const World& world, const Event& event);
    void close_sheet();
    void count_shot(const World& world, const Event& event);
    void count_goal(const World& world, const Event& event);
    void settle_shot(ShotResult result);

    Scoresheet sheet_;
    bool changed_ = false;
    bool opening_ = false;
    SlotNames names_;
    std::array<PersonId, slot_count> people_{};
    std::array<PerTeam<std::int32_t>, max_skater_lines> ticks_played_{};  // by line
    std::int32_t live_ticks_ = 0;
    std::array<std::optional<LineNumber>, slot_count> playing_;
    std::array<std::optional<LineNumber>, slot_count> touched_;  // who had the slot at its last touch
    PerTeam<std::int32_t> possession_ticks_;
    std::size_t shots_taken_ = 0;
    std::optional<Event> shot_;  // still on its way
};

}  // namespace bankshot
