#pragma once

#include <optional>
#include <vector>

#include "server/room/roster.hpp"

namespace bankshot {

// The line of succession to a room. The owner is never stored: he is the first in line who is connected, so
// the next one stands in while he is gone, and he has the room again when he is back.
class Ownership {
public:
    // At the back, unless he is in line already.
    void enrol(MemberId id);
    void put_first(MemberId id);
    void remove(MemberId id) { std::erase(line_, id); }

    [[nodiscard]] std::optional<MemberId> owner(const Roster& roster) const;
    [[nodiscard]] bool is_first(MemberId id) const { return !line_.empty() && line_.front() == id; }

private:
    std::vector<MemberId> line_;
};

}  // namespace bankshot
