#include "common/replay/json/box_score_json.hpp"
#include "common/replay/replay.hpp"
#include "server/web/pages/pages.hpp"
#include "server/web/pages/parts.hpp"

// Keys are only ever added to these.
namespace bankshot {
namespace {

constexpr std::int64_t default_matches = 50;
constexpr std::int64_t max_matches = 200;

constexpr std::array phase_keys{"warm-up", "faceoff", "live", "celebration", "intermission", "final"};
constexpr std::array replay_keys{"kept", "removed", "none"};

HttpResponse as_json(const Json& json) {
    return respond("application/json", json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

template <typename Items, typename Make>
Json array_of(const Items& items, const Make& make) {
    Json array = Json::array();
    for (const auto& item : items) array.push_back(make(item));
    return array;
}

Json or_null(const std::string& text) {
    return text.empty() ? Json{} : Json(text);
}

Json kit_json(const Kits& kits, Team team) {
    return {{"name", kits.title(team)}, {"color", name_of(kits[team].color)}};
}

Json room_json(const LiveRoom& room) {
    Json teams;
    for (const Team team : both_teams) {
        Json& side = teams[std::string{team_keys[team]}] = kit_json(room.kits, team);
        side["players"] = room.players[team];
    }
    return {{"room", room.name},
            {"phase", phase_keys.at(static_cast<std::size_t>(room.phase))},
            {"paused", room.paused},
            {"period", room.period},
            {"shootout_round", room.shootout_round ? Json(*room.shootout_round) : Json{}},
            {"clock_s", room.clock_seconds},
            {"score", score_json(room.score)},
            {"teams", teams},
            {"goals", array_of(room.sheet.goals,
                               [&](const ListedGoal& goal) { return goal_json(goal, room.sheet); })}};
}

Json summary_json(LeagueView& view, const MatchSummary& match) {
    const BoxScore box = box_score_of(view.db(), match.id);
    const ReplayState replay = view.replay_state(box);
    Json teams;
    for (const Team team : both_teams) teams[std::string{team_keys[team]}] = kit_json(match.kits, team);
    Json goal_links = Json::array();
    for (std::size_t goal = 0; replay == ReplayState::Kept && goal < box.sheet.goals.size(); ++goal)
        goal_links.push_back(or_null(view.goal_link(match, box, goal)));
    return {{"id", match.link},
            {"room", match.room},
            {"started", match.started},
            {"season", match.season},
            {"score", score_json(match.score)},
            {"finish", name_of(match.finish)},
            {"teams", teams},
            {"page", view.link(match.path())},
            {"replay", replay_keys.at(static_cast<std::size_t>(replay))},
            {"replay_file", or_null(replay == ReplayState::Kept ? view.replay_link(match) : "")},
            {"goal_links", goal_links}};
}

Json figures_json(const PersonRow& row) {
    return {{"played", row.played},
            {"won", row.won},
            {"goals", row.goals},
            {"assists", row.assists},
            {"rating", row.rating}};
}

Json person_row_json(const PersonRow& row) {
    Json person{{"id", person_link(row.person)}, {"name", row.name}, {"guest", is_guest(row.person)}};
    person.update(figures_json(row));
    return person;
}

Json team_row_json(const TeamRow& row) {
    return {{"name", row.kit.name},       {"color", name_of(row.kit.color)},
            {"played", row.played},       {"won", row.won},
            {"drawn", row.drawn},         {"lost", row.lost()},
            {"goals_for", row.goals_for}, {"goals_against", row.goals_against},
            {"points", row.points()}};
}

Json season_json(const Season& season) {
    return {{"id", season.id}, {"name", season.name}};
}

// The stored length includes the moments after the horn, which a room that empties at once never records.
std::int32_t length_in_ticks(const LeagueView& view, const BoxScore& box) {
    if (box.replay.ticks == 0) return box.sheet.ticks_played;
    if (view.replay_state(box) != ReplayState::Kept) return box.replay.ticks;
    try {
        const Replay replay{view.replay_file(box)};
        return replay.problem().empty() ? replay.ticks() : box.replay.ticks;
    } catch (const std::runtime_error&) {
        return box.replay.ticks;
    }
}

HttpResponse box_score_response(LeagueView& view, const MatchSummary& match) {
    const BoxScore box = box_score_of(view.db(), match.id);
    Json json = box_score_json(
        {.title = box.replay.title, .started = match.started, .rules = make_rules(box.settings)},
        {.ticks = length_in_ticks(view, box), .final = true, .score = match.score}, box.sheet);
    // Without these two, it is what `bankshot-cli replay --json` prints.
    if (match.state == ResultState::Void) json["void"] = true;
    if (view.replay_state(box) == ReplayState::Removed) json["replay"] = "removed";
    return as_json(json);
}

}  // namespace

HttpResponse live_json(LeagueView& view, const std::string& room) {
    return as_json(room_json(view.room(room)));
}

HttpResponse matches_json(LeagueView& view, const std::string& link) {
    if (!link.empty()) return box_score_response(view, view.match(link));
    const std::int64_t league = view.league();
    const std::int64_t season = view.whole("season", 0);
    const std::int64_t limit = view.whole("limit", default_matches, max_matches);
    auto matches =
        list_matches(view.db(), league, season, view.whole("before", INT64_MAX), static_cast<int>(limit) + 1);
    std::string next;
    if (std::ssize(matches) > limit) {
        matches.pop_back();
        next = view.link("/-/api/matches", fmt::format("before={}&limit={}{}", matches.back().id, limit,
                                                       season == 0 ? "" : fmt::format("&season={}", season)));
    }
    return as_json(
        {{"matches", array_of(matches, [&](const MatchSummary& match) { return summary_json(view, match); })},
         {"next", or_null(next)}});
}

HttpResponse league_json(LeagueView& view, const std::string& /*rest*/) {
    const std::int64_t league = view.league();
    const Season season = view.season();
    const std::int64_t page = view.whole("page", 1, max_table_pages);
    const Slice slice{(page - 1) * table_rows, table_rows};
    const auto people = people_table(view.db(), league, season.id, slice);
    const auto teams = team_table(view.db(), league, season.id, slice);
    const bool more = std::ssize(people) == table_rows || std::ssize(teams) == table_rows;
    const auto cup_entry = [](const StoredCup& stored) {
        return Json{{"id", stored.id}, {"room", stored.room}};
    };
    return as_json({{"name", view.server_name()},
                    {"season", season_json(season)},
                    {"seasons", array_of(list_seasons(view.db()), season_json)},
                    {"rooms", array_of(view.rooms(), room_json)},
                    {"people", array_of(people, person_row_json)},
                    {"teams", array_of(teams, team_row_json)},
                    {"cups", array_of(list_cups(view.db(), league, listed_cups), cup_entry)},
                    {"next", or_null(more ? view.link("/-/api/league",
                                                      fmt::format("season={}&page={}", season.id, page + 1))
                                          : "")}});
}

HttpResponse person_json(LeagueView& view, const std::string& link) {
    const PersonRow total = view.person(link);
    const std::int64_t league = view.league();
    Json json = person_row_json(total);
    json["seasons"] = array_of(seasons_of(view.db(), league, total.person), [](const PersonRow& row) {
        Json season{{"name", row.name}};
        season.update(figures_json(row));
        return season;
    });
    json["form"] =
        array_of(appearances_of(view.db(), league, total.person, form_matches), [](const Appearance& played) {
            return Json{{"match", played.match.link},     {"outcome", outcome_of(played)},
                        {"team", team_keys[played.team]}, {"score", score_json(played.match.score)},
                        {"goals", played.goals},          {"assists", played.assists}};
        });
    json["best_goals"] =
        array_of(best_goals_of(view.db(), league, total.person, best_goals), [&](const NotedGoal& noted) {
            const BoxScore box = box_score_of(view.db(), noted.match.id);
            Json goal = goal_json(box.sheet.goals.at(noted.number), box.sheet);
            goal["match"] = noted.match.link;
            goal["link"] = or_null(view.goal_link(noted.match, box, noted.number));
            return goal;
        });
    return as_json(json);
}

HttpResponse cup_json(LeagueView& view, const std::string& number) {
    const StoredCup stored = view.cup(number);
    const Cup& cup = stored.cup;
    const auto name = [&](std::optional<std::size_t> team) {
        return team ? Json(cup.teams[*team].kit.name) : Json{};
    };
    const auto team_entry = [](const CupTeam& team) {
        return Json{{"name", team.kit.name},
                    {"color", name_of(team.kit.color)},
                    {"players", array_of(team.players, [](const CupPlayer& player) { return player.name; })},
                    {"withdrawn", team.withdrawn}};
    };
    const auto fixture_entry = [&](const Fixture& fixture) {
        const CupResult result = fixture.result.value_or(CupResult{});
        return Json{{"round", fixture.round + 1},
                    {"home", name(fixture.teams.home)},
                    {"away", name(fixture.teams.away)},
                    {"bye", fixture.bye},
                    {"score", fixture.result ? score_json(result.goals) : Json{}},
                    {"forfeit", result.forfeit},
                    {"match", or_null(result.match)}};
    };
    std::vector<Fixture> fixtures = fixtures_of(cup);
    std::erase_if(fixtures, [](const Fixture& fixture) { return fixture.needless; });
    return as_json({{"id", stored.id},
                    {"room", stored.room},
                    {"format", cup.format ? Json(name_of(*cup.format)) : Json{}},
                    {"champion", name(champion_of(cup))},
                    {"teams", array_of(cup.teams, team_entry)},
                    {"fixtures", array_of(fixtures, fixture_entry)},
                    {"table", array_of(cup_table(cup), team_row_json)}});
}

}  // namespace bankshot
