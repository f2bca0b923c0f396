#include <algorithm>
#include <utility>

#include "common/net/secrets.hpp"
#include "common/wire/text.hpp"
#include "server/room/room.hpp"

namespace bankshot {
namespace {

constexpr double kept_seconds = 120;  // at least, and then until the match is over
constexpr double barred_seconds = 120;

// Two games on one machine share a stored token, and the second must not take the first's seat.
constexpr double surely_present_seconds = 0.5;

}  // namespace

std::optional<DisconnectReason> Room::refusal(const Join& join, const std::string& address) const {
    if (const auto bar = barred_.find(address); bar != barred_.end() && now() < bar->second)
        return DisconnectReason::RecentlyKicked;
    // Those in the queue watch meanwhile.
    if (!stands_full() || (!join.seats.empty() && seating_.has_free_place())) return std::nullopt;
    return join.seats.empty() ? DisconnectReason::NoPlaceToWatch : DisconnectReason::NoPlaceToPlay;
}

MemberId Room::admit(PeerId peer, const std::string& address, const Join& join) {
    const MemberId id = ++last_member_;
    Member& member = members_[id];
    member.token = random_token();
    member.last_heard = now();
    if (join.open && members_.size() == 1) member.claim = ++claims_;
    if (join.seats.empty()) give_name(member, 0, join.name.empty() ? "Spectator" : join.name);
    connect(id, peer, address, join.seats);
    if (!join.seats.empty()) report(member.name() + " joined.");
    return id;
}

std::optional<MemberId> Room::readmit(PeerId peer, const std::string& address, const Join& join) {
    if (join.token.empty()) return std::nullopt;
    const auto found = std::ranges::find_if(
        members_, [&](const auto& entry) { return same_secret(entry.second.token, join.token); });
    if (found == members_.end()) return std::nullopt;
    auto& [id, member] = *found;
    if (member.link) {
        if (!join.reconnecting && seconds_between(member.last_heard, now()) < surely_present_seconds)
            return std::nullopt;
        ejected_.push_back(
            {member.link->peer, DisconnectReason::Replaced, explain(DisconnectReason::Replaced)});
    }
    for (const OwnSeat own : seating_.seats_of(id)) seating_.at(own.slot)->inputs = {};
    connect(id, peer, address, join.seats);
    if (member.playing) report(member.name() + " is back.");
    return id;
}

void Room::remove(MemberId id) {
    const Member member = std::move(members_.extract(id).mapped());
    for (const auto& [seat, name] : member.names) names_.erase(name.given);
    seating_.arrange(id, {}, world_);
    // Or he could slip out of every vote, and come straight back.
    if (vote_ && vote_->target == id) barred_[member.address] = after_seconds(now(), barred_seconds);
    if (member.playing) report(member.name() + " left.");
    take_stock();
}

void Room::drop(MemberId id) {
    Member& member = members_.at(id);
    // Of those in the stands only the owner is waited for, and not his stand-ins, who could pile up for ever.
    const bool standing_in = std::ranges::any_of(
        members_, [&](const auto& entry) { return entry.second.claim && entry.second.claim < member.claim; });
    if (!member.playing && (id != owner_ || standing_in)) return remove(id);
    member.link.reset();
    member.last_heard = now();
    seating_.leave_queue(id);
    if (member.playing) report(member.name() + " lost the connection.");
    take_stock();
}

void Room::kick(MemberId id, DisconnectReason cause, const std::string& reason) {
    Member& member = members_.at(id);
    tell(member, Dismissal{reason});
    if (member.link) ejected_.push_back({member.link->peer, cause, reason});
    if (cause == DisconnectReason::Kicked) barred_[member.address] = after_seconds(now(), barred_seconds);
    const std::string name = member.name();
    member.playing = false;
    remove(id);
    if (cause == DisconnectReason::Kicked || cause == DisconnectReason::Banned) report(name + " was kicked.");
}

void Room::make_owner(MemberId id) {
    members_.at(id).claim = -++claims_;
    take_stock();
}

std::vector<Ejected> Room::take_ejected() {
    return std::exchange(ejected_, {});
}

std::uint32_t Room::spectators() const {
    return static_cast<std::uint32_t>(std::ranges::count_if(
        members_, [](const auto& entry) { return entry.second.link && !entry.second.playing; }));
}

bool Room::anyone_connected() const {
    return std::ranges::any_of(members_, [](const auto& entry) { return entry.second.link.has_value(); });
}

void Room::connect(MemberId id, PeerId peer, const std::string& address, const std::vector<SeatWish>& seats) {
    Member& member = members_.at(id);
    member.link.emplace().peer = peer;
    member.address = address;
    Welcome welcome = config_.welcome;
    welcome.member = id;
    welcome.token = member.token;
    tell(member, welcome);
    set_seats(id, seats);
}

void Room::set_seats(MemberId id, std::vector<SeatWish> wishes) {
    Member& member = members_.at(id);
    for (auto entry = member.names.begin(); entry != member.names.end();) {
        const bool kept = wishes.empty() ? entry == member.names.begin()
                                         : std::ranges::count(wishes, entry->first, &SeatWish::seat) > 0;
        if (!kept) names_.erase(entry->second.given);
        entry = kept ? std::next(entry) : member.names.erase(entry);
    }
    for (SeatWish& wish : wishes)
        wish.name = give_name(member, wish.seat, wish.name.empty() ? "Player" : wish.name);
    if (const auto refusal = seating_.arrange(id, wishes, world_)) tell(member, Notice{*refusal});
    take_stock();
}

const std::string& Room::give_name(Member& member, SeatId seat, const std::string& wished) {
    Member::Name& name = member.names[seat];
    if (name.wished == wished) return name.given;
    names_.erase(name.given);
    name = {wished, wished};
    for (int number = 2; !names_.insert(name.given).second; ++number) {
        const std::string suffix = " " + std::to_string(number);
        const TextLimit stem_limit{name_limit.characters - suffix.size(), name_limit.bytes - suffix.size()};
        name.given = *clean_text(std::string{clip_text(wished, stem_limit)} + suffix, name_limit);
    }
    return name.given;
}

// Whatever follows from a change in who is here, or who sits where.
void Room::take_stock() {
    std::vector<MemberId> dropped_in_queue;
    for (const SeatHolder& waiting : seating_.queue()) {
        if (!members_.at(waiting.member).link) dropped_in_queue.push_back(waiting.member);
    }
    for (const MemberId id : dropped_in_queue) seating_.leave_queue(id);
    seating_.call_up(world_);

    for (auto& [id, member] : members_) member.playing = false;
    for (const Slot slot : seating_.taken()) {
        Member& member = members_.at(seating_.at(slot)->member);
        member.playing = true;
        // Only by playing, or by opening the room: a passing spectator must not be able to stop a match.
        if (!member.claim) member.claim = ++claims_;
    }
    // The next in line stands in for an owner who has dropped.
    std::optional<MemberId> owner;
    for (const auto& [id, member] : members_) {
        if (member.link && member.claim && (!owner || member.claim < members_.at(*owner).claim)) owner = id;
    }
    // A pause does not outlast the one who asked for it.
    if (std::exchange(owner_, owner) != owner && pause_ == Pause::ByOwner) set_paused(false);
    ++edition_;
}

void Room::release_dropped() {
    const auto over = [this](const auto& entry) { return entry.second <= now(); };
    std::erase_if(barred_, over);
    std::erase_if(next_vote_, over);
    if (!between_matches()) return;
    for (auto next = members_.begin(); next != members_.end();) {
        const auto& [id, member] = *next++;
        if (!member.link && seconds_between(member.last_heard, now()) > kept_seconds) remove(id);
    }
}

bool Room::stands_full() const {
    return spectators() >=
           std::min(config_.max_spectators, config_.options.max_spectators.value_or(UINT32_MAX));
}

}  // namespace bankshot
