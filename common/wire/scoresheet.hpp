#pragma once

#include <vector>

#include "common/game/scoresheet.hpp"
#include "common/wire/bytes.hpp"

namespace bankshot {

inline constexpr std::size_t max_scoresheet_part_bytes = 1100;

// The parts that turn one sheet into the other, applied in order; none if the two are the same.
// Those from an empty sheet replace whatever the receiver had.
[[nodiscard]] std::vector<Bytes> encode_changes(const Scoresheet& before, const Scoresheet& after);

// False, with the sheet as it was, if the part is malformed. After any part, every index in the sheet is
// sound.
[[nodiscard]] bool apply_change(Scoresheet& sheet, ByteView part);

}  // namespace bankshot
