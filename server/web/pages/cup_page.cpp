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
        if (fixtures[number].needless) {
            ++number;
            continue;
        }
        const int round = fixtures[number].round;
        Html boxes;
        for (; number < fixtures.size() && fixtures[number].round == round; ++number)
            boxes += fixture_box(view, cup, fixtures[number], next == number);
        rounds += html("<section><h2>{}</h2><div>{}</div></section>\n", round_title(cup, round), boxes);
    }
    return html(R"(<div class="rounds{}">{}</div>)", cup.format == CupFormat::Knockout ? " bracket" : "",
                rounds);
}

std::string people_of(const CupTeam& team) {
    std::string names;
    for (const CupPlayer& player : team.players) names += (names.empty() ? "" : ", ") + player.name;
    return names.empty() ? "Bots" : names;
}

Html champion_card(const Cup& cup) {
    const auto champion = champion_of(cup);
    if (!champion) return {};
    const CupTeam& team = cup.teams[*champion];
    const std::string people = people_of(team);
    return html(
        R"(<section class="champion {}"><h2>🏆 Champion</h2><b><bdi>{}</bdi></b><bdi>{}</bdi></section>)",
        name_of(team.kit.color), team.kit.name, people == team.kit.name ? "" : people);
}

Html rosters_card(const Cup& cup) {
    Html rows;
    for (const CupTeam& team : cup.teams) {
        rows +=
            html(R"(<div class="result"><span class="side">{}</span><small><bdi>{}</bdi>{}</small></div>)",
                 team_tag(team.kit, team.kit.name), people_of(team), team.withdrawn ? " · Withdrawn" : "");
    }
    return card("Teams", html(R"(<div class="rosters">{}</div>)", rows));
}

}  // namespace

HttpResponse cup_page(LeagueView& view, const std::string& number) {
    const StoredCup stored = view.cup(number);
    const Cup& cup = stored.cup;
    Html body = html(R"(<h1><bdi>{}</bdi></h1><p class="lead">{}</p>{})", cup_title(stored),
                     cup_in_words(cup), champion_card(cup));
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
