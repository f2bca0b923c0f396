#pragma once

#include "common/wire/league_messages.hpp"
#include "server/league/records.hpp"

namespace bankshot {

// Does what the owner asks, or says why not. `player` is whom the request's member and seat stand for.
[[nodiscard]] std::optional<std::string> apply_request(StoredCup& stored, const CupRequest& request,
                                                       const CupPlayer& player = {});

}  // namespace bankshot
