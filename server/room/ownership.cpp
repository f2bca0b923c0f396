#include "server/room/ownership.hpp"

#include <algorithm>

namespace bankshot {

void Ownership::enrol(MemberId id) {
    if (std::ranges::find(line_, id) == line_.end()) line_.push_back(id);
}

void Ownership::put_first(MemberId id) {
    remove(id);
    line_.insert(line_.begin(), id);
}

std::optional<MemberId> Ownership::owner(const Roster& roster) const {
    for (const MemberId id : line_) {
        if (roster.at(id).connected) return id;
    }
    return std::nullopt;
}

}  // namespace bankshot
