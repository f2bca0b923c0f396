#include <algorithm>
#include <cmath>
#include <utility>

#include "common/wire/scoresheet.hpp"
#include "server/room/room.hpp"

namespace bankshot {
namespace {

constexpr int spectator_snapshot_rate = 30;
constexpr std::int32_t ping_ticks = to_ticks(2);

// Players get news at once. The stands get it this many at a time, so a crowd coming in costs little.
constexpr std::size_t spectators_told_per_tick = 8;

int whole_seconds(std::int32_t ticks) {
    return (ticks + ticks_per_second - 1) / ticks_per_second;
}

}  // namespace

void Room::send_news() {
    const auto round = static_cast<std::int64_t>(1 + members_.size() / spectators_told_per_tick);
    for (auto& [id, member] : members_) {
        if (!member.link) continue;
        const std::optional<RoomState>& told = member.link->room;
        const bool urgent = member.playing || !told || !told->own_seats.empty();
        if (member.link->edition != edition_ && (urgent || (age_ + id) % round == 0)) tell_news(id, member);
        send_match(member);
    }
    if (age_ % ping_ticks == 0) send_pings();
}

void Room::gather_news() {
    news_ = {edition_,
             {.spectators = spectators(),
              .owner_member = owner_,
              .options = config_.options,
              .pause = pause_,
              .pause_seconds = whole_seconds(pause_ticks_)},
             {.queue_length = static_cast<std::uint32_t>(seating_.queue().size())},
             tonight_.standings()};
    for (const Slot slot : seating_.taken()) {
        const Seat& seat = *seating_.at(slot);
        const Member& member = members_.at(seat.member);
        news_.room.players.push_back(
            {slot, seat.name, member.ready, seat.away || !seat.inputs.alive(), seat.member, !member.link});
    }
    if (vote_ && members_.contains(vote_->target)) {
        news_.room.vote = {vote_->target, members_.at(vote_->target).name(), vote_->count(true),
                           vote_->needed(), whole_seconds(to_ticks(seconds_between(now(), vote_->closes)))};
    }

    Stands& stands = news_.stands;
    const auto has_room = [&] { return stands.queue.size() + stands.spectators.size() < max_listed_names; };
    for (const SeatHolder& waiting : seating_.queue()) {
        if (has_room()) stands.queue.push_back({waiting.member, waiting.name});
    }
    for (const auto& [id, member] : members_) {
        if (has_room() && member.link && !member.playing && !seating_.queue_place(id))
            stands.spectators.push_back({id, member.name()});
    }
}

void Room::tell_news(MemberId id, Member& member) {
    if (news_.edition != edition_) gather_news();
    RoomState room = news_.room;
    room.own_seats = seating_.seats_of(id);
    room.owner = id == owner_;
    room.queue_place = seating_.queue_place(id);
    if (room.vote) room.vote->may_vote = vote_->ballots.contains(id) && !vote_->ballots.at(id);
    std::int32_t idle_ticks = 0;
    for (const OwnSeat own : room.own_seats)
        idle_ticks = std::max(idle_ticks, seating_.at(own.slot)->idle_ticks);
    if (idle_ticks > idle_warning_ticks())
        room.idle_seconds_left = config_.idle_seconds - idle_ticks / ticks_per_second;

    MemberLink& link = *member.link;
    const bool first = !link.room;
    const auto update = [&](auto& told, const auto& news) {
        if (first || told != news) tell(member, news);
        told = news;
    };
    link.edition = edition_;
    if (std::exchange(link.rules_edition, rules_edition_) != rules_edition_) tell(member, config_.rules);
    update(link.stands, news_.stands);
    update(link.standings, news_.standings);
    update(link.room, room);
}

void Room::send_pings() {
    Pings pings;
    for (const Slot slot : seating_.taken()) {
        if (const auto& link = members_.at(seating_.at(slot)->member).link) {
            const double ms = std::round(transport_.stats(link->peer).round_trip_s * 1000);
            pings.ms[slot] = static_cast<std::uint16_t>(std::clamp(ms, 1.0, double{UINT16_MAX}));
        }
    }
    const Bytes bytes = encode(pings);
    for (const auto& [id, member] : members_) {
        if (member.link) transport_.send(member.link->peer, Channel::Control, bytes);
    }
}

void Room::send_match(Member& member) {
    MemberLink& link = *member.link;
    const bool late = !member.playing && config_.options.spectator_delay_s > 0;
    Coverage::Feed& feed = coverage_.feed(late);
    if (std::exchange(link.late, late) != late) {
        link.snapshot_ack.reset();
        for (Bytes& change : encode_changes({}, feed.sheet)) tell(member, ScoresheetPart{std::move(change)});
    } else {
        for (const Bytes& change : feed.sheet_changes) tell(member, ScoresheetPart{change});
    }

    const int rate =
        member.playing ? config_.snapshot_rate : std::min(config_.snapshot_rate, spectator_snapshot_rate);
    if (!link.pacer.due(world_.tick, rate)) return;
    const Bytes& shared = feed.snapshots.snapshot(link.snapshot_ack);
    if (!member.playing) return transport_.send(link.peer, Channel::Snapshots, shared);
    own_snapshot_ = shared;
    append_input_report(own_snapshot_, world_.tick, link.arrivals.take_report());
    transport_.send(link.peer, Channel::Snapshots, own_snapshot_);
}

void Room::tell(const Member& member, const ServerMessage& message) {
    if (member.link) transport_.send(member.link->peer, Channel::Control, encode(message));
}

void Room::tell_all(const ChatLine& line) {
    for (const auto& [id, member] : members_) tell(member, line);
}

// Someone who keeps coming and going must not flood the others.
void Room::report(const std::string& text) {
    if (reports_.take(room_chat_rate, now())) tell_all({.kind = ChatKind::News, .text = text});
}

}  // namespace bankshot
