#include <algorithm>

#include "server/room/room.hpp"

namespace bankshot {
namespace {

constexpr double kept_seconds = 120;  // at least, and then until the match is over

// Two games on one machine share a stored token, and the second must not take the first's seat.
constexpr double surely_present_seconds = 0.5;

}  // namespace

std::optional<DisconnectReason> Room::refusal(const Join& join, const std::string& address) const {
    if (roster_.is_barred(address, now())) return DisconnectReason::RecentlyKicked;
    // Those in the queue watch meanwhile.
    if (!stands_full() || (!join.seats.empty() && seating_.has_free_place())) return std::nullopt;
    return join.seats.empty() ? DisconnectReason::NoPlaceToWatch : DisconnectReason::NoPlaceToPlay;
}

MemberId Room::admit(const PeerInfo& peer, const Join& join) {
    const MemberId id = roster_.add(join.name);
    roster_.at(id).last_heard = now();
    if (join.open && members().size() == 1) ownership_.enrol(id);
    connect(id, peer, join.seats);
    if (!join.seats.empty()) report(roster_.at(id).name() + " joined.");
    return id;
}

std::optional<MemberId> Room::readmit(const PeerInfo& peer, const Join& join) {
    const auto id = roster_.find_by_token(join.token);
    if (!id) return std::nullopt;
    const Member& member = roster_.at(*id);
    if (member.connected) {
        if (!join.reconnecting && seconds_between(member.last_heard, now()) < surely_present_seconds)
            return std::nullopt;
        outbox_.eject({member.peer.id, DisconnectReason::Replaced, explain(DisconnectReason::Replaced)});
    }
    for (const OwnSeat own : seating_.seats_of(*id)) seating_.at(own.slot)->inputs = {};
    connect(*id, peer, join.seats);
    if (seating_.plays(*id)) report(member.name() + " is back.");
    return id;
}

void Room::remove(MemberId id) {
    const bool played = seating_.plays(id);
    const std::string name = roster_.at(id).name();
    erase_member(id);
    if (played) report(name + " left.");
}

void Room::drop(MemberId id) {
    // Of those in the stands only the owner is waited for, and not his stand-ins, who could pile up for ever.
    if (!seating_.plays(id) && !ownership_.is_first(id)) return remove(id);
    Member& member = roster_.at(id);
    member.connected = false;
    member.last_heard = now();
    lobby_sender_.remove(id);
    snapshot_sender_.remove(id);
    if (seating_.plays(id)) report(member.name() + " lost the connection.");
    fill_free_seats();
}

void Room::kick(MemberId id, DisconnectReason cause, const std::string& reason) {
    const Member member = roster_.at(id);
    tell(id, Dismissal{reason});
    if (member.connected) outbox_.eject({member.peer.id, cause, reason});
    if (cause == DisconnectReason::Kicked) roster_.bar(id, now());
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
    lobby_sender_.add(id, peer.id);
    snapshot_sender_.add(id, peer);
    Welcome welcome = config_.welcome;
    welcome.member = id;
    welcome.token = member.token;
    tell(id, welcome);
    set_seats(id, seats);
}

void Room::set_seats(MemberId id, const std::vector<SeatWish>& wishes) {
    roster_.name_seats(id, wishes);
    if (const auto refusal = seating_.arrange(id, wishes, world_)) tell(id, Notice{*refusal});
    fill_free_seats();
}

// Follows any change in who is here, or who sits where.
void Room::fill_free_seats() {
    seating_.leave_queue([this](MemberId id) { return !roster_.at(id).connected; });
    seating_.call_up(world_);
    // Only by playing, or by opening the room: a passing spectator must not be able to stop a match.
    for (const Slot slot : seating_.taken()) ownership_.enrol(seating_.at(slot)->member);
}

void Room::erase_member(MemberId id) {
    if (vote_.is_against(id)) {
        // Or he could slip out of every vote, and come straight back.
        roster_.bar(id, now());
        vote_.cancel();
    }
    seating_.arrange(id, {}, world_);
    ownership_.remove(id);
    pause_.remove(id);
    chat_.remove(id);
    lobby_sender_.remove(id);
    snapshot_sender_.remove(id);
    roster_.remove(id);
    fill_free_seats();
}

void Room::release_dropped() {
    if (!between_matches()) return;
    for (auto next = members().begin(); next != members().end();) {
        const auto& [id, member] = *next++;
        if (!member.connected && seconds_between(member.last_heard, now()) > kept_seconds) remove(id);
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
