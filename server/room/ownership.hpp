#pragma once

#include <optional>
#include <set>
#include <vector>

#include "server/room/roster.hpp"

namespace bankshot {

// An owner who keeps others waiting for this long, and touches nothing, has walked away. With a countdown it
// leaves anyone who is there a match within two minutes.
inline constexpr double absent_owner_seconds = 90;

// The line of succession to a room. The owner is never stored: he is the first in line who is here, so the
// next one stands in while he is gone or has walked away, and he has the room again when he is back.
class Ownership {
public:
    // At the back, unless he is in line already.
    void enrol(MemberId id);
    void put_first(MemberId id);
    // A stand-in can give only his own place.
    void put_before(MemberId id, MemberId giver);
    void remove(MemberId id);
    // He has left the room, but keeps his place for a while if he is the first.
    void note_departure(MemberId id, Time now);
    void forget_departed(const Roster& roster, Time now);

    // Someone who is connected but not at his controls is passed over, unless nobody else is left.
    void set_absent(MemberId id, bool absent);
    // Call once per tick, with whether the room is waiting for its owner. It finds out who is absent.
    void note_waiting(bool waiting, const Roster& roster, Time now);

    [[nodiscard]] std::optional<MemberId> owner(const Roster& roster) const;
    [[nodiscard]] bool is_first(MemberId id) const { return !line_.empty() && line_.front() == id; }
    [[nodiscard]] bool is_ahead_of(MemberId id, MemberId other) const;
    [[nodiscard]] const std::vector<MemberId>& line() const { return line_; }

private:
    [[nodiscard]] bool has_stand_in(MemberId id, const Roster& roster) const;

    std::vector<MemberId> line_;
    std::set<MemberId> absent_;
    std::map<MemberId, Time> departures_;
    std::optional<Time> waiting_since_;
};

}  // namespace bankshot
