#include "common/replay/records.hpp"

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

#include <zstd.h>

#include "common/physics/fnv.hpp"
#include "common/wire/event.hpp"
#include "common/wire/settings.hpp"
#include "proto/replay.pb.h"

namespace bankshot {
namespace {

constexpr std::string_view head_mark = "REC";
constexpr std::int64_t latest_start = 253'402'128'000;  // the year 9999

void put_word(std::string& bytes, std::uint32_t word) {
    for (int shift = 0; shift < 32; shift += 8) bytes.push_back(static_cast<char>(word >> shift));
}

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    for (std::size_t byte = 4; byte-- > 0;)
        word = word << 8 | static_cast<std::uint8_t>(bytes[offset + byte]);
    return word;
}

std::uint32_t check_word(std::string_view bytes) {
    Fnv1a<std::uint32_t> fnv;
    for (const char byte : bytes) fnv.add(static_cast<std::uint8_t>(byte));
    return fnv.hash();
}

std::string record(RecordKind kind, std::int32_t start, std::int32_t ticks = 0, std::string_view body = {}) {
    std::string bytes{head_mark};
    bytes.push_back(static_cast<char>(kind));
    for (const std::uint32_t word : {number(start), number(ticks), number(body.size())})
        put_word(bytes, word);
    put_word(bytes, check_word(bytes));
    return bytes.append(body);
}

std::string compress(const google::protobuf::MessageLite& message) {
    const std::string plain = message.SerializeAsString();
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context{ZSTD_createCCtx(), ZSTD_freeCCtx};
    if (!context) throw std::bad_alloc{};
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    std::string packed(ZSTD_compressBound(plain.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(context.get(), packed.data(), packed.size(), plain.data(), plain.size());
    if (ZSTD_isError(size) != 0) throw std::bad_alloc{};
    packed.resize(size);
    return packed;
}

bool decompress(std::string_view packed, google::protobuf::MessageLite& message) {
    // zstd's codes for an unknown size and for an error are both huge.
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > max_record_bytes) return false;
    std::string plain(static_cast<std::size_t>(size), '\0');
    return ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) == size &&
           message.ParseFromString(plain);
}

struct Measure {
    std::string_view name;
    double* value;
    double least;
    double most;
};

// The numbers of the rules that show in the picture. They are found by name, so any may come or go.
std::vector<Measure> measures_of(Rules& rules) {
    return {{"half_length", &rules.rink.half_length, 18, 40},
            {"half_width", &rules.rink.half_width, 9, 20},
            {"corner_radius", &rules.rink.corner_radius, 1, 9},
            {"behind_net", &rules.rink.behind_net, 2, 5},
            {"ice_friction", &rules.puck.ice_friction, 0, 1},
            {"tap_seconds", &rules.stick.tap_seconds, 0.01, 0.39},
            {"slap_seconds", &rules.stick.slap_seconds, 0.4, 10},
            {"poke_seconds", &rules.checking.poke_seconds, 0.01, 10},
            {"poke_cooldown_seconds", &rules.checking.cooldown_seconds, 0.01, 10},
            {"reread_seconds", &rules.goalie.reread_seconds, 0, 10},
            {"home_reaction_seconds", &rules.goalie_skill.home.reaction_seconds, 0.01, 10},
            {"away_reaction_seconds", &rules.goalie_skill.away.reaction_seconds, 0.01, 10}};
}

// Releases 1 and 2 wrote each setting as a field of the header itself.
proto::MatchSettings settings_in(const proto::ReplayHeader& header) {
    if (header.has_settings()) return header.settings();
    proto::MatchSettings match;
    match.set_rule_set(header.rule_set());
    match.set_periods(header.periods());
    match.set_period_seconds(header.period_seconds());
    match.set_home_goalie(header.home_goalie());
    match.set_away_goalie(header.away_goalie());
    match.set_home_bots(header.home_bots());
    match.set_away_bots(header.away_bots());
    match.set_mode(header.mode());
    match.set_tie(header.tie());
    match.set_no_timers(header.no_timers());
    if (header.has_ice()) match.set_ice(header.ice());
    if (header.has_team_size()) match.set_team_size(header.team_size());
    if (header.has_overtime_seconds()) match.set_overtime_seconds(header.overtime_seconds());
    if (header.has_score_limit()) match.set_score_limit(header.score_limit());
    return match;
}

bool runs_forward(const std::vector<ReplaySample>& samples, std::int32_t ticks) {
    const auto tick_of = [](const ReplaySample& sample) { return sample.front(); };
    return tick_of(samples.front()) == 0 && tick_of(samples.back()) == ticks &&
           std::ranges::adjacent_find(samples, std::greater_equal{}, tick_of) == samples.end();
}

}  // namespace

std::string encode_opening(const ReplayInfo& info) {
    Rules rules = info.rules;
    proto::ReplayHeader out;
    out.set_title(std::string{clip_text(info.title, server_name_limit)});
    out.set_started(info.started);
    out.set_clip(info.clip);
    store_settings(rules.match, *out.mutable_settings());
    for (const Measure& measure : measures_of(rules)) {
        proto::ReplayHeader::Measure& entry = *out.add_measures();
        entry.set_name(std::string{measure.name});
        entry.set_value(*measure.value);
    }
    std::string bytes{replay_signature};
    put_word(bytes, replay_version);
    return bytes + record(RecordKind::Header, 0, 0, compress(out));
}

