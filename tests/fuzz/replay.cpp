#include "common/replay/replay.hpp"

#include <zstd.h>

#include "tests/fuzz/sample.hpp"
#include "tests/fuzz/targets.hpp"

namespace bankshot::fuzz {
namespace {

// replay: a whole file or, to get past its checksums, records' contents that are then made into one

enum ReplayMove : std::uint8_t { Raw, Header, KeyChunk, Chunk };

std::string packed(ByteView plain) {
    std::string bytes(ZSTD_compressBound(plain.size()), '\0');
    bytes.resize(ZSTD_compress(bytes.data(), bytes.size(), plain.data(), plain.size(), 1));
    return bytes;
}

Bytes contents_of(std::string_view record) {
    const std::string_view body =
        record.substr(RecordHead::bytes, decode_head(record).value_or(RecordHead{}).body_bytes);
    Bytes plain(max_record_bytes);
    plain.resize(ZSTD_decompress(plain.data(), plain.size(), body.data(), body.size()));
    return plain;
}

constexpr std::int32_t chunk_ticks = 2;

void run_replay(ByteView input) {
    std::string file;
    std::int32_t start = 0;
    for (const Move& move : moves_in(input)) {
        const int kind = move.code % (Chunk + 1);
        if (kind == Raw) {
            file += text_of(move.bytes);
        } else if (kind == Header) {
            if (const auto info = decode_header(packed(move.bytes))) file += encode_opening(*info);
        } else {
            const RecordHead head{kind == KeyChunk ? RecordKind::KeyChunk : RecordKind::Chunk, start,
                                  chunk_ticks};
            if (const auto chunk = decode_chunk(head, packed(move.bytes))) file += encode_chunk(*chunk);
            start += chunk_ticks;
        }
    }
    std::optional<Replay> replay;
    try {
        replay.emplace(ByteView{bytes_of(file)});
    } catch (const ReplayError&) {
        return;
    }
    for (const double share : {1.0, 0.0, 0.3}) {
        const ReplayMoment moment = replay->at(share * replay->ticks());
        promise(length(moment.world.puck.position) < 1000, "the puck cannot be drawn");
        check_sheet(moment.sheet);
    }
    for (const Event& event : replay->events_between(0, replay->ticks()))
        promise(event.actor.value_or(0) < slot_count, "an event names nobody's slot");
    replay->check();
}

std::vector<Bytes> replay_seeds() {
    ReplayChunk chunk{.ticks = chunk_ticks,
                      .key = true,
                      .events = {{.kind = EventKind::Goal, .tick = 1}},
                      .rosters = {{0, {"Ann"}}}};
    for (std::int32_t tick = 0; tick <= chunk_ticks; ++tick)
        chunk.samples.push_back(sample_of(sample().worlds.at(static_cast<std::size_t>(tick)), tick));
    for (const Bytes& change : encode_changes({}, sample().sheet)) chunk.sheet.push_back({0, change});
    const std::string opening = encode_opening({"Rink", 1, false, sample().rules});
    const std::string record = encode_chunk(chunk);
    return {script({{Raw, bytes_of(opening + record + encode_ending(chunk_ticks))}}),
            script({{Header, contents_of(std::string_view{opening}.substr(replay_preamble_bytes))},
                    {KeyChunk, contents_of(record)},
                    {Chunk, contents_of(record)},
                    {Raw, bytes_of(encode_ending(2 * chunk_ticks))}})};
}

}  // namespace

FuzzTarget replay_target() {
    return {"replay", run_replay, replay_seeds};
}

}  // namespace bankshot::fuzz
