#include "common/wire/league_codec.hpp"

namespace bankshot {
namespace {

constexpr TextLimit path_limit{100, 100};
constexpr std::int64_t max_fixtures = max_cup_teams * (max_cup_teams - 1) / 2;

// Anything else could lead a link that is made from it to another site.
std::string read_path(const std::string& wire, Validator& validator) {
    validator.require(wire.empty() || wire.starts_with("/-/"));
    return validator.text(wire, path_limit);
}

Kit read_kit(const std::string& name, std::uint32_t color, Validator& validator) {
    return {validator.text(name, team_name_limit), static_cast<KitColor>(color % names_of<KitColor>.size())};
}

}  // namespace

void write_league(const CupRequest& request, proto::CupRequest& wire) {
    wire.set_action(number(request.action));
    wire.set_team(number(request.team));
    wire.set_name(request.kit.name);
    wire.set_color(number(request.kit.color));
    wire.set_member(request.member);
    wire.set_seat(request.seat);
    wire.set_player(number(request.player));
    if (request.fixture) wire.set_fixture(number(*request.fixture));
}

CupRequest read_league(const proto::CupRequest& wire, Validator& validator) {
    return {.action = static_cast<CupRequest::Action>(wire.action()),
            .team = wire.team(),
            .kit = read_kit(wire.name(), wire.color(), validator),
            .member = wire.member(),
            .seat = validator.between<std::uint8_t>(wire.seat(), 0, UINT8_MAX),
            .player = wire.player(),
            .fixture = wire.has_fixture() ? std::optional<std::size_t>{wire.fixture()} : std::nullopt};
}

void write_league(const SeasonTable& table, proto::SeasonTable& wire) {
    wire.set_season(table.season);
    wire.set_league_path(table.league_path);
    wire.set_result_path(table.result_path);
    for (const SeasonTable::Row& row : table.rows) {
        proto::SeasonTable::Row& out = *wire.add_rows();
        out.set_name(row.name);
        out.set_played(row.played);
        out.set_wins(row.wins);
        out.set_goals(row.goals);
        out.set_assists(row.assists);
        out.set_rating(row.rating);
    }
}

SeasonTable read_league(const proto::SeasonTable& wire, Validator& validator) {
    SeasonTable table{.season = validator.text(wire.season(), name_limit),
                      .league_path = read_path(wire.league_path(), validator),
                      .result_path = read_path(wire.result_path(), validator)};
    for (const auto& row : wire.rows()) {
        if (table.rows.size() == max_season_rows) break;
        table.rows.push_back({validator.text(row.name(), name_limit), row.played(), row.wins(), row.goals(),
                              row.assists(), row.rating()});
    }
    return table;
}

void write_league(const CupProgress& progress, proto::CupProgress& wire) {
    if (progress.format) wire.set_format(number(*progress.format));
    wire.set_teams(number(progress.teams));
    for (const CupResult& result : progress.results) {
        for (const std::uint32_t value : {number(result.fixture), number(result.goals.home),
                                          number(result.goals.away), number(result.forfeit)})
            wire.add_results(value);
    }
    if (progress.playing) wire.set_playing(number(*progress.playing));
    wire.set_path(progress.path);
}

CupProgress read_league(const proto::CupProgress& wire, Validator& validator) {
    CupProgress progress{.teams = validator.between<std::size_t>(wire.teams(), 0, max_cup_teams),
                         .path = read_path(wire.path(), validator)};
    // The fixtures of a later release's format cannot be worked out here, so only its teams are shown.
    if (!wire.has_format() || wire.format() >= names_of<CupFormat>.size()) return progress;
    progress.format = static_cast<CupFormat>(wire.format());
    for (int at = 0; at + 4 <= wire.results_size(); at += 4) {
        progress.results.push_back({validator.between<std::size_t>(wire.results(at), 0, max_fixtures - 1),
                                    {validator.between<std::int32_t>(wire.results(at + 1), 0, 9999),
                                     validator.between<std::int32_t>(wire.results(at + 2), 0, 9999)},
                                    wire.results(at + 3) != 0});
    }
    if (wire.has_playing()) {
        const auto fixtures =
            fixtures_of({progress.format, std::vector<CupTeam>(progress.teams), progress.results});
        if (validator.require(wire.playing() < fixtures.size() && fixtures[wire.playing()].playable()))
            progress.playing = wire.playing();
    }
    return progress;
}

void write_league(const CupEntry& entry, proto::CupEntry& wire) {
    wire.set_index(number(entry.index));
    wire.set_name(entry.team.kit.name);
    wire.set_color(number(entry.team.kit.color));
    for (const CupPlayer& player : entry.team.players) wire.add_players(player.name);
}

CupEntry read_league(const proto::CupEntry& wire, Validator& validator) {
    CupEntry entry{validator.between<std::size_t>(wire.index(), 0, max_cup_teams - 1),
                   {read_kit(wire.name(), wire.color(), validator)}};
    for (const std::string& name : wire.players()) {
        if (entry.team.players.size() < max_cup_players)
            entry.team.players.push_back({.name = validator.text(name, name_limit)});
    }
    return entry;
}

}  // namespace bankshot
