#pragma once

#include "common/wire/league_messages.hpp"
#include "common/wire/validator.hpp"
#include "proto/league.pb.h"

// Private to the codecs.
namespace bankshot {

void write_league(const CupRequest& request, proto::CupRequest& wire);
void write_league(const SeasonTable& table, proto::SeasonTable& wire);
void write_league(const CupProgress& progress, proto::CupProgress& wire);
void write_league(const CupEntry& entry, proto::CupEntry& wire);

[[nodiscard]] CupRequest read_league(const proto::CupRequest& wire, Validator& validator);
[[nodiscard]] SeasonTable read_league(const proto::SeasonTable& wire, Validator& validator);
[[nodiscard]] CupProgress read_league(const proto::CupProgress& wire, Validator& validator);
[[nodiscard]] CupEntry read_league(const proto::CupEntry& wire, Validator& validator);

}  // namespace bankshot
