#include "server/room/roster.hpp"

#include <algorithm>
#include <unordered_set>

#include "common/net/secrets.hpp"
#include "common/wire/text.hpp"
#include "server/room/names.hpp"

namespace bankshot {
namespace {

// Long enough to cool off, and short enough that a neighbour at the same address misses little.
constexpr double barred_seconds = 120;

// More than come and go in an evening, and few enough that a room may stay open for months.
constexpr std::size_t max_departed = 256;

// Two games on one machine share a stored token and a key, and the second must not take the first's seat.
// With only the key it waits longer, because that first game may have only just joined over a slow link.
constexpr double silent_seconds_for_token = 0.5;
constexpr double silent_seconds_for_key = 2;

constexpr const char* watching_suffix = " (watching)";

std::string first_name_in(const Join& join) {
    if (join.seats.empty()) return join.name.empty() ? "Spectator" : join.name;
    return join.seats.front().name.empty() ? "Player" : join.seats.front().name;
}

}  // namespace

MemberId Roster::add(const PeerInfo& peer, const Join& join) {
    const auto before = std::ranges::find(departed_, peer.key, &Departed::person);
    const bool returning = before != departed_.end();
    const MemberId id = returning ? before->id : ++last_id_;
    if (returning) departed_.erase(before);

    Member& member = members_[id] = {.peer = peer, .returning = returning, .token = random_token()};
    const bool second_tab = join.if_here != IfHere::PlayBeside && !twins(peer.key, id).empty();
    give_name(member, join.seats.empty() ? 0 : join.seats.front().seat,
              second_tab ? with_suffix(first_name_in(join), watching_suffix) : first_name_in(join));
    return id;
}

std::optional<MemberId> Roster::remove(MemberId id) {
    departed_.push_back({id, members_.extract(id).mapped().peer.key});
    if (departed_.size() <= max_departed) return std::nullopt;
    const MemberId forgotten = departed_.front().id;
    departed_.pop_front();
    return forgotten;
}

void Roster::restore(MemberId id, Member member) {
    members_[id] = std::move(member);
    last_id_ = std::max(last_id_, id);
}

void Roster::restore(const Departed& one) {
    departed_.push_back(one);
    last_id_ = std::max(last_id_, one.id);
}

void Roster::name_seats(MemberId id, std::span<const SeatWish> wishes, std::bitset<max_seats> kept) {
    Member& member = at(id);
    for (const SeatWish& wish : wishes) kept.set(wish.seat);
    if (kept.none()) kept.set(member.names.begin()->first);
    std::erase_if(member.names, [&](const auto& entry) { return !kept[entry.first]; });
    for (const SeatWish& wish : wishes) {
        give_name(member, wish.seat, wish.name.empty() ? "Player" : wish.name);
        member.names[wish.seat].number = wish.number;
    }
}

std::vector<MemberId> Roster::twins(PersonId key, MemberId but) const {
    std::vector<MemberId> found;
    for (const auto& [id, member] : members_) {
        if (member.peer.key == key && id != but) found.push_back(id);
    }
    return found;
}

void Roster::step_aside(MemberId id) {
    Member& member = at(id);
    for (auto& [seat, name] : member.names) {
        if (name.person != companion_of(member.peer.key, seat)) continue;
        name.person = unused_person(member, seat);
        give_name(member, seat, with_suffix(name.wished, watching_suffix));
    }
}

void Roster::step_in(MemberId id) {
    for (auto& [seat, name] : at(id).names) name = {};
}

void Roster::clear_ready() {
    for (auto& [id, member] : members_) member.ready = false;
}

void Roster::bar(MemberId id, Time now) {
    barred_.add(at(id).subject(), now, after_seconds(now, barred_seconds));
}

bool Roster::is_barred(const PeerInfo& peer, Time now) const {
    const bool known = std::ranges::count(departed_, peer.key, &Departed::person) > 0;
    return barred_.covers({peer.key, peer.address, known}, now).has_value();
}

std::optional<MemberId> Roster::find_earlier_self(const PeerInfo& peer, const Join& join, Time now) const {
    std::optional<MemberId> by_key;
    for (const auto& [id, member] : members_) {
        const auto gone = [&, &member = member](double seconds) {
            return !member.connected || seconds_between(member.last_heard, now) >= seconds;
        };
        if (same_secret(member.token, join.token) && (join.reconnecting || gone(silent_seconds_for_token)))
            return id;
        if (!by_key && member.peer.key == peer.key && gone(silent_seconds_for_key)) by_key = id;
    }
    return by_key;
}

const std::string& Roster::name_of(MemberId id, SeatId seat) const {
    const Member& member = at(id);
    const auto name = member.names.find(seat);
    return name != member.names.end() ? name->second.given : member.name();
}

void Roster::give_name(Member& member, SeatId seat, const std::string& wished) {
    Member::Name& name = member.names[seat];
    if (name.wished == wished) return;
    name.given.clear();
    std::unordered_set<std::string> taken;
    for (const auto& [id, other] : members_) {
        for (const auto& [other_seat, others] : other.names) taken.insert(look_of(others.given));
    }
    name.wished = wished;
    name.given = distinct_name(wished, taken);
    if (name.person == no_person) name.person = unused_person(member, seat);
}

// A second game with the same key plays as further people, so that no line of a scoresheet is played twice.
PersonId Roster::unused_person(const Member& member, SeatId seat) const {
    std::unordered_set<PersonId> present;
    for (const auto& [id, other] : members_) {
        for (const auto& [other_seat, others] : other.names) present.insert(others.person);
    }
    for (std::uint32_t number = seat;; number += max_seats) {
        const PersonId person = companion_of(member.peer.key, number);
        if (!present.contains(person)) return person;
    }
}

}  // namespace bankshot
