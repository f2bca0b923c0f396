#pragma once

#include <cstddef>
#include <cstdint>

namespace bankshot {

// One match of one cup. The default is a friendly.
struct FixtureId {
    std::int64_t cup = 0;    // its row in the league
    std::size_t number = 0;  // among its fixtures

    bool operator==(const FixtureId&) const = default;
};

}  // namespace bankshot
