#include "server/room/ownership.hpp"

#include <algorithm>

namespace bankshot {
namespace {

// Time to change machines or to fetch a charger. After that the room has moved on.
constexpr double claim_seconds = 600;

}  // namespace

void Ownership::enrol(MemberId id) {
    if (std::ranges::find(line_, id) == line_.end()) line_.push_back(id);
}

void Ownership::put_first(MemberId id) {
    remove(id);
    line_.insert(line_.begin(), id);
}

void Ownership::put_before(MemberId id, MemberId giver) {
    if (!is_ahead_of(id, giver)) {
        remove(id);
        line_.insert(std::ranges::find(line_, giver), id);
    }
    set_absent(id, false);
}

void Ownership::remove(MemberId id) {
    std::erase(line_, id);
    absent_.erase(id);
    departures_.erase(id);
}

void Ownership::note_departure(MemberId id, Time now) {
    if (!is_first(id)) return remove(id);
    departures_[id] = now;
}

void Ownership::forget_departed(const Roster& roster, Time now) {
    std::erase_if(departures_, [&](const auto& entry) { return roster.members().contains(entry.first); });
    for (auto next = departures_.begin(); next != departures_.end();) {
        const auto [id, left] = *next++;
        if (seconds_between(left, now) > claim_seconds) remove(id);
    }
}

void Ownership::set_absent(MemberId id, bool absent) {
    if (absent) {
        absent_.insert(id);
    } else {
        absent_.erase(id);
    }
}

void Ownership::note_waiting(bool waiting, const Roster& roster, Time now) {
    waiting_since_ = waiting ? std::optional{waiting_since_.value_or(now)} : std::nullopt;
    // Sitting still while nobody needs him costs him nothing.
    if (!waiting || seconds_between(*waiting_since_, now) < absent_owner_seconds) return;
    // Those who stand in may have walked away with him.
    for (auto id = owner(roster); id && has_stand_in(*id, roster); id = owner(roster)) {
        if (seconds_between(roster.at(*id).last_active, now) < absent_owner_seconds) return;
        absent_.insert(*id);
    }
}

std::optional<MemberId> Ownership::owner(const Roster& roster) const {
    std::optional<MemberId> first_connected;
    for (const MemberId id : line_) {
        if (!roster.is_connected(id)) continue;
        if (!absent_.contains(id)) return id;
        if (!first_connected) first_connected = id;
    }
    return first_connected;
}

bool Ownership::is_ahead_of(MemberId id, MemberId other) const {
    return std::ranges::find(line_, id) < std::ranges::find(line_, other);
}

bool Ownership::has_stand_in(MemberId id, const Roster& roster) const {
    return std::ranges::any_of(line_, [&](MemberId other) {
        return other != id && roster.is_connected(other) && !absent_.contains(other);
    });
}

}  // namespace bankshot
