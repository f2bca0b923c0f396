#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "common/replay/replay.hpp"

namespace bankshot {

inline const std::filesystem::path fixture = std::filesystem::path{BANKSHOT_FIXTURES} / "format-1.bankshot";

inline Bytes bytes_of(const std::filesystem::path& file) {
    std::ifstream stream{file, std::ios::binary};
    return {std::istreambuf_iterator<char>{stream}, {}};
}

inline double worst_gap(const World& a, const World& b) {
    double gap =
        std::max(distance(a.puck.position, b.puck.position), std::abs(a.puck.height - b.puck.height));
    for (Slot slot = 0; slot < slot_count; ++slot)
        gap = std::max(gap, distance(a.skaters[slot].position, b.skaters[slot].position));
    for (const Team team : both_teams)
        gap = std::max(gap, distance(a.goalies[team].position, b.goalies[team].position));
    return gap;
}

}  // namespace bankshot
