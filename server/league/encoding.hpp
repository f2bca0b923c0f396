#pragma once

#include "common/wire/bytes.hpp"
#include "server/league/records.hpp"

// The values that the database holds whole. Reading one that is damaged throws DatabaseError.
namespace bankshot {

[[nodiscard]] Bytes encode_sheet(const Scoresheet& sheet);
[[nodiscard]] Scoresheet decode_sheet(ByteView bytes);

[[nodiscard]] MatchSettings decode_settings(ByteView bytes);

[[nodiscard]] std::string encode_ticks(const std::vector<std::int32_t>& ticks);
[[nodiscard]] std::vector<std::int32_t> decode_ticks(const std::string& text);

[[nodiscard]] std::string encode_cup(const Cup& cup);
[[nodiscard]] Cup decode_cup(const std::string& text);

}  // namespace bankshot
