#pragma once

#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "common/wire/bytes.hpp"

namespace bankshot {

[[nodiscard]] Bytes bytes_of(std::string_view hex);
[[nodiscard]] std::string hex_of(ByteView bytes);

// Whether a list of numbers may have more at its end, as the tuning and a snapshot's rows may.
enum class Lists : std::uint8_t { Fixed, MayGrow };

// Whether our message has every field of the pinned one, with the same number and value. It may have fields
// besides, at any depth, since an older reader passes over them. No schema is used, so none can hide a
// change.
[[nodiscard]] testing::AssertionResult keeps_fields(ByteView ours, std::string_view pinned_hex,
                                                    Lists lists = Lists::Fixed);

}  // namespace bankshot
