#include <cstdlib>

#include <fmt/ranges.h>

#include "common/game/bot_names.hpp"
#include "common/physics/rink.hpp"
#include "common/replay/box_score.hpp"
#include "server/web/pages/pages.hpp"
#include "server/web/pages/parts.hpp"

namespace bankshot {
namespace {

// Outside its league, a match names its people and leads nowhere.
struct MatchPage {
    LeagueView& view;
    MatchSummary match;
    BoxScore box = box_score_of(view.db(), match.id);
    const Scoresheet& sheet = box.sheet;
    bool in_league = view.sees_league_of(match);
    ReplayState replay = view.replay_state(box);

    [[nodiscard]] std::string_view color(Team team) const { return name_of(match.kits[team].color); }

    [[nodiscard]] Html name_of_line(const SkaterLine& line) const {
        const bool ranks = line.person != no_person && (sheet.counts_for(line) || line.points() > 0) &&
                           match.state == ResultState::Counted;
        if (!in_league || !ranks)
            return html(R"(<bdi{}>{}</bdi>)", line.name.empty() ? html(R"( class="bot")") : Html{},
                        name_on(line));
        return html(R"(<a href="{}"><bdi>{}</bdi></a>)", view.link("/-/person/" + person_link(line.person)),
                    line.name);
    }

    [[nodiscard]] Html scoreboard() const {
        const auto side = [&](Team team) {
            return html(R"(<span class="bench {}"><bdi>{}</bdi><small><bdi>{}</bdi></small></span>)",
                        color(team), match.kits.title(team), team_in_words(sheet, team));
        };
        Html actions =
            remark(replay == ReplayState::Removed ? "The replay has been removed to make room for newer ones."
                                                  : "The server keeps no replay of this match.");
        if (replay == ReplayState::Kept) {
            actions = html(
                R"(<p class="actions"><a class="button primary" href="{}">Watch the replay</a> <a class="button" href="{}" download>Download</a></p>)",
                view.viewer_link(match), view.replay_link(match));
            actions += remark("Over plain http, Chrome may ask you to keep the file.");
        }
        const bool is_void = match.state == ResultState::Void;
        return html(
            R"(<section class="hero"><h1>{} <span class="score">{}–{}</span> {}</h1><p class="remark"><b>{}{}</b> · {}{}</p>{}</section>)",
            side(Team::Home), match.score.home, match.score.away, side(Team::Away),
            is_void ? "Void: this match does not count" : "Final", is_void ? "" : match.finish_in_words(),
            date_tag(match.started), in_league && !match.room.empty() ? " · " + match.room : "", actions);
    }

    [[nodiscard]] Html goals() const {
        Html rows;
        // A sheet lists only the latest goals of a very long match.
        PerTeam<std::int32_t> score{sheet.goals_in_play(Team::Home), sheet.goals_in_play(Team::Away)};
        for (const ListedGoal& goal : sheet.goals) --score[goal.team];
        for (std::size_t number = 0; number < sheet.goals.size(); ++number) {
            const ListedGoal& goal = sheet.goals[number];
            ++score[goal.team];
            const std::string assists = assists_of(goal, sheet);
            const std::string link = view.goal_link(match, box, number);
            const std::string manner = goal_in_words(goal);
            rows += html(
                "<li id=\"goal-{}\" class=\"{}\"><b class=\"tally\">{}–{}</b><span>{}{}<small>{}"
                "{}</small></span>{}</li>\n",
                number + 1, color(goal.team), score.home, score.away,
                goal.scorer ? name_of_line(sheet.skaters[*goal.scorer]) : html("Own goal"),
                assists.empty() ? Html{}
                                : html(R"( <span class="people">from <bdi>{}</bdi></span>)", assists),
                when_scored(goal, box.settings), manner.empty() ? "" : " · " + manner,
                link.empty() ? Html{} : html(R"(<a class="button" href="{}">Watch</a>)", link));
        }
        Html content = sheet.goals.empty() ? remark("Nobody scored in play.")
                                           : html(R"(<ol class="goals">{}</ol>)", rows);
        if (sheet.teams.home.shootout_attempts > 0) {
            const auto record = [&](Team team) {
                return fmt::format("{} {} of {}", match.kits.title(team), sheet.teams[team].shootout_goals,
                                   sheet.teams[team].shootout_attempts);
            };
            content += remark("Shootout: " + record(Team::Home) + ", " + record(Team::Away) + ".");
        }
        return card("Goals", content);
    }

