#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "common/game/scoresheet.hpp"
#include "server/room/levels.hpp"

namespace bankshot {

// The levels of the people in one room. common/game/handicap.hpp says what they do and how far they move;
// this says when, and writes them into the world. The league, or Quick play's settings file, keeps them for
// longer:
//
//   arrives      recall() brings the levels that were kept
//   in play      nothing moves, and a level that is set waits in `next`
//   at a break   results move the handicap, unless one was set, and take_changes() has it kept
class Handicaps {
public:
    struct Entry {
        Levels levels;
        std::optional<int> next;        // a handicap that was set during play
        std::int32_t period_ticks = 0;  // that the person has played of this period
        std::int32_t match_ticks = 0;
        std::int64_t handicap_ticks = 0;  // the handicap in force, summed over those ticks of the match
        bool current = false;             // nothing that is kept elsewhere can be newer

        [[nodiscard]] Levels to_keep() const { return {next ? next : levels.handicap, levels.bot_step}; }
    };
    // By slot, with no_person for a bot.
    using People = std::array<PersonId, slot_count>;

    [[nodiscard]] Entry of(PersonId person) const;
    [[nodiscard]] const std::map<PersonId, Entry>& entries() const { return entries_; }
    void restore(PersonId person, const Entry& entry) { entries_[person] = entry; }

    // The levels that were kept for someone. Only the first call after they arrive counts.
    void recall(PersonId person, Levels kept);
    // They may play elsewhere now, so their levels are recalled again if they come back.
    void note_departure(PersonId person);
    // By the owner or the admin.
    void set(PersonId person, int handicap, bool at_once);
    [[nodiscard]] std::map<PersonId, Levels> take_changes() { return std::exchange(changes_, {}); }

    // Before each step. Without `ladder`, bots whose level is `auto` stay off it.
    void write_into(World& world, const MatchSettings& settings, const People& seated, bool ladder) const;
    // After each step.
    void count_play(const World& world, const People& steering);

    void start_match();
    // At each break. `by_results` is false if the match was stopped, or if only people move the handicaps.
    void end_period(const World& world, const Scoresheet& sheet, const People& seated, bool by_results);
    // Moves the bots' step for those who have just played against the ladder.
    void end_match(const World& world, const Scoresheet& sheet);

    // What each person's handicap in the last match was worth in rating points, by the time played with it.
    [[nodiscard]] std::map<PersonId, double> rating_points() const;

private:
    std::map<PersonId, Entry> entries_;
    std::map<PersonId, Levels> changes_;
};

}  // namespace bankshot
