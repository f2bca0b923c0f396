#pragma once

#include "server/web/pages/html.hpp"
#include "server/web/pages/league_view.hpp"

// The pieces that several pages have.
namespace bankshot {

// The same on a page and in its JSON.
inline constexpr std::int64_t table_rows = 100;
inline constexpr std::int64_t max_table_pages = 1'000'000;
inline constexpr int listed_cups = 10;
inline constexpr int form_matches = 10;
inline constexpr int best_goals = 5;

struct Document {
    std::string title;
    std::string description;  // which a chat shows under the title
    std::string home;         // the link to its league, if that may be seen
    Html body;
};

[[nodiscard]] HttpResponse as_page(const LeagueView& view, const Document& document, unsigned status = 200);

[[nodiscard]] Html card(std::string_view heading, const Html& content, const Html& beside_heading = {});
[[nodiscard]] Html remark(std::string_view sentence);
// A table that scrolls sideways where it does not fit.
[[nodiscard]] Html data_table(const Html& head, const Html& rows);
// A column's title, which is `brief` on a phone.
[[nodiscard]] Html column(std::string_view title, std::string_view brief);
[[nodiscard]] Html team_tag(const Kit& kit, std::string_view title);
[[nodiscard]] Html date_tag(std::int64_t unix_time);

// One team's line of a score: its colour, name, people and goals.
[[nodiscard]] Html score_line(const Kit& kit, std::string_view title, std::string_view people,
                              std::string_view goals, bool beaten);
[[nodiscard]] Html result_row(LeagueView& view, const MatchSummary& match);

// `place` is that of the team before the first.
[[nodiscard]] Html table_of_teams(const std::vector<TeamRow>& teams, std::int64_t place = 0);
[[nodiscard]] std::vector<TeamRow> cup_table(const Cup& cup);
[[nodiscard]] std::string cup_title(const StoredCup& stored);
// Its format, and how far it has come.
[[nodiscard]] std::string cup_in_words(const Cup& cup);

// "Off the boards · 112 km/h".
[[nodiscard]] std::string goal_in_words(const ListedGoal& goal);
[[nodiscard]] std::string room_title(const std::string& name);
// "2nd", "Warm-up" or "Final".
[[nodiscard]] std::string stage_of(const LiveRoom& room);
[[nodiscard]] bool clock_runs(const LiveRoom& room);
// "win", "draw" or "loss".
[[nodiscard]] const char* outcome_of(const Appearance& appearance);

}  // namespace bankshot
