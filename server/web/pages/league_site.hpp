#pragma once

#include <string>

#include "server/league/league.hpp"
#include "server/web/site.hpp"

namespace bankshot {

// Gives the site the league's pages, JSON, CSV and replays. The league must outlive the site.
// `server_key` goes into the links to the game.
void add_league_routes(Site& site, League& league, const std::string& server_key);

}  // namespace bankshot
