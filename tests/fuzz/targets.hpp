#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "common/wire/bytes.hpp"

namespace bankshot {

// A decoder, with whatever trusts its results behind it.
struct FuzzTarget {
    std::string_view name;
    void (*run)(ByteView input);    // throws std::logic_error when a promise is broken
    std::vector<Bytes> (*seeds)();  // honest inputs, made by today's encoders
};

[[nodiscard]] std::span<const FuzzTarget> fuzz_targets();

}  // namespace bankshot