    [[nodiscard]] Html shootout() const {
        Html rows;
        for (const ShootoutRound& round : shootout_by_round(sheet)) {
            Html cells;
            for (const Team team : both_teams) {
                const auto& attempt = round.attempts[team];
                cells += html(R"(<td class="{}"><bdi>{}</bdi></td>)",
                              attempt && attempt->scored ? "key" : "beaten",
                              attempt ? attempt_in_words(*attempt, sheet) : "");
            }
            rows += html("<tr><td class=\"place\">{}</td>{}</tr>\n", round.round, cells);
        }
        if (rows.markup.empty()) return {};
        const auto side = [&](Team team) { return team_tag(match.kits[team], match.kits.title(team)); };
        const Html head =
            html(R"(<th class="place">Round</th><th>{}</th><th>{}</th>)", side(Team::Home), side(Team::Away));
        return card("Shootout", html(R"(<div class="attempts">{}</div>)", data_table(head, rows)));
    }

    [[nodiscard]] Html shot_map() const {
        const Rink rink = make_rules(box.settings).rink;
        Html marks = html(
            R"(<rect class="ice" x="{}" y="{}" width="{}" height="{}" rx="{}"/><circle class="blue-line thin" r="{:.2f}"/><path class="red-line" d="M0 {}V{}"/>)",
            -rink.half_length, -rink.half_width, 2 * rink.half_length, 2 * rink.half_width,
            rink.corner_radius, rink.circle_radius(), -rink.half_width, rink.half_width);
        for (const double end : {-1.0, 1.0}) {
            const double line = end * rink.goal_line();
            const double reach = inside_boards(rink, {line, rink.half_width}, 0).y - 0.2;
            marks += html(
                R"(<path class="blue-line" d="M{:.2f} {}V{}"/><path class="red-line thin" d="M{} {:.2f}V{:.2f}"/>)",
                end * rink.blue_line(), -rink.half_width, rink.half_width, line, -reach, reach);
            marks += html(R"(<path class="crease" d="M{0} -{1}A{1} {1} 0 0 {2} {0} {1}Z"/>)", line,
                          crease_radius, end < 0 ? 1 : 0);
            for (const double side : {-1.0, 1.0})
                marks += html(R"(<circle class="red-line thin" cx="{:.2f}" cy="{:.2f}" r="{:.2f}"/>)",
                              rink.end_spot(end, side).x, rink.end_spot(end, side).y, rink.circle_radius());
        }
        std::vector<MappedShot> shots = sheet.shots;
        std::ranges::stable_sort(shots, {}, &MappedShot::result);
        for (const MappedShot& shot : shots) {
            const bool scored = shot.result == ShotResult::Scored;
            marks += html(R"(<circle class="shot {} {}" cx="{}" cy="{}" r="{:.2f}"/>)", color(shot.team),
                          scored                             ? "scored"
                          : shot.result == ShotResult::Saved ? "saved"
                                                             : "missed",
                          shot.x_dm / 10.0, shot.y_dm / 10.0, rink.along(scored ? 0.95 : 0.5));
        }
        return card(
            "Shot map",
            html(
                R"(<svg class="rink" role="img" aria-label="Where each shot was taken" viewBox="{} {} {} {}">{}</svg>)"
                R"(<p class="remark">{} shoots to the right. Large marks are goals, small ones saves, and hollow ones missed or were blocked.</p>)",
                -rink.half_length - 0.5, -rink.half_width - 0.5, 2 * rink.half_length + 1,
                2 * rink.half_width + 1, marks, team_tag(match.kits.home, match.kits.title(Team::Home))));
    }

    [[nodiscard]] Html figures() const {
        Html rows;
        for (const TeamFigure& figure : team_figures(sheet, box.settings)) {
            const std::int32_t both = figure.amount.home + figure.amount.away;
            const double share = both == 0 ? 50 : 100.0 * figure.amount.home / both;
            rows += html(
                R"(<div class="figure"><b>{}</b> <span>{}</span> <b>{}</b><svg aria-hidden="true">)"
                R"(<rect class="{}" width="100%" height="6"/><rect class="{}" width="{:.1f}%" height="6"/></svg></div>)",
                figure.shown.home, figure.label, figure.shown.away, color(Team::Away), color(Team::Home),
                share);
        }
        return card("Team figures", rows);
    }

