#include <algorithm>

#include <fmt/ranges.h>

#include "common/replay/box_score.hpp"
#include "common/wire/text.hpp"
#include "server/web/pages/pages.hpp"
#include "server/web/pages/parts.hpp"

namespace bankshot {
namespace {

constexpr int recent_results = 8;
constexpr int results_a_page = 30;

Html live_card(const LeagueView& view, const LiveRoom& room) {
    Html sides;
    for (const Team team : both_teams) {
        sides += score_line(room.kits[team], room.kits.title(team),
                            fmt::format("{}", fmt::join(room.players[team], ", ")),
                            room.phase == Phase::WarmUp ? "" : std::to_string(room.score[team]), false);
    }
    return html(
        R"(<article class="card room"><header><h3><bdi>{}</bdi></h3><span class="stage{}">{} {}</span></header>{})"
        R"(<p class="actions"><a class="button primary" href="{}">Play</a> <a class="button" href="{}">Watch</a> )"
        R"(<a class="aside" href="{}">Overlay</a></p></article>)",
        room_title(room.name), room.empty ? "" : " on", stage_of(room),
        clock_runs(room) ? minutes_and_seconds(room.clock_seconds) : "",
        room.empty ? remark("Nobody is here yet. Bots will play with you.") : sides,
        view.game_link(room, false), view.game_link(room, true),
        view.link("/-/overlay/" + percent_encoded(room.name)));
}

Html season_links(LeagueView& view, const char* path, const Season& shown) {
    const std::vector<Season> seasons = list_seasons(view.db());
    Html links;
    for (const Season& season : seasons) {
        // Release 2 let two seasons have one name.
        const auto namesakes = std::ranges::count_if(seasons, [&](const Season& other) {
            return other.id < season.id && fold_case(other.name) == fold_case(season.name);
        });
        links += html(R"(<a href="{}"{}>{}{}</a> )", view.link(path, fmt::format("season={}", season.id)),
                      season.id == shown.id ? html(R"( aria-current="page")") : Html{}, season.name,
                      namesakes == 0 ? "" : fmt::format(" ({})", namesakes + 1));
    }
    return html(R"(<nav class="seasons" aria-label="Seasons">{}</nav>)", links);
}

Html csv_link(const LeagueView& view, const char* table, const Season& season) {
    return html(R"(<a class="aside" href="{}">CSV</a>)",
                view.link(fmt::format("/-/csv/{}.csv", table), fmt::format("season={}", season.id)));
}

Html people_card(const LeagueView& view, const Season& season, const std::vector<PersonRow>& people,
                 std::int64_t place) {
    if (people.empty()) return card("People", remark("The table fills as people finish matches."));
    Html rows;
    for (const PersonRow& row : people) {
        rows += html(
            "<tr><td class=\"place\">{}</td><th><a "
            "href=\"{}\"><bdi>{}</bdi></a></th><td>{}</td><td>{}</td><td>{}</td><td>{}</td><td "
            "class=\"key\">{}</td></tr>\n",
            ++place, view.link("/-/person/" + person_link(row.person)), row.name, row.played, row.won,
            row.goals, row.assists, row.rating);
    }
    const Html head =
        html(R"(<th class="place">#</th><th class="name">Name</th>{}{}{}{}<th>Rating</th>)",
             column("Played", "P"), column("Won", "W"), column("Goals", "G"), column("Assists", "A"));
    return card("People", data_table(head, rows), csv_link(view, "people", season));
}

Html cups_card(LeagueView& view) {
    Html rows;
    for (const StoredCup& stored : list_cups(view.db(), view.league(), listed_cups)) {
        rows += html(
            "<a class=\"result\" href=\"{}\"><span "
            "class=\"side\"><bdi>{}</bdi></span><small>{}</small></a>\n",
            view.link(fmt::format("/-/cup/{}", stored.id)), cup_title(stored), cup_in_words(stored.cup));
    }
    return rows.markup.empty() ? Html{} : card("Cups", rows);
}

Html results_card(LeagueView& view, std::string_view heading, const Season& season, std::int64_t before,
                  int count) {
    auto matches = list_matches(view.db(), view.league(), season.id, before, count + 1);
    const bool more = std::ssize(matches) > count;
    if (more) matches.pop_back();
    if (matches.empty()) return card(heading, remark("No match has been finished in this season."));
    Html rows;
    for (const MatchSummary& match : matches) rows += result_row(view, match);
    if (more) {
        rows +=
            html(R"(<a class="more" href="{}">Earlier results</a>)",
                 view.link("/-/results", fmt::format("season={}&before={}", season.id, matches.back().id)));
    }
    return card(heading, rows, csv_link(view, "matches", season));
}

}  // namespace

HttpResponse league_page(LeagueView& view, const std::string& /*rest*/) {
    const std::int64_t league = view.league();
    const Season season = view.season();
    const std::int64_t page = view.whole("page", 1, max_table_pages);
    const Slice slice{(page - 1) * table_rows, table_rows};
    const auto people = people_table(view.db(), league, season.id, slice);
    const auto teams = team_table(view.db(), league, season.id, slice);

    Html rooms;
    for (const LiveRoom& room : view.rooms()) rooms += live_card(view, room);
    Html tables = people_card(view, season, people, slice.skip);
    if (!teams.empty())
        tables += card("Teams", table_of_teams(teams, slice.skip), csv_link(view, "teams", season));
    const auto turn_to = [&](std::int64_t other, const char* label) {
        tables += html(R"(<a class="button" href="{}">{}</a> )",
                       view.link("/-/league", fmt::format("season={}&page={}", season.id, other)), label);
    };
    if (page > 1) turn_to(page - 1, "Higher places");
    if (std::ssize(people) == table_rows || std::ssize(teams) == table_rows)
        turn_to(page + 1, "Lower places");

    const Html body = html(
        R"(<h1><bdi>{}</bdi></h1><div class="rooms">{}</div>{}<div class="columns"><div>{}</div><div>{}{}</div></div>)"
        R"(<footer><a href="{}">This page as JSON</a></footer>)",
        view.server_name(), rooms, season_links(view, "/-/league", season), tables,
        results_card(view, "Recent results", season, INT64_MAX, recent_results), cups_card(view),
        view.link("/-/api/league", fmt::format("season={}", season.id)));
    const std::string leader =
        people.empty() || page > 1
            ? ""
            : fmt::format(" {} leads, with a rating of {}.", people.front().name, people.front().rating);
    return as_page(view, {view.server_name() + ": " + season.name, "Live rooms, results and tables." + leader,
                          view.link("/-/league"), body});
}

HttpResponse results_page(LeagueView& view, const std::string& /*rest*/) {
    const Season season = view.season();
    const Html body =
        html(R"(<div class="single"><h1><bdi>{}</bdi></h1>{}{}</div>)", season.name,
             season_links(view, "/-/results", season),
             results_card(view, "Results", season, view.whole("before", INT64_MAX), results_a_page));
    return as_page(view,
                   {"Results of " + season.name, "Every match, newest first.", view.link("/-/league"), body});
}

}  // namespace bankshot
