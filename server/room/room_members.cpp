#include <algorithm>

#include "server/room/room.hpp"

namespace bankshot {
namespace {

// A seat is kept this long at least, and then until the match is over.
constexpr double kept_seconds = 120;
// Unless someone is waiting for it. This is time enough to restart a game or a router.
constexpr double kept_from_queue_seconds = 60;
// A reserved seat is not kept for ever either, in case the owner has forgotten it.
constexpr double reserved_seconds = 1800;

}  // namespace

std::optional<DisconnectReason> Room::refusal(const PeerInfo& peer, const Join& join) const {
    if (peer.hosts) return std::nullopt;
    if (roster_.is_barred(peer, join, now())) return DisconnectReason::RecentlyKicked;
    // Those in the queue watch meanwhile.
    if (!stands_full() || (!join.seats.empty() && seating_.has_free_place())) return std::nullopt;
    return join.seats.empty() ? DisconnectReason::NoPlaceToWatch : DisconnectReason::NoPlaceToPlay;
}

MemberId Room::admit(const PeerInfo& peer, const Join& join) {
    const MemberId id = roster_.add(peer, join);
    if (peer.hosts || (join.open && members().size() == 1)) ownership_.put_first(id);
    connect(id, peer, join.seats);
    note_activity(id);
    if (!join.seats.empty()) report_on_match(roster_.at(id).name() + " joined.");
    return id;
}

std::optional<MemberId> Room::readmit(const PeerInfo& peer, const Join& join) {
    const auto id = roster_.find_earlier_self(peer, join, now());
    if (!id) return std::nullopt;
    const Member& member = roster_.at(*id);
    if (member.connected)
        outbox_.eject({member.peer.id, DisconnectReason::Replaced, explain(DisconnectReason::Replaced)});
    for (const OwnSeat own : seating_.seats_of(*id)) {
        Seat& seat = *seating_.at(own.slot);
        seat.inputs = {};
        // A game that has just been started may not know yet who else was playing at it.
        seat.dropped_at = join.reconnecting ? std::nullopt : std::optional{now()};
        if (!join.reconnecting) seat.idle.restart();
    }
    if (!join.reconnecting) note_activity(*id);
    // He stays who he was, even if the token was all that he showed.
    PeerInfo again = peer;
    if (member.peer.key != no_person) again.key = member.peer.key;
    connect(*id, again, join.seats);
    if (seating_.plays(*id)) report_on_match(member.name() + " is back.");
    return id;
}

void Room::remove(MemberId id) {
    const bool played = seating_.plays(id);
    const std::string name = roster_.at(id).name();
    erase_member(id);
    if (played) report_on_match(name + " left.");
}

void Room::drop(MemberId id) {
    // Of those in the stands only the owner is waited for, and not his stand-ins, who could pile up for ever.
    if (!seating_.plays(id) && !ownership_.is_first(id)) return remove(id);
    Member& member = roster_.at(id);
    member.connected = false;
    member.last_heard = now();
    for (const OwnSeat own : seating_.seats_of(id)) {
        std::optional<Time>& dropped_at = seating_.at(own.slot)->dropped_at;
        dropped_at = dropped_at.value_or(now());
    }
    lobby_sender_.remove(id);
    snapshot_sender_.remove(id);
    if (seating_.plays(id)) report_on_match(member.name() + " lost the connection.");
    fill_free_seats();
}

void Room::kick(MemberId id, DisconnectReason cause, const std::string& reason) {
    const Member member = roster_.at(id);
    tell(id, Dismissal{reason});
    if (member.connected) outbox_.eject({member.peer.id, cause, reason});
    if (cause == DisconnectReason::Kicked) roster_.bar(id, now());
    ownership_.remove(id);
    erase_member(id);
    if (cause == DisconnectReason::Kicked || cause == DisconnectReason::Banned)
        report(member.name() + " was kicked.");
}

std::uint32_t Room::spectators() const {
    return static_cast<std::uint32_t>(std::ranges::count_if(members(), [this](const auto& entry) {
        return entry.second.connected && !seating_.plays(entry.first);
    }));
}

bool Room::anyone_connected() const {
    return std::ranges::any_of(members(), [](const auto& entry) { return entry.second.connected; });
}

void Room::connect(MemberId id, const PeerInfo& peer, const std::vector<SeatWish>& seats) {
    Member& member = roster_.at(id);
    member.peer = peer;
    member.connected = true;
    member.last_heard = now();
    lobby_sender_.add(id, peer);
    snapshot_sender_.add(id, peer);
    Welcome welcome = config_.welcome;
    welcome.member = id;
    welcome.token = member.token;
    tell(id, welcome);
    set_seats(id, seats);
}

void Room::set_seats(MemberId id, const std::vector<SeatWish>& wishes) {
    if (const auto refusal = seating_.arrange(id, wishes, world_)) tell(id, Notice{*refusal});
    // Only by coming to play, or by opening the room: a passing spectator must not be able to stop a match.
    if (!wishes.empty()) ownership_.enrol(id);
    std::bitset<max_seats> seated;
    for (const OwnSeat own : seating_.seats_of(id)) seated.set(own.seat);
    roster_.name_seats(id, wishes, seated);
    for (const auto& [seat, name] : roster_.at(id).names) leaderboard_.rename(name.person, name.given);
    fill_free_seats();
}

// Follows any change in who is here, or who sits where.
void Room::fill_free_seats() {
    seating_.leave_queue([this](MemberId id) { return !roster_.at(id).connected; });
    seating_.call_up(world_);
}

void Room::note_activity(MemberId id) {
    roster_.at(id).last_active = now();
    ownership_.set_absent(id, false);
}

void Room::erase_member(MemberId id) {
    if (vote_.is_against(id)) {
        // Or he could slip out of every vote, and come straight back.
        roster_.bar(id, now());
        vote_.cancel();
    }
    seating_.arrange(id, {}, world_);
    // Anyone could come back under a guest's name.
    roster_.at(id).peer.key != no_person ? ownership_.note_departure(id, now()) : ownership_.remove(id);
    pause_.remove(id);
    chat_.remove(id);
    lobby_sender_.remove(id);
    snapshot_sender_.remove(id);
    if (const auto forgotten = roster_.remove(id)) {
        seating_.forget(*forgotten);
        ownership_.remove(*forgotten);
    }
    fill_free_seats();
}

void Room::release_dropped() {
    ownership_.forget_departed(roster_, now());
    while (const auto slot = seating_.wanted_kept_seat(after_seconds(now(), -kept_from_queue_seconds))) {
        const Seat& seat = *seating_.at(*slot);
        report_on_match(roster_.name_of(seat.member, seat.id) +
                        " has not come back, and makes way for the queue.");
        seating_.unseat(*slot);
        fill_free_seats();
    }
    if (!between_matches()) return;
    for (const Slot slot : seating_.taken()) {
        const Seat& seat = *seating_.at(slot);
        if (seat.dropped_at &&
            seconds_between(*seat.dropped_at, now()) > (seat.reserved ? reserved_seconds : kept_seconds))
            seating_.unseat(slot);
    }
    fill_free_seats();
    for (auto next = members().begin(); next != members().end();) {
        const auto& [id, member] = *next++;
        if (!member.connected && !seating_.plays(id) &&
            seconds_between(member.last_heard, now()) > kept_seconds)
            remove(id);
    }
}

bool Room::stands_full() const {
    return spectators() >=
           std::min(config_.max_spectators, config_.options.max_spectators.value_or(UINT32_MAX));
}

std::set<MemberId> Room::connected_players() const {
    std::set<MemberId> players;
    for (const Slot slot : seating_.taken()) {
        if (const MemberId id = seating_.at(slot)->member; roster_.at(id).connected) players.insert(id);
    }
    return players;
}

}  // namespace bankshot