    [[nodiscard]] Html stars() const {
        Html rows;
        for (const StarInWords& star : stars_in_words(sheet))
            rows += html(
                R"(<li class="{}"><b class="tally">★</b><span><bdi>{}</bdi><small>{}</small></span></li>)",
                color(star.team), star.name, star.feat);
        return rows.markup.empty() ? Html{} : card("Three stars", html(R"(<ol class="goals">{}</ol>)", rows));
    }

    // Outside its league, a match gives away nobody's rating.
    [[nodiscard]] Html ratings() const {
        if (!in_league) return {};
        Html rows;
        for (const RatingChange& rated : rating_changes_in(view.db(), match, sheet)) {
            const SkaterLine& line = sheet.skaters[rated.line];
            rows +=
                html(R"(<li class="{}"><b class="tally">{}{}</b><span>{}</span>{}</li>)", color(line.team()),
                     rated.change > 0   ? "+"
                     : rated.change < 0 ? "−"
                                        : "±",
                     std::abs(rated.change), name_of_line(line), rated.rating);
        }
        return rows.markup.empty() ? Html{} : card("Ratings", html(R"(<ol class="goals">{}</ol>)", rows));
    }

    [[nodiscard]] Html skaters(Team team) const {
        Html rows;
        for (const SkaterLine& line : lines_of(sheet, team)) {
            rows += html(
                "<tr><th>{}</th><td>{}</td><td>{}</td><td>{}{}</td><td>{}</td><td>{}</td><td>{}</td><td>{}</"
                "td><td>{}</td></tr>\n",
                name_of_line(line), line.goals, line.assists, line.plus_minus > 0 ? "+" : "", line.plus_minus,
                line.shots, line.passes, line.hits, line.steals, line.blocks);
        }
        Html content =
            data_table(html(R"(<th class="name">Skater</th>{}{}<th>+/−</th>{}{}{}{}{})", column("Goals", "G"),
                            column("Assists", "A"), column("Shots", "Sh"), column("Passes", "Pa"),
                            column("Hits", "Hi"), column("Steals", "St"), column("Blocks", "Bl")),
                       rows);
        if (box.settings.goalies[team] != GoalieLevel::None)
            content +=
                remark("Goalie: " + goalie_name(team) + ", " + saves_in_words(goalie_line(sheet, team)));
        return html(R"(<section class="card"><header><h2>{}</h2></header>{}</section>)",
                    team_tag(match.kits[team], match.kits.title(team)), content);
    }

    [[nodiscard]] std::string summary() const {
        std::vector<std::string> scorers;
        for (const SkaterLine& line : sheet.skaters) {
            if (line.goals > 0)
                scorers.push_back(line.goals == 1 ? name_on(line)
                                                  : fmt::format("{} ({})", name_on(line), line.goals));
        }
        const std::string sides =
            team_in_words(sheet, Team::Home) + " against " + team_in_words(sheet, Team::Away) + ".";
        return scorers.empty() ? sides : fmt::format("{} Goals: {}.", sides, fmt::join(scorers, ", "));
    }
};

}  // namespace

HttpResponse match_page(LeagueView& view, const std::string& link) {
    const MatchPage page{view, view.match(link)};
    const MatchSummary& match = page.match;
    const Html body =
        html(R"({}<div class="columns"><div>{}{}{}</div><div>{}{}{}</div></div><div class="pair">{}{}</div>)"
             R"(<footer><a href="{}">This page as JSON</a>{}</footer>)",
             page.scoreboard(), page.goals(), page.shootout(), page.shot_map(), page.stars(), page.ratings(),
             page.figures(), page.skaters(Team::Home), page.skaters(Team::Away),
             view.link("/-/api/matches/" + match.link),
             page.in_league && match.link != std::to_string(match.id)
                 ? html(R"( <a href="{}">A link to this match alone</a>)", match.path())
                 : Html{});
    const std::string title = fmt::format(
        "{} {}–{} {}{}", match.kits.title(Team::Home), match.score.home, match.score.away,
        match.kits.title(Team::Away), match.state == ResultState::Void ? " (void)" : match.finish_in_words());
    return as_page(view, {title, page.summary(), page.in_league ? view.link("/-/league") : "", body});
}

}  // namespace bankshot
