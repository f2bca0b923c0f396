#include "server/room/room.hpp"

#include <cassert>

#include "server/room/requests.hpp"

namespace bankshot {
namespace {

// What the parts must agree on, which none of them can see alone.
void check_invariants([[maybe_unused]] const Lobby& lobby) {
#ifndef NDEBUG
    for (const Slot slot : lobby.seating.taken()) {
        const Seat& seat = *lobby.seating.at(slot);
        assert(lobby.roster.at(seat.member).names.contains(seat.id));
        assert(seat.dropped_at || lobby.roster.at(seat.member).connected);
        assert(lobby.seating.find(seat.member, seat.id) == slot);
    }
    for (const SeatHolder& waiting : lobby.seating.queue()) {
        assert(lobby.roster.at(waiting.member).connected);
        assert(!lobby.seating.find(waiting.member, waiting.id));
    }
    assert(!lobby.seating.can_call_up());
    assert(!lobby.owner() || lobby.roster.is_connected(*lobby.owner()));
#endif
}

}  // namespace

Room::Room(const RoomConfig& config)
    : config_{std::make_unique<RoomConfig>(config)},
      match_{std::make_unique<RunningMatch>(*config_)},
      lobby_{std::make_unique<Lobby>(*config_, *match_)},
      control_{std::make_unique<MatchControl>(*config_, *match_, *lobby_)} {
    match_->record({}, view_of(*config_, *lobby_, *control_));
}

Events Room::tick() {
    // Who plays, on which rink and with what help, and whether the match is paused or about to start.
    lobby_->tick();
    control_->tick();

    const Phase before = world().match.phase;
    Events events = match_->play(lobby_->seating);
    const TeamList teams = team_list(*config_, *lobby_);
    match_->keep_score(events, names_on_ice(*lobby_), teams);
    lobby_->handicaps.count_play(world(), teams.people);
    if (world().match.phase != before) control_->change_phase(before);
    lobby_->next_match.tick();
    check_invariants(*lobby_);

    // Each client is sent what it has not had yet.
    match_->record(events, view_of(*config_, *lobby_, *control_));
    lobby_->sender.send(match_->feeds, seating(), outbox());
    match_->snapshots.send(world().tick, match_->feeds, seating(), outbox());
    return events;
}

bool Room::handle(MemberId id, const InputBatch& batch, double seconds_to_tick) {
    lobby_->roster.at(id).last_heard = lobby_->now();
    return match_->receive(id, batch, seconds_to_tick, lobby_->seating);
}

void Room::handle(MemberId id, const ClientMessage& message) {
    if (const Answer refusal = answer_request(message, {id, *match_, *lobby_, *control_}))
        lobby_->tell(id, Notice{*refusal});
}

PublicView Room::public_view() const {
    const MatchFeeds::Feed& feed = match_->feeds.feed(true);
    return {unpack(feed.snapshots.world()).value_or(World{}), feed.sheet, *feed.lobby};
}

}  // namespace bankshot
