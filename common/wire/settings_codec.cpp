#include "common/wire/settings_codec.hpp"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>

namespace bankshot {
namespace {

// Works on the encoded fields, so that a new one is merged without a line here.
template <typename Proto, typename Value>
Value merge_fields(const Value& current, const Value& wanted, std::uint32_t known_fields) {
    using google::protobuf::internal::WireFormatLite;
    Bytes merged;
    for (const bool known : {true, false}) {
        Proto wire;
        write_settings(known ? wanted : current, wire);
        const Bytes bytes = serialise(wire);
        google::protobuf::io::CodedInputStream fields{bytes.data(), static_cast<int>(bytes.size())};
        for (auto start = bytes.begin(); start != bytes.end();) {
            const std::uint32_t tag = fields.ReadTag();
            if (!WireFormatLite::SkipField(&fields, tag)) break;
            const auto end = bytes.begin() + fields.CurrentPosition();
            if ((number(WireFormatLite::GetTagFieldNumber(tag)) <= known_fields) == known)
                merged.insert(merged.end(), start, end);
            start = end;
        }
    }
    Validator validator;
    return read_settings(validator.parse<Proto>(merged), validator);
}

}  // namespace

MatchSettings read_settings(const proto::MatchSettings& wire, Validator& validator) {
    MatchSettings settings{
        .rule_set = nearest_known<RuleSet>(wire.rule_set()),
        .periods = validator.between<int>(wire.periods(), 1, max_periods),
        .period_seconds = validator.between<int>(wire.period_seconds(), 1, max_period_seconds),
        .goalies = {nearest_known<GoalieLevel>(wire.home_goalie()),
                    nearest_known<GoalieLevel>(wire.away_goalie())},
        .bots = {nearest_known<BotLevel>(wire.home_bots()), nearest_known<BotLevel>(wire.away_bots())},
        .mode = nearest_known<GameMode>(wire.mode()),
        .tie = nearest_known<TieBreak>(wire.tie()),
        .timers = !wire.no_timers()};
    if (wire.has_score_limit())
        settings.score_limit = validator.between<int>(wire.score_limit(), 1, max_score_limit);
    if (wire.has_ice()) settings.ice = nearest_known<Ice>(wire.ice());
    if (wire.has_team_size()) settings.team_size = validator.between<int>(wire.team_size(), 1, max_team_size);
    if (wire.has_overtime_seconds()) {
        settings.overtime_seconds = validator.between<int>(wire.overtime_seconds(), 0, max_period_seconds);
    }
    return settings;
}

void write_settings(const RoomOptions& options, proto::RoomOptions& wire) {
    wire.set_teams_locked(options.teams_locked);
    wire.set_people_at_home(options.people_at_home);
    wire.set_pause_for_dropped(options.pause_for_dropped);
    if (options.max_spectators) wire.set_max_spectators(*options.max_spectators);
    wire.set_spectator_delay_s(number(options.spectator_delay_s));
    wire.set_owner_starts(options.owner_starts);
    wire.set_no_rotation(options.no_rotation);
}

RoomOptions read_settings(const proto::RoomOptions& wire, Validator& validator) {
    return {.teams_locked = wire.teams_locked(),
            .people_at_home = wire.people_at_home(),
            .pause_for_dropped = wire.pause_for_dropped(),
            .max_spectators = wire.has_max_spectators() ? std::optional{wire.max_spectators()} : std::nullopt,
            .spectator_delay_s = validator.between<int>(wire.spectator_delay_s(), 0, max_spectator_delay_s),
            .owner_starts = wire.owner_starts(),
            .no_rotation = wire.no_rotation()};
}

MatchSettings merge_known_fields(const MatchSettings& current, const MatchSettings& wanted,
                                 std::uint32_t known_fields) {
    return merge_fields<proto::MatchSettings>(current, wanted, known_fields);
}

RoomOptions merge_known_fields(const RoomOptions& current, const RoomOptions& wanted,
                               std::uint32_t known_fields) {
    return merge_fields<proto::RoomOptions>(current, wanted, known_fields);
}

}  // namespace bankshot
