#include "server/league/cup_line_up.hpp"

#include <algorithm>

namespace bankshot {
namespace {

struct LineUp {
    Room& room;
    const Cup& cup;
    const Identities& identities;
    Fixture fixture = fixtures_of(cup)[*cup.playing];

    [[nodiscard]] PersonId person_at(MemberId member, SeatId seat) const {
        return room.members().at(member).names.at(seat).person;
    }

    [[nodiscard]] std::optional<Team> side_of(PersonId person) const {
        const PersonId now = identities.contains(person) ? identities.at(person) : person;
        for (const Team side : both_teams) {
            if (std::ranges::count(cup.teams[*fixture.teams[side]].players, now, &CupPlayer::person) > 0)
                return side;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool has_place(Team side) const {
        const auto taken = std::ranges::count_if(
            slots_of(side), [this](Slot slot) { return room.seating().at(slot).has_value(); });
        return taken < room.rules().match.team_size.value_or(max_team_size);
    }

    [[nodiscard]] std::optional<SeatHolder> first_misplaced() const {
        for (const Slot slot : room.seating().taken()) {
            const SeatHolder& holder = *room.seating().at(slot);
            const PersonId person = person_at(holder.member, holder.id);
            // Someone who has only just come may turn out to be a merged person.
            if (identities.contains(person) && side_of(person) != team_of(slot)) return holder;
        }
        return std::nullopt;
    }

    // A move to the stands can call up someone from the queue, who may be misplaced in his turn.
    void correct() const {
        std::vector<SeatHolder> displaced;
        while (const auto holder = first_misplaced()) {
            displaced.push_back(*holder);
            room.move_quietly({holder->member, holder->id, std::nullopt});
        }
        for (const SeatHolder& holder : displaced) {
            bring_on(holder.member, holder.id);
            if (!room.seating().plays(holder.member))
                room.tell(holder.member,
                          Notice{"You have no place in this cup match, and watch from the stands."});
        }
    }

    void bring_on(MemberId member, SeatId seat) const {
        const auto side = side_of(person_at(member, seat));
        if (side && has_place(*side) && !room.seating().find(member, seat))
            room.move_quietly({member, seat, side});
    }
};

}  // namespace

bool is_lined_up(const Cup& cup, const Kits& worn) {
    if (!cup.playing) return false;
    const Kits kits = kits_for(cup, fixtures_of(cup)[*cup.playing]);
    return worn.home.name == kits.home.name && worn.away.name == kits.away.name;
}

void call_line_up(Room& room, const Cup& cup, const Identities& identities) {
    if (!cup.playing || !room.between_matches()) return;
    const LineUp line_up{room, cup, identities};
    const Kits kits = kits_for(cup, line_up.fixture);
    room.set_kits(kits);
    line_up.correct();
    for (const auto& [id, member] : room.members()) {
        for (const auto& [seat, name] : member.names) line_up.bring_on(id, seat);
    }
    room.tell_all(ChatLine{.text = round_title(cup, line_up.fixture.round) +
                                   " of the cup: " + kits.home.name + " against " + kits.away.name + "."});
}

void keep_line_up(Room& room, const Cup& cup, const Identities& identities) {
    LineUp{room, cup, identities}.correct();
}

}  // namespace bankshot
