#include "server/web/pages/parts.hpp"

#include <fmt/chrono.h>
#include <fmt/ranges.h>

#include "common/os/local_time.hpp"
#include "common/replay/box_score.hpp"

namespace bankshot {

HttpResponse as_page(const LeagueView& view, const Document& document, unsigned status) {
    const Html server = document.home.empty() ? html("<bdi>{}</bdi>", view.server_name())
                                              : html(R"(<a href="{}"><bdi>{}</bdi> league</a>)",
                                                     document.home, view.server_name());
    const Html page = html(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#090e1a">
<meta name="robots" content="noindex">
<meta name="description" content="{1}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="{2}">
<meta property="og:title" content="{0}">
<meta property="og:description" content="{1}">
<title>{0}</title>
<link rel="icon" href="/-/pages/icon.svg">
<link rel="stylesheet" href="/-/pages/pages.css">
</head>
<body>
<header class="top"><span class="brand">BANKSHOT</span>{3}</header>
<main>
{4}
</main>
</body>
</html>
)",
                           document.title, document.description, view.server_name(), server, document.body);
    return respond("text/html; charset=utf-8", page.markup, status);
}

Html card(std::string_view heading, const Html& content, const Html& beside_heading) {
    return html("<section class=\"card\"><header><h2>{}</h2>{}</header>\n{}</section>\n", heading,
                beside_heading, content);
}

Html remark(std::string_view sentence) {
    return html(R"(<p class="remark">{}</p>)", sentence);
}

Html data_table(const Html& head, const Html& rows) {
    return html("<div class=\"scroll\"><table><thead><tr>{}</tr></thead><tbody>\n{}</tbody></table></div>",
                head, rows);
}

Html column(std::string_view title, std::string_view brief) {
    return html(R"(<th><span class="wide">{0}</span><abbr class="narrow" title="{0}">{1}</abbr></th>)", title,
                brief);
}

Html team_tag(const Kit& kit, std::string_view title) {
    return html(R"(<bdi class="team {}">{}</bdi>)", name_of(kit.color), title);
}

Html date_tag(std::int64_t unix_time) {
    const auto time = static_cast<std::time_t>(unix_time);
    const std::tm local = local_time(time);
    return html(R"(<time datetime="{}">{} {}</time>)",
                fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(time)), local.tm_mday,
                fmt::format("{:%b %Y, %H:%M %Z}", local));
}

Html score_line(const Kit& kit, std::string_view title, std::string_view people, std::string_view goals,
                bool beaten) {
    return html(R"(<span class="side{}">{} <bdi class="people">{}</bdi> <b>{}</b></span>)",
                beaten ? " beaten" : "", team_tag(kit, title), people, goals);
}

Html result_row(LeagueView& view, const MatchSummary& match) {
    const Scoresheet sheet = box_score_of(view.db(), match.id).sheet;
    Html sides;
    for (const Team team : both_teams) {
        sides +=
            score_line(match.kits[team], match.kits.title(team), team_in_words(sheet, team),
                       std::to_string(match.score[team]), match.score[team] < match.score[opponent(team)]);
    }
    constexpr std::array finishes{"", " · Overtime", " · Shootout"};
    return html("<a class=\"result\" href=\"{}\">{}<small>{}{}{}</small></a>\n", view.link(match.path()),
                sides, date_tag(match.started), finishes[static_cast<std::size_t>(match.finish)],
                match.room.empty() ? "" : " · " + match.room);
}

Html table_of_teams(const std::vector<TeamRow>& teams, std::int64_t place) {
    Html rows;
    for (const TeamRow& row : teams) {
        // A phone has room only for this.
        const int difference = row.goals_for - row.goals_against;
        rows += html(
            "<tr><td class=\"place\">{}</td><th>{}</th><td>{}</td><td>{}</td><td>{}</td><td>{}</td>"
            "<td><span class=\"wide\">{}–{}</span><span class=\"narrow\">{}{}</span></td>"
            "<td class=\"key\">{}</td></tr>\n",
            ++place, team_tag(row.kit, row.kit.name), row.played, row.won, row.drawn, row.lost(),
            row.goals_for, row.goals_against, difference > 0 ? "+" : "", difference, row.points());
    }
    return data_table(html(R"(<th class="place">#</th><th class="name">Team</th>{}{}{}{}{}{})",
                           column("Played", "P"), column("Won", "W"), column("Drawn", "D"),
                           column("Lost", "L"), column("Goals", "+/−"), column("Points", "Pts")),
                      rows);
}

std::vector<TeamRow> cup_table(const Cup& cup) {
    std::vector<TeamRow> rows;
    for (const CupTableRow& row : table_of(cup))
        rows.push_back(
            {cup.teams[row.team].kit, row.played(), row.won, row.drawn, row.goals_for, row.goals_against});
    return rows;
}

std::string cup_title(const StoredCup& stored) {
    return fmt::format("Cup {} · {}", stored.id, room_title(stored.room));
}

std::string cup_in_words(const Cup& cup) {
    if (!cup.format) return "The teams are being entered.";
    const std::string kind =
        cup.format == CupFormat::BestOfThree
            ? "A best of three"
            : fmt::format("A {} of {} teams", cup.format == CupFormat::Knockout ? "knockout" : "round robin",
                          cup.teams.size());
    if (const auto champion = champion_of(cup))
        return fmt::format("{}, won by {}.", kind, cup.teams[*champion].kit.name);
    const Fixture next = fixtures_of(cup).at(cup.playing.value_or(next_fixture(cup).value_or(0)));
    const Kits kits = kits_for(cup, next);
    return fmt::format("{}. Next: {} against {}.", kind, kits.home.name, kits.away.name);
}

std::string goal_in_words(const ListedGoal& goal) {
    std::vector<std::string> words;
    if (goal.bank) words.emplace_back("Off the boards");
    if (goal.tipped) words.emplace_back("Tipped");
    if (goal.screened) words.emplace_back("Screened");
    if (goal.shot_speed > 0) words.push_back(fmt::format("{} km/h", km_per_hour(goal.shot_speed)));
    return fmt::format("{}", fmt::join(words, " · "));
}

std::string room_title(const std::string& name) {
    return name.empty() ? "Main rink" : name;
}

std::string stage_of(const LiveRoom& room) {
    if (room.phase == Phase::WarmUp) return room.empty ? "Open" : "Warm-up";
    if (room.phase == Phase::Final) return "Final";
    if (room.shootout_round && !room.paused)
        return fmt::format("{} round {}", room.period_label, *room.shootout_round);
    return room.paused ? "Paused" : room.phase == Phase::Intermission ? "Break" : room.period_label;
}

bool clock_runs(const LiveRoom& room) {
    return room.phase != Phase::WarmUp && room.phase != Phase::Final && room.phase != Phase::Intermission;
}

const char* outcome_of(const Appearance& appearance) {
    const std::int32_t lead =
        appearance.match.score[appearance.team] - appearance.match.score[opponent(appearance.team)];
    return lead > 0 ? "win" : lead == 0 ? "draw" : "loss";
}

}  // namespace bankshot
