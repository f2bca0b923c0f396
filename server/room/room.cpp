#include "server/room/room.hpp"

#include <cassert>
#include <utility>

#include "server/room/requests.hpp"

namespace bankshot {
namespace {

constexpr Tick review_ticks = ticks_per_second / 10;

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
    const bool reviewing = needs_review();
    if (reviewing) control_->tick();

    const Phase before = world().match.phase;
    Events events = match_->play(lobby_->seating);
    const bool changed = reviewing || world().match.phase != before || seats_now() != reviewed_.seats;
    if (changed) reviewed_ = {seats_now(), names_on_ice(*lobby_), team_list(*config_, *lobby_)};
    match_->keep_score(events, reviewed_.names, reviewed_.teams);
    lobby_->handicaps.count_play(world(), reviewed_.teams.people);
    if (world().match.phase != before) control_->change_phase(before);
    lobby_->next_match.tick();
    check_invariants(*lobby_);

    // Each client is sent what it has not had yet.
    match_->record(events, changed ? std::optional{view_of(*config_, *lobby_, *control_)} : std::nullopt);
    lobby_->sender.send(match_->feeds, seating(), outbox());
    match_->snapshots.send(world().tick, match_->feeds, seating(), outbox());
    return events;
}

// In open play the lobby seldom changes, and on a full server each look at it misses the cache. So unless
// someone has asked, come or changed seats, it is reviewed ten times a second.
bool Room::needs_review() {
    return std::exchange(asked_, false) || world().match.phase != Phase::Live || world().match.paused ||
           world().tick % review_ticks == 0 || lobby_->sender.has_newcomer() ||
           seats_now() != reviewed_.seats;
}

Room::Seats Room::seats_now() const {
    Seats seats;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (const auto& seat = seating().at(slot))
            seats[slot] = {seat->member, seat->id, seat->steering(), seat->dropped_at.has_value()};
    }
    return seats;
}

bool Room::handle(MemberId id, const InputBatch& batch, double seconds_to_tick) {
    lobby_->roster.at(id).last_heard = lobby_->now();
    return match_->receive(id, batch, seconds_to_tick, lobby_->seating);
}

void Room::handle(MemberId id, const ClientMessage& message) {
    asked_ = true;
    if (const Answer refusal = answer_request(message, {id, *match_, *lobby_, *control_}))
        lobby_->tell(id, Notice{*refusal});
}

PublicView Room::public_view() const {
    const MatchFeeds::Feed& feed = match_->feeds.feed(true);
    return {unpack(feed.snapshots.world()).value_or(World{}), feed.sheet, *feed.lobby};
}

}  // namespace bankshot
