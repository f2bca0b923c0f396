#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "common/game/person.hpp"
#include "common/game/team.hpp"

namespace bankshot {

// Chooses teams so that everyone plays with and against everyone, and sits out as often as the others.
//
// A printed schedule cannot do that for people who come and go, so each match is chosen from what has
// happened so far. Those who have sat out most are sure of a place. Among the line-ups that this leaves, the
// best repeats the fewest meetings, in this match and in the next few. Five people, two a side, get:
//
//   AB v CD, E sits    AC v BE, D sits    AE v BD, C sits    AD v CE, B sits    BC v DE, A sits
struct Rotation {
    struct Rests {
        int count = 0;
        bool last_match = false;
    };
    struct Meetings {
        int with = 0;
        int against = 0;
    };

    void note_match(const PerTeam<std::vector<PersonId>>& teams, std::span<const PersonId> waiting);

    // The people's indices in a new order: the home team, the away team, and then those who wait, of whom the
    // first is the most due. The sizes must add up to no more than there are people.
    [[nodiscard]] std::vector<std::size_t> choose(std::span<const PersonId> people,
                                                  PerTeam<std::size_t> sizes) const;

    // Someone who is new, or back after missing a match, starts level with the rest: owed no places for the
    // time away, but on next if they have not just played.
    [[nodiscard]] Rests rests_of(PersonId person, bool played) const;

    std::map<PersonId, Rests> rests;                             // of those who were there at the last horn
    std::map<std::pair<PersonId, PersonId>, Meetings> meetings;  // with the lower ID first
};

}  // namespace bankshot
