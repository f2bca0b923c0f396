#include "server/league/cup_line_up.hpp"

#include <algorithm>
#include <deque>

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

    void correct() const {
        const Seating& seating = room.seating();
        std::vector<SeatHolder> displaced;
        const auto displace_unless_on = [&](const SeatHolder& holder, std::optional<Team> side) {
            const PersonId person = person_at(holder.member, holder.id);
            // Someone who has only just come may turn out to be a merged person.
            if (!identities.contains(person) || (side && side == side_of(person))) return;
            displaced.push_back(holder);
            room.lobby().move_quietly({holder.member, holder.id, std::nullopt});
        };
        for (const Slot slot : seating.taken()) displace_unless_on(*seating.at(slot), team_of(slot));
        // The queue would be called up to any free place, whichever team it is on.
        if (seating.has_free_place()) {
            for (const SeatHolder& holder : std::deque{seating.queue()})
                displace_unless_on(holder, std::nullopt);
        }
        for (const SeatHolder& holder : displaced) {
            bring_on(holder.member, holder.id);
            if (!room.seating().plays(holder.member))
                room.lobby().tell(holder.member,
                                  Notice{"You have no place in this cup match, and watch from the stands."});
        }
    }

    void bring_on(MemberId member, SeatId seat) const {
        const auto side = side_of(person_at(member, seat));
        if (side && has_place(*side) && !room.seating().find(member, seat))
            room.lobby().move_quietly({member, seat, side});
    }
};

}  // namespace

bool is_lined_up(const Room& room, const StoredCup& stored) {
    return stored.playing() && stored.playing() == room.config().fixture;
}

FixtureId fixture_by_names(const StoredCup& stored, const Kits& worn) {
    const std::optional<FixtureId> playing = stored.playing();
    if (!playing) return {};
    const Kits kits = kits_for(stored.cup, fixtures_of(stored.cup)[playing->number]);
    return worn.home.name == kits.home.name && worn.away.name == kits.away.name ? *playing : FixtureId{};
}

void call_line_up(Room& room, const StoredCup& stored, const Identities& identities) {
    // A match that began while the league was being asked stays a friendly.
    room.control().set_fixture(room.between_matches() ? stored.playing().value_or(FixtureId{}) : FixtureId{});
    if (!is_lined_up(room, stored)) return;
    const Cup& cup = stored.cup;
    const LineUp line_up{room, cup, identities};
    const Kits kits = kits_for(cup, line_up.fixture);
    room.control().set_kits(kits);
    line_up.correct();
    for (const auto& [id, member] : room.members()) {
        for (const auto& [seat, name] : member.names) line_up.bring_on(id, seat);
    }
    room.lobby().tell_all(ChatLine{.text = round_title(cup, line_up.fixture.round) + " of the cup: " +
                                           kits.home.name + " against " + kits.away.name + "."});
}

void keep_line_up(Room& room, const Cup& cup, const Identities& identities) {
    LineUp{room, cup, identities}.correct();
}

}  // namespace bankshot
