#include <fmt/chrono.h>

#include "server/web/pages/pages.hpp"
#include "server/web/pages/parts.hpp"

namespace bankshot {
namespace {

constexpr int matches_a_file = 5000;

// A spreadsheet runs a cell that starts with one of these, quoted or not, unless an apostrophe comes first.
bool starts_a_formula(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    constexpr std::array signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    return std::ranges::any_of(signs, [&](const char* sign) { return text.starts_with(sign); });
}

std::string text_cell(std::string_view text) {
    std::string cell = "\"";
    for (std::size_t at = 0; at < text.size(); ++at) {
        // Where the comma is the decimal sign, a spreadsheet starts a new cell at each semicolon.
        if ((at == 0 || text[at - 1] == ';') && starts_a_formula(text.substr(at))) cell += '\'';
        cell.append(text[at] == '"' ? 2 : 1, text[at]);
    }
    return cell + '"';
}

std::string people_csv(const std::vector<PersonRow>& people) {
    std::string rows = "place,name,played,won,goals,assists,rating,id\r\n";
    int place = 0;
    for (const PersonRow& row : people) {
        rows += fmt::format("{},{},{},{},{},{},{},{}\r\n", ++place, text_cell(row.name), row.played, row.won,
                            row.goals, row.assists, row.rating, text_cell(person_link(row.person)));
    }
    return rows;
}

std::string teams_csv(const std::vector<TeamRow>& teams) {
    std::string rows = "place,name,played,won,drawn,lost,goals_for,goals_against,points\r\n";
    int place = 0;
    for (const TeamRow& row : teams) {
        rows += fmt::format("{},{},{},{},{},{},{},{},{}\r\n", ++place, text_cell(row.kit.name), row.played,
                            row.won, row.drawn, row.lost(), row.goals_for, row.goals_against, row.points());
    }
    return rows;
}

std::string matches_csv(const std::vector<MatchSummary>& matches) {
    std::string rows = "started_utc,room,home,away,home_goals,away_goals,finish,id\r\n";
    for (const MatchSummary& match : matches) {
        rows += fmt::format("{:%Y-%m-%d %H:%M:%S},{},{},{},{},{},{},{}\r\n",
                            fmt::gmtime(static_cast<std::time_t>(match.started)), text_cell(match.room),
                            text_cell(match.kits.title(Team::Home)), text_cell(match.kits.title(Team::Away)),
                            match.score.home, match.score.away, name_of(match.finish), text_cell(match.link));
    }
    return rows;
}

HttpResponse as_csv(const std::string& rows) {
    // Without the byte order mark, Excel would not read it as UTF-8.
    HttpResponse response = respond("text/csv; charset=utf-8", "\xEF\xBB\xBF" + rows);
    response.headers["Content-Disposition"] = "attachment";
    return response;
}

}  // namespace

HttpResponse table_csv(LeagueView& view, const std::string& file) {
    const std::int64_t league = view.league();
    const std::int64_t season = view.season().id;
    if (file == "people.csv") return as_csv(people_csv(people_table(view.db(), league, season, {})));
    if (file == "teams.csv") return as_csv(teams_csv(team_table(view.db(), league, season, {})));
    if (file.starts_with("cup-") && file.ends_with(".csv"))
        return as_csv(teams_csv(cup_table(view.cup(file.substr(4, file.size() - 8)).cup)));
    if (file != "matches.csv")
        throw NoPage{404, "The tables are people.csv, teams.csv, matches.csv and cup-NUMBER.csv."};

    const auto matches =
        list_matches(view.db(), league, season, view.whole("before", INT64_MAX), matches_a_file);
    HttpResponse response = as_csv(matches_csv(matches));
    if (std::ssize(matches) == matches_a_file) {
        response.headers["Link"] = fmt::format(
            "<{}>; rel=\"next\"",
            view.link("/-/csv/matches.csv", fmt::format("season={}&before={}", season, matches.back().id)));
    }
    return response;
}

}  // namespace bankshot
