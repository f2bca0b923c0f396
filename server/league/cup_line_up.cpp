#include "server/league/cup_line_up.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <utility>

#include "common/wire/text.hpp"
#include "server/league/room_people.hpp"

namespace bankshot {
namespace {

bool is_lined_up(const Room& room, const StoredCup& stored) {
    return stored.playing() && stored.playing() == room.config().fixture;
}

// For a room whose fixture is no longer the one to be played.
std::optional<std::size_t> fixture_to_follow(const Room& room, const StoredCup& stored) {
    const bool in_this_cup = room.config().in_cup() && room.config().fixture->cup == stored.id;
    return in_this_cup ? next_fixture(stored.cup) : std::nullopt;
}

// The owner is refused whatever would come to this. It takes an admin, or a request that crossed the faceoff.
void stop_if_playing(Room& room) {
    if (room.between_matches()) return;
    room.lobby().report_on_match("The cup no longer has this match, so it was stopped.");
    room.control().return_to_warm_up();
}

struct LineUp {
    Room& room;
    const Cup& cup;
    const Identities& identities;
    Fixture fixture = fixtures_of(cup)[*cup.playing];

    [[nodiscard]] const CupTeam& team(Team side) const { return cup.teams[*fixture.teams[side]]; }

    [[nodiscard]] std::optional<Team> side_of(PersonId person) const {
        for (const Team side : both_teams) {
            if (std::ranges::count(team(side).players, identity_of(person, identities), &CupPlayer::person) >
                0)
                return side;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool has_place(Team side) const {
        const auto taken = std::ranges::count_if(
            slots_of(side), [this](Slot slot) { return room.seating().at(slot).has_value(); });
        return taken < room.rules().match.team_size.value_or(max_team_size);
    }

    [[nodiscard]] std::string why_in_stands(const Member::Name& name) const {
        for (const Team side : both_teams) {
            const auto is_namesake = [&](const CupPlayer& player) {
                return same_name(player.name, name.wished);
            };
            if (!side_of(name.person) && std::ranges::any_of(team(side).players, is_namesake))
                return "The cup knows " + name.wished +
                       " from another device or link, so you watch. If that is you, press That's me in the "
                       "lobby, or have the owner add you under Cup.";
        }
        return "You have no place in this cup match, and watch from the stands.";
    }

    void bring_on(MemberId member, SeatId seat) const {
        const auto side = side_of(room.lobby().person_of({member, seat}));
        if (side && has_place(*side) && !room.seating().find(member, seat))
            room.lobby().move_quietly({member, seat, side});
    }

    void correct_seats() const {
        const Seating& seating = room.seating();
        std::vector<SeatHolder> displaced;
        const auto displace_unless_on = [&](SeatHolder holder, std::optional<Team> side) {
            const PersonId person = room.lobby().person_of(holder);
            // Someone who has only just come may turn out to be a merged person.
            if (!identities.contains(person) || (side && side == side_of(person))) return;
            displaced.push_back(holder);
            room.lobby().seating.bench_for_cup(holder);
        };
        for (const Slot slot : seating.taken())
            displace_unless_on({seating.at(slot)->member, seating.at(slot)->id}, team_of(slot));
        // The queue would be called up to any free place, whichever team it is on.
        if (seating.has_free_place()) {
            for (const SeatHolder& holder : std::deque{seating.queue()}) {
                if (!holder.passed_over) displace_unless_on(holder, std::nullopt);
            }
        }
        for (const SeatHolder& holder : displaced) {
            bring_on(holder.member, holder.id);
            if (!seating.plays(holder.member))
                room.lobby().tell(
                    holder.member,
                    Notice{why_in_stands(room.members().at(holder.member).names.at(holder.id))});
        }
    }

    // Each person is brought on once, when they come to belong in the match, and may go to the stands after
    // that.
    void keep() const {
        Lobby& lobby = room.lobby();
        if (room.world().match.phase != Phase::Final) room.control().wear(kits_for(cup, fixture));
        room.control().awaits_cup = false;
        lobby.cup_caption = fixture_title(cup, *cup.playing);
        const auto before = std::exchange(lobby.cup_sides, {});
        std::vector<SeatHolder> called;
        for (const auto& [id, member] : room.members()) {
            for (const auto& [seat, name] : member.names) {
                const auto side = side_of(name.person);
                if (side) lobby.cup_sides[name.person] = *side;
                if (side && !before.contains(name.person)) called.push_back({id, seat});
            }
        }
        correct_seats();
        for (const SeatHolder& holder : called) bring_on(holder.member, holder.id);
    }
};

}  // namespace

FixtureId fixture_by_names(const StoredCup& stored, const Kits& worn) {
    const std::optional<FixtureId> playing = stored.playing();
    if (!playing) return {};
    const Kits kits = kits_for(stored.cup, fixtures_of(stored.cup)[playing->number]);
    return worn.home.name == kits.home.name && worn.away.name == kits.away.name ? *playing : FixtureId{};
}

void call_line_up(Room& room, const StoredCup& stored, const Identities& identities) {
    // A match that began while the league was being asked does not become this one.
    if (!stored.playing() || !room.between_matches()) return;
    // The last score must not stand under the next teams' names.
    if (room.world().match.phase == Phase::Final) room.control().return_to_warm_up();
    room.control().set_fixture(*stored.playing());
    room.lobby().cup_sides.clear();
    const Cup& cup = stored.cup;
    const LineUp line_up{room, cup, identities};
    line_up.keep();
    const Kits& kits = room.config().kits;
    const std::string away_kit = away_kit_in_words(cup, line_up.fixture);
    room.lobby().tell_all(ChatLine{.text = round_title(cup, line_up.fixture.round) +
                                           " of the cup: " + kits.home.name + " against " + kits.away.name +
                                           "." + (away_kit.empty() ? "" : " " + away_kit)});
}

void leave_cup(Room& room) {
    if (!room.config().in_cup()) return;
    stop_if_playing(room);
    MatchControl& control = room.control();
    if (room.world().match.phase == Phase::Final) control.return_to_warm_up();
    control.set_fixture({});
    control.wear({});
    control.awaits_cup = false;
    Lobby& lobby = room.lobby();
    lobby.cup_caption.clear();
    // They were ready for a cup match.
    lobby.roster.clear_ready();
    for (const SeatHolder& holder : lobby.seating.benched_for_cup()) {
        const bool here = lobby.roster.is_connected(holder.member) &&
                          lobby.roster.at(holder.member).names.contains(holder.id);
        if (here) {
            lobby.seating.end_bench(holder);
        } else {
            lobby.seating.move(holder, std::nullopt);
        }
    }
}

bool follow_cup(Room& room, const StoredCup& stored, const Identities& identities) {
    if (!room.config().fixture) room.control().set_fixture(fixture_by_names(stored, room.config().kits));
    if (room.config().in_cup() && room.config().options.people_at_home) {
        room.lobby().report_on_match("Everyone plays on one team now, so the cup waits.");
        leave_cup(room);
    }
    if (!room.config().in_cup()) return false;
    if (is_lined_up(room, stored)) {
        LineUp{room, stored.cup, identities}.keep();
        return false;
    }
    stop_if_playing(room);
    room.control().awaits_cup = true;
    if (room.world().match.phase == Phase::Final) {
        // A series' score now includes this match.
        const FixtureId played = *room.config().fixture;
        if (played.cup == stored.id && played.number < fixtures_of(stored.cup).size())
            room.lobby().cup_caption = fixture_title(stored.cup, played.number);
        return false;
    }
    if (fixture_to_follow(room, stored)) return true;
    leave_cup(room);
    return false;
}

CupPeople people_for(const CupRequest& request, const Room& room) {
    const Lobby& lobby = room.lobby();
    CupPeople people;
    for (const auto& [id, member] : room.members()) {
        for (const auto& [seat, name] : member.names) {
            if (id == request.member && seat == request.seat) people.chosen = {name.person, name.given};
            if (member.connected) people.present.insert(name.person);
            if (member.connected && lobby.seating.wants_to_play(id, seat))
                people.entrants.push_back({name.person, name.given});
        }
    }
    std::ranges::stable_sort(people.entrants, std::greater{}, [&](const CupPlayer& player) {
        return std::pair{lobby.ratings.contains(player.person) ? lobby.ratings.at(player.person) : 0,
                         lobby.leaderboard.form(player.person)};
    });
    return people;
}

Cup cup_in_lobby(const Room& room, const StoredCup& stored, const Identities& identities) {
    Cup cup = stored.cup;
    if (!is_lined_up(room, stored)) cup.playing = fixture_to_follow(room, stored);
    // The lobby knows people by their names, so a team has them under those that they have tonight.
    std::map<PersonId, std::string> strangers;
    for (const auto& [id, member] : room.members()) {
        for (const auto& [seat, name] : member.names) {
            if (identities.contains(name.person)) strangers.emplace(identities.at(name.person), name.given);
        }
    }
    std::vector<CupPlayer*> absent;
    for (CupTeam& team : cup.teams) {
        for (CupPlayer& player : team.players) {
            const auto here = strangers.extract(player.person);
            if (here.empty()) {
                absent.push_back(&player);
            } else {
                player.name = here.mapped();
            }
        }
    }
    std::map<std::string, std::string> by_folded_name;
    for (const auto& [person, name] : strangers) by_folded_name.emplace(fold_case(name), name);
    for (CupPlayer* player : absent) {
        const auto namesake = by_folded_name.find(fold_case(player->name));
        if (namesake != by_folded_name.end()) *player = {player->person, namesake->second, true};
    }
    return cup;
}

std::string champion_in_words(const Cup& cup) {
    const auto champion = champion_of(cup);
    return champion ? "The cup goes to " + cup.teams[*champion].kit.name + "!" : "";
}

}  // namespace bankshot
