#include <cctype>

#include "server/web/pages/pages.hpp"
#include "server/web/pages/parts.hpp"

namespace bankshot {
namespace {

Html form_card(LeagueView& view, PersonId person) {
    Html marks;
    Html rows;
    for (const Appearance& played : appearances_of(view.db(), view.league(), person, form_matches)) {
        const char* outcome = outcome_of(played);
        marks +=
            html(R"(<a class="{0}" href="{1}" title="A {0}">{2}</a> )", outcome,
                 view.link(played.match.path()), std::string(1, static_cast<char>(std::toupper(outcome[0]))));
        rows += result_row(view, played.match);
    }
    if (rows.markup.empty()) return card("Form", remark("No whole match yet."));
    return card("Form, latest first", html(R"(<p class="form">{}</p>{})", marks, rows));
}

Html best_goals_card(LeagueView& view, PersonId person) {
    Html rows;
    int place = 0;
    for (const auto& [match, number] : best_goals_of(view.db(), view.league(), person, best_goals)) {
        const BoxScore box = box_score_of(view.db(), match.id);
        const ListedGoal& goal = box.sheet.goals.at(number);
        const std::string words = goal_in_words(goal);
        const std::string link = view.goal_link(match, box, number);
        rows += html(
            R"(<li class="{}"><b class="tally">{}</b><span><a href="{}#goal-{}">{}</a><small>Against <bdi>{}</bdi> · {}</small></span>{}</li>)",
            name_of(match.kits[goal.team].color), ++place, view.link(match.path()), number + 1,
            words.empty() ? "Carried in" : words, match.kits.title(opponent(goal.team)),
            date_tag(match.started),
            link.empty() ? Html{} : html(R"(<a class="button" href="{}">Watch</a>)", link));
    }
    return card("Best goals", place == 0 ? remark("The first is still to come.")
                                         : html(R"(<ol class="goals">{}</ol>)", rows));
}

Html seasons_card(LeagueView& view, PersonId person) {
    Html rows;
    for (const PersonRow& row : seasons_of(view.db(), view.league(), person)) {
        rows += html(
            R"(<tr><th><bdi>{}</bdi></th><td>{}</td><td>{}</td><td>{}</td><td>{}</td><td class="key">{}</td></tr>)",
            row.name, row.played, row.won, row.goals, row.assists, row.rating);
    }
    return card("Seasons", data_table(html(R"(<th class="name">Season</th>{}{}{}{}<th>Rating</th>)",
                                           column("Played", "P"), column("Won", "W"), column("Goals", "G"),
                                           column("Assists", "A")),
                                      rows));
}

}  // namespace

HttpResponse person_page(LeagueView& view, const std::string& link) {
    const PersonRow total = view.person(link);
    Html tiles;
    for (const auto& [label, value] : {std::pair{"Rating", total.rating},
                                       {"Played", total.played},
                                       {"Won", total.won},
                                       {"Goals", total.goals},
                                       {"Assists", total.assists}})
        tiles += html("<div><dt>{}</dt><dd>{}</dd></div>", label, value);
    const Html body = html(
        R"(<h1><bdi>{}</bdi></h1>{}<dl class="tiles">{}</dl><div class="columns"><div>{}{}</div><div>{}</div></div>)"
        R"(<footer><a href="{}">This page as JSON</a></footer>)",
        total.name, is_guest(total.person) ? remark("A guest, who is known only by this name.") : Html{},
        tiles, best_goals_card(view, total.person), seasons_card(view, total.person),
        form_card(view, total.person), view.link("/-/api/people/" + person_link(total.person)));
    return as_page(view, {total.name,
                          fmt::format("Played {}, won {}, goals {}, assists {}, rating {}.", total.played,
                                      total.won, total.goals, total.assists, total.rating),
                          view.link("/-/league"), body});
}

}  // namespace bankshot
