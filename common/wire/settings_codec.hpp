#pragma once

#include "common/wire/messages.hpp"
#include "common/wire/validator.hpp"
#include "proto/control.pb.h"

// Private to the codecs: an owner sends these settings, and the server sends them on to everyone.
namespace bankshot {

void write_settings(const MatchSettings& settings, proto::MatchSettings& wire);
void write_settings(const RoomOptions& options, proto::RoomOptions& wire);

[[nodiscard]] MatchSettings read_settings(const proto::MatchSettings& wire, Validator& validator);
[[nodiscard]] RoomOptions read_settings(const proto::RoomOptions& wire, Validator& validator);

}  // namespace bankshot
