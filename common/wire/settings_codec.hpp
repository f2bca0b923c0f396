#pragma once

#include "common/wire/messages.hpp"
#include "common/wire/validator.hpp"
#include "proto/control.pb.h"

// Private to the codecs: an owner sends these settings, and the server sends them on to everyone.
namespace bankshot {

// A replay's header has these fields too, under other numbers.
template <typename Proto>
void write_settings(const MatchSettings& settings, Proto& wire) {
    wire.set_rule_set(number(settings.rule_set));
    if (settings.ice) wire.set_ice(number(*settings.ice));
    if (settings.team_size) wire.set_team_size(number(*settings.team_size));
    wire.set_periods(number(settings.periods));
    wire.set_period_seconds(number(settings.period_seconds));
    if (settings.overtime_seconds) wire.set_overtime_seconds(number(*settings.overtime_seconds));
    wire.set_home_goalie(number(settings.goalies.home));
    wire.set_away_goalie(number(settings.goalies.away));
    wire.set_home_bots(number(settings.bots.home));
    wire.set_away_bots(number(settings.bots.away));
    wire.set_mode(number(settings.mode));
    if (settings.score_limit) wire.set_score_limit(number(*settings.score_limit));
    wire.set_tie(number(settings.tie));
    wire.set_no_timers(!settings.timers);
}

void write_settings(const RoomOptions& options, proto::RoomOptions& wire);

[[nodiscard]] MatchSettings read_settings(const proto::MatchSettings& wire, Validator& validator);
[[nodiscard]] RoomOptions read_settings(const proto::RoomOptions& wire, Validator& validator);

}  // namespace bankshot
