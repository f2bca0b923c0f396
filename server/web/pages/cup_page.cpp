#include <fmt/ranges.h>

#include "server/web/pages/pages.hpp"
#include "server/web/pages/parts.hpp"

namespace bankshot {
namespace {

Html fixture_box(const LeagueView& view, const Cup& cup, const Fixture& fixture, bool next) {
    Html sides;
    for (const Team side : both_teams) {
        if (const auto team = fixture.teams[side]) {
            sides += score_line(cup.teams[*team].kit, cup.teams[*team].kit.name, "",
                                fixture.result ? std::to_string(fixture.result->goals[side]) : "",
                                fixture.winner() && fixture.winner() != team);
        } else {
            sides += html(R"(<span class="side beaten">{}</span>)", fixture.bye ? "Bye" : "To be decided");
        }
    }
    if (fixture.result && !fixture.result->forfeit)
        return html(R"(<a class="result" href="{}">{}</a>)", view.link("/-/match/" + fixture.result->match),
                    sides);
    return html(R"(<div class="result{}">{}{}</div>)", next ? " next" : "", sides,
                fixture.result ? html("<small>Forfeit</small>")
                : next         ? html("<small>Next</small>")
                               : Html{});
}

Html rounds_of(const LeagueView& view, const Cup& cup) {
    const std::vector<Fixture> fixtures = fixtures_of(cup);
    const auto next = cup.playing ? cup.playing : next_fixture(cup);
    Html rounds;
    for (std::size_t number = 0; number < fixtures.size();) {
        const int round = fixtures[number].round;
        Html boxes;
        for (; number < fixtures.size() && fixtures[number].round == round; ++number)
            boxes += fixture_box(view, cup, fixtures[number], next == number);
        rounds += html("<section><h2>{}</h2><div>{}</div></section>\n", round_title(cup, round), boxes);
    }
    return html(R"(<div class="rounds{}">{}</div>)", cup.format == CupFormat::Knockout ? " bracket" : "",
                rounds);
}

Html rosters_card(const Cup& cup) {
    Html rows;
    for (const CupTeam& team : cup.teams) {
        std::vector<std::string> names;
        names.reserve(team.players.size());
        for (const CupPlayer& player : team.players) names.push_back(player.name);
        rows += html(R"(<div class="result"><span class="side">{}</span><small><bdi>{}</bdi></small></div>)",
                     team_tag(team.kit, team.kit.name),
                     names.empty() ? "Bots" : fmt::format("{}", fmt::join(names, ", ")));
    }
    return card("Teams", html(R"(<div class="rosters">{}</div>)", rows));
}

}  // namespace

HttpResponse cup_page(LeagueView& view, const std::string& number) {
    const StoredCup stored = view.cup(number);
    const Cup& cup = stored.cup;
    Html body = html(R"(<h1><bdi>{}</bdi></h1><p class="lead">{}{}</p>)", cup_title(stored),
                     champion_of(cup) ? "🏆 " : "", cup_in_words(cup));
    if (cup.format == CupFormat::RoundRobin) {
        body += card("Table", table_of_teams(cup_table(cup)),
                     html(R"(<a class="aside" href="{}">CSV</a>)",
                          view.link(fmt::format("/-/csv/cup-{}.csv", stored.id))));
    }
    body += html(R"({}{}<footer><a href="{}">This page as JSON</a></footer>)", rounds_of(view, cup),
                 rosters_card(cup), view.link(fmt::format("/-/api/cups/{}", stored.id)));
    return as_page(view, {cup_title(stored), cup_in_words(cup), view.link("/-/league"), body});
}

}  // namespace bankshot
