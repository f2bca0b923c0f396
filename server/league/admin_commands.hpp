#pragma once

#include "server/host/league_hooks.hpp"
#include "server/league/database.hpp"

namespace bankshot {

// `origin` starts the links that it gives, and is empty if there are no pages. Throws DatabaseError.
[[nodiscard]] AdminAnswer run_league_command(Database& db, const LeagueCommand& command,
                                             const ServerConfig& config, const std::string& origin);

}  // namespace bankshot
