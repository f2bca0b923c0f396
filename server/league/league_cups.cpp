// The part of League that runs the rooms' cups.
#include "server/league/cup_line_up.hpp"
#include "server/league/league.hpp"
#include "server/league/room_people.hpp"
#include "server/league/store.hpp"

namespace bankshot {
namespace {

using CupAction = CupRequest::Action;

bool lines_up(const CupRequest& request) {
    return request.action == CupAction::NextMatch || request.action == CupAction::MakeSingles ||
           request.action == CupAction::MakePairs;
}

// Someone who is here on two devices is entered once.
CupPeople after_merging(const CupPeople& people, Database& db, std::int64_t league) {
    CupPeople merged{.chosen = {resolve_person(db, people.chosen.person, league), people.chosen.name}};
    for (const CupPlayer& entrant : people.entrants) {
        const PersonId person = resolve_person(db, entrant.person, league);
        if (merged.present.insert(person).second) merged.entrants.push_back({person, entrant.name});
    }
    for (const PersonId person : people.present) merged.present.insert(resolve_person(db, person, league));
    return merged;
}

}  // namespace

void League::keep_cup(Room& room, Followed& followed) {
    const RoomRecord& record = followed.record;
    if (record.table.season.empty()) return;
    if (!followed.awaits_result && !followed.awaits_line_up &&
        follow_cup(room, record.cup, record.identities)) {
        followed.awaits_line_up = true;
        change_cup(room, followed, {CupAction::NextMatch}, std::nullopt);
    }
    // The lobby's view of a cup also depends on the room's names and on what it is lined up for.
    if (record.cup.id != 0) show(room, followed);
}

void League::note_request(ServedRoom& served, MemberId owner, const CupRequest& request) {
    Room& room = served.room;
    const Followed& followed = follow(served);
    const auto refuse = [&](const char* why) { room.lobby().tell(owner, Notice{why}); };
    if (request.action == CupAction::NextMatch && !room.between_matches())
        return refuse("A match is still being played.");
    if (lines_up(request) && room.config().options.people_at_home)
        return refuse("Everyone plays on one team here, against the bots. Turn that off for a cup.");
    if (request.action == CupAction::MakePairs && room.rules().match.team_size == 1)
        return refuse("The rules here are for one a side. Change that in Settings for a cup of pairs.");
    if (lines_up(request) && followed.awaits_result && room.config().options.spectator_delay_s > 0)
        return refuse("The stands have yet to see the end of the last match.");
    if (archive_.waiting() > max_waiting_jobs) return refuse("The server is busy. Try again in a moment.");
    change_cup(room, followed, request, owner);
}

void League::change_cup(const Room& room, const Followed& followed, const CupRequest& request,
                        std::optional<MemberId> owner) {
    const Place& place = followed.place;
    const auto refuse = [this, place, owner](const std::string& why) {
        hand_back(place, [owner, why](Room& still, Followed& its) {
            if (owner && still.members().contains(*owner)) still.lobby().tell(*owner, Notice{why});
            if (owner) return;
            its.awaits_line_up = false;
            still.lobby().report_on_match(why);
            leave_cup(still);
        });
    };
    const FixtureId in_play = room.between_matches() && !followed.awaits_result
                                  ? FixtureId{}
                                  : room.config().fixture.value_or(FixtureId{});
    const auto job = [this, place, request, owner, refuse, in_play, people = people_for(request, room),
                      everyone = people_in(room)](Database& db) {
        const std::int64_t league = open_league(db, place.scope, place.instance_key).id;
        const StoredCup before = cup_of_room(db, league, place.room);
        StoredCup stored = before;
        if (const auto refusal = apply_request(stored, request, after_merging(people, db, league)))
            return refuse(*refusal);
        if (before.playing() == in_play && stored.playing() != in_play)
            return refuse(
                "That would undo the cup match that is being played. Stop it first, or wait for its result.");
        save_cup(db, league, stored);
        const std::string news = champion_of(before.cup) ? "" : champion_in_words(stored.cup);
        hand_back(place, [request, owner, news, record = read_record(db, place, everyone)](Room& still,
                                                                                           Followed& its) {
            its.record = record;
            if (!owner) its.awaits_line_up = false;
            if (lines_up(request)) call_line_up(still, record.cup, record.identities);
            if (request.action == CupAction::Friendly) leave_cup(still);
            if (!news.empty()) still.lobby().tell_all(ChatLine{.text = news});
            show(still, its);
        });
        keep_room(db, place);
    };
    archive_.run(job, [refuse](const std::string& /*problem*/) {
        refuse("The server cannot keep a cup just now. Its log says why.");
    });
}

}  // namespace bankshot
