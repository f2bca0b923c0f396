#pragma once

#include "server/web/pages/league_view.hpp"

// Each makes the answer at one address, from what follows that in the path. They throw NoPage.
namespace bankshot {

[[nodiscard]] HttpResponse league_page(LeagueView& view, const std::string& rest);
[[nodiscard]] HttpResponse results_page(LeagueView& view, const std::string& rest);
[[nodiscard]] HttpResponse person_page(LeagueView& view, const std::string& link);
[[nodiscard]] HttpResponse match_page(LeagueView& view, const std::string& link);
[[nodiscard]] HttpResponse cup_page(LeagueView& view, const std::string& number);
[[nodiscard]] HttpResponse overlay_page(LeagueView& view, const std::string& room);

[[nodiscard]] HttpResponse league_json(LeagueView& view, const std::string& rest);
[[nodiscard]] HttpResponse matches_json(LeagueView& view, const std::string& link);
[[nodiscard]] HttpResponse person_json(LeagueView& view, const std::string& link);
[[nodiscard]] HttpResponse cup_json(LeagueView& view, const std::string& number);
[[nodiscard]] HttpResponse live_json(LeagueView& view, const std::string& room);

[[nodiscard]] HttpResponse table_csv(LeagueView& view, const std::string& file);

}  // namespace bankshot
