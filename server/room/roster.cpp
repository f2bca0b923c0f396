#include "server/room/roster.hpp"

#include <algorithm>
#include <unordered_set>

#include "common/net/secrets.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

// Long enough to cool off, and short enough that a neighbour at the same address misses little.
constexpr double barred_seconds = 120;

}  // namespace

MemberId Roster::add(const std::string& name) {
    Member& member = members_[++last_id_];
    member.token = random_token();
    give_name(member, 0, name.empty() ? "Spectator" : name);
    return last_id_;
}

void Roster::name_seats(MemberId id, std::span<const SeatWish> wishes) {
    Member& member = at(id);
    const SeatId first = member.names.begin()->first;
    std::erase_if(member.names, [&](const auto& entry) {
        return wishes.empty() ? entry.first != first
                              : std::ranges::count(wishes, entry.first, &SeatWish::seat) == 0;
    });
    for (const SeatWish& wish : wishes)
        give_name(member, wish.seat, wish.name.empty() ? "Player" : wish.name);
}

void Roster::clear_ready() {
    for (auto& [id, member] : members_) member.ready = false;
}

void Roster::bar(MemberId id, Time now) {
    std::erase_if(barred_, [now](const auto& entry) { return entry.second <= now; });
    barred_[at(id).peer.address] = after_seconds(now, barred_seconds);
}

bool Roster::is_barred(const std::string& address, Time now) const {
    const auto bar = barred_.find(address);
    return bar != barred_.end() && now < bar->second;
}

std::optional<MemberId> Roster::find_by_token(const std::string& token) const {
    if (token.empty()) return std::nullopt;
    for (const auto& [id, member] : members_) {
        if (same_secret(member.token, token)) return id;
    }
    return std::nullopt;
}

const std::string& Roster::name_of(MemberId id, SeatId seat) const {
    const Member& member = at(id);
    const auto name = member.names.find(seat);
    return name != member.names.end() ? name->second.given : member.name();
}

void Roster::give_name(Member& member, SeatId seat, const std::string& wished) {
    if (member.names[seat].wished == wished) return;
    member.names.erase(seat);
    std::unordered_set<std::string_view> taken;
    for (const auto& [id, other] : members_) {
        for (const auto& [other_seat, name] : other.names) taken.insert(name.given);
    }
    std::string given = wished;
    for (int number = 2; taken.contains(given); ++number) {
        const std::string suffix = " " + std::to_string(number);
        const TextLimit stem_limit{name_limit.characters - suffix.size(), name_limit.bytes - suffix.size()};
        given = *clean_text(std::string{clip_text(wished, stem_limit)} + suffix, name_limit);
    }
    member.names[seat] = {wished, given};
}

}  // namespace bankshot
