#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/game/rules.hpp"
#include "common/replay/chunk.hpp"

// A replay file's bytes. It stores state and not inputs, and playing it never runs step(), so it outlives
// changes to the physics and the bots. Numbers are little-endian. The file starts with "BANKSHOT" and a
// 32-bit version, and then has records:
//
//   3 bytes   "REC"
//   1         its RecordKind
//   4         its first tick; a replay counts its own, 60 a second from 0
//   4         its length in ticks
//   4         the length of its body
//   4         32-bit FNV-1a of the 16 bytes before
//   the body  one zstd frame, with its size and checksum, of a message in proto/replay.proto
//
// Every chunk's first sample repeats the last one of the chunk before. A reader seeks to the nearest key
// chunk and goes on from there, and after damage it looks for the next sound record. It passes over kinds of
// record, fields, kinds of event, named numbers and trailing columns that it does not know, so additions of
// those kinds keep the version.
namespace bankshot {

inline constexpr std::string_view replay_signature = "BANKSHOT";
// Raised only for a change that an older reader cannot pass over.
inline constexpr std::uint32_t replay_version = 1;
inline constexpr std::size_t replay_preamble_bytes = 12;

inline constexpr std::size_t max_record_bytes = 512 << 10;  // packed, and unpacked too
inline constexpr std::int32_t max_replay_ticks = 24 * 3600 * ticks_per_second;

struct ReplayInfo {
    std::string title;
    std::int64_t started = 0;  // Unix time
    bool clip = false;
    Rules rules;
};

enum class RecordKind : std::uint8_t {
    Header = 'H',    // comes first, with a ReplayHeader
    KeyChunk = 'K',  // a chunk with the whole scoresheet, once a minute
    Chunk = 'C',     // a ReplayChunk of up to 3 s
    HomeGoal = 'h',  // this and the kinds below have no body
    AwayGoal = 'a',
    End = 'E',
};

// Enough to find a moment, and the goals, without unpacking anything.
struct RecordHead {
    static constexpr std::size_t bytes = 20;

    RecordKind kind = RecordKind::End;
    std::int32_t start = 0;
    std::int32_t ticks = 0;
    std::uint32_t body_bytes = 0;

    [[nodiscard]] bool is_chunk() const { return kind == RecordKind::KeyChunk || kind == RecordKind::Chunk; }
};

// The preamble and the header.
[[nodiscard]] std::string encode_opening(const ReplayInfo& info);
// The chunk, and a record for each of its goals.
[[nodiscard]] std::string encode_chunk(const ReplayChunk& chunk);
[[nodiscard]] std::string encode_ending(std::int32_t ticks);

// Each of these gives none for bytes that are damaged, or are something else.
[[nodiscard]] std::optional<std::uint32_t> decode_version(std::string_view preamble);
[[nodiscard]] std::optional<RecordHead> decode_head(std::string_view bytes);
[[nodiscard]] std::optional<ReplayInfo> decode_header(std::string_view body);
[[nodiscard]] std::optional<ReplayChunk> decode_chunk(const RecordHead& head, std::string_view body);

}  // namespace bankshot