std::optional<ReplayInfo> decode_header(std::string_view body) {
    proto::ReplayHeader in;
    if (!decompress(body, in)) return std::nullopt;
    ReplayInfo info{.title = clean_text(in.title(), server_name_limit).value_or(""),
                    .started = std::clamp<std::int64_t>(in.started(), 0, latest_start),
                    .clip = in.clip(),
                    .rules = make_rules(load_settings(settings_in(in)))};
    for (const Measure& measure : measures_of(info.rules)) {
        for (const auto& entry : in.measures()) {
            if (entry.name() == measure.name && entry.value() >= measure.least &&
                entry.value() <= measure.most)
                *measure.value = entry.value();
        }
    }
    return info;
}

std::string encode_chunk(const ReplayChunk& chunk) {
    proto::ReplayChunk out;
    out.set_samples(number(chunk.samples.size()));
    out.set_columns(pack_columns(chunk.samples));
    std::string goals;
    for (const Event& event : chunk.events) {
        *out.add_events() = to_proto<proto::Event>(event);
        if (event.kind != EventKind::Goal) continue;
        goals += record(event.team == Team::Home ? RecordKind::HomeGoal : RecordKind::AwayGoal,
                        chunk.start + static_cast<std::int32_t>(event.tick));
    }
    for (const auto& [tick, names] : chunk.rosters) {
        proto::ReplayChunk::Roster& roster = *out.add_rosters();
        roster.set_tick(number(tick));
        for (const std::string& name : names) roster.add_names(name);
    }
    for (const auto& [tick, change] : chunk.sheet) {
        proto::ReplayChunk::SheetPart& part = *out.add_sheet();
        part.set_tick(number(tick));
        part.set_change(std::string(change.begin(), change.end()));
    }
    return record(chunk.key ? RecordKind::KeyChunk : RecordKind::Chunk, chunk.start, chunk.ticks,
                  compress(out)) +
           goals;
}

std::optional<ReplayChunk> decode_chunk(const RecordHead& head, std::string_view body) {
    proto::ReplayChunk in;
    if (!decompress(body, in) || in.samples() == 0 || in.samples() > ReplayChunk::max_samples ||
        std::cmp_greater(in.events_size(), ReplayChunk::max_events) ||
        std::cmp_greater(in.rosters_size(), ReplayChunk::max_rosters) ||
        std::cmp_greater(in.sheet_size(), ReplayChunk::max_sheet_parts)) {
        return std::nullopt;
    }
    auto samples = unpack_columns(in.columns(), in.samples());
    if (!samples || !runs_forward(*samples, head.ticks)) return std::nullopt;

    FieldWalk walk{FieldWalk::ReadStored};
    ReplayChunk chunk{head.start, head.ticks, head.kind == RecordKind::KeyChunk, std::move(*samples)};
    for (proto::Event& event : *in.mutable_events()) {
        if (event.kind() > number(last_event_kind)) continue;
        walk_fields(walk, chunk.events.emplace_back(), event);
        walk.require(event.tick() <= number(head.ticks));
    }
    for (const auto& roster : in.rosters()) {
        auto& [tick, names] = chunk.rosters.emplace_back();
        tick = walk.between<std::int32_t>(roster.tick(), 0, head.ticks);
        for (Slot slot = 0; slot < slot_count && slot < roster.names_size(); ++slot)
            names[slot] = clean_text(roster.names(slot), name_limit).value_or("?");
    }
    for (const auto& part : in.sheet()) {
        chunk.sheet.push_back({walk.between<std::int32_t>(part.tick(), 0, head.ticks),
                               Bytes(part.change().begin(), part.change().end())});
    }
    return walk.admit(std::move(chunk));
}

std::string encode_ending(std::int32_t ticks) {
    return record(RecordKind::End, ticks);
}

std::optional<std::uint32_t> decode_version(std::string_view preamble) {
    if (preamble.size() < replay_preamble_bytes || !preamble.starts_with(replay_signature))
        return std::nullopt;
    return word_at(preamble, replay_signature.size());
}

std::optional<RecordHead> decode_head(std::string_view bytes) {
    if (bytes.size() < RecordHead::bytes || !bytes.starts_with(head_mark)) return std::nullopt;
    const std::uint32_t start = word_at(bytes, 4);
    const std::uint32_t ticks = word_at(bytes, 8);
    const std::uint32_t body_bytes = word_at(bytes, 12);
    if (word_at(bytes, 16) != check_word(bytes.substr(0, 16)) || start > number(max_replay_ticks) ||
        ticks > number(max_replay_ticks) || body_bytes > max_record_bytes) {
        return std::nullopt;
    }
    return RecordHead{static_cast<RecordKind>(bytes[3]), static_cast<std::int32_t>(start),
                      static_cast<std::int32_t>(ticks), body_bytes};
}

}  // namespace bankshot
