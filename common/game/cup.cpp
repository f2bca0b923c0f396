#include "common/game/cup.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace bankshot {
namespace {

void add_fixture(std::vector<Fixture>& fixtures, const Cup& cup, Fixture fixture) {
    for (const CupResult& result : cup.results) {
        if (result.fixture == fixtures.size() && fixture.playable()) fixture.result = result;
    }
    fixtures.push_back(std::move(fixture));
}

std::ptrdiff_t wins_of(std::size_t team, const std::vector<Fixture>& fixtures) {
    return std::ranges::count_if(fixtures, [=](const Fixture& fixture) { return fixture.winner() == team; });
}

// The circle method: one place stands still, and the others move round by one for each round.
std::vector<Fixture> round_robin(const Cup& cup) {
    const std::size_t turning = cup.teams.size() - 1 + cup.teams.size() % 2;
    std::vector<Fixture> fixtures;
    for (std::size_t round = 0; round < turning; ++round) {
        for (std::size_t pair = 0; pair <= turning / 2; ++pair) {
            std::size_t home = (round + pair) % turning;
            std::size_t away = pair == 0 ? turning : (round + turning - pair) % turning;
            if (away == cup.teams.size()) continue;
            if ((pair == 0 ? round : pair) % 2 == 1) std::swap(home, away);
            add_fixture(fixtures, cup, {static_cast<int>(round), {home, away}});
        }
    }
    return fixtures;
}

std::vector<Fixture> knockout(const Cup& cup) {
    // Each doubling gives every seed the weakest opponent left: 0 1, then 0 3 1 2, and so on.
    std::vector<std::size_t> seeds{0};
    while (seeds.size() < cup.teams.size()) {
        std::vector<std::size_t> doubled;
        for (const std::size_t seed : seeds)
            doubled.insert(doubled.end(), {seed, 2 * seeds.size() - 1 - seed});
        seeds = std::move(doubled);
    }
    std::vector<Fixture> fixtures;
    for (std::size_t place = 0; place < seeds.size(); place += 2) {
        Fixture fixture{.teams = {seeds[place]}, .bye = seeds[place + 1] >= cup.teams.size()};
        if (!fixture.bye) fixture.teams.away = seeds[place + 1];
        add_fixture(fixtures, cup, fixture);
    }
    for (std::size_t feeder = 0; feeder + 1 < fixtures.size(); feeder += 2) {
        add_fixture(fixtures, cup,
                    {fixtures[feeder].round + 1, {fixtures[feeder].winner(), fixtures[feeder + 1].winner()}});
    }
    return fixtures;
}

// The teams keep their sides throughout, so that the series' score reads like the match's.
std::vector<Fixture> best_of_three(const Cup& cup) {
    std::vector<Fixture> fixtures;
    for (int round = 0; round < 3; ++round)
        add_fixture(fixtures, cup, {round, {std::size_t{0}, std::size_t{1}}});
    const bool won = wins_of(0, fixtures) >= 2 || wins_of(1, fixtures) >= 2;
    for (Fixture& fixture : fixtures) fixture.needless = won && !fixture.result;
    return fixtures;
}

// After any change. A forfeit is stored like any result, so a later withdrawal cannot change who won it.
void settle_cup(Cup& cup) {
    std::vector<Fixture> fixtures = fixtures_of(cup);
    for (std::size_t number = 0; number < fixtures.size(); ++number) {
        if (!fixtures[number].playable()) continue;
        const bool home_is_out = cup.teams[*fixtures[number].teams.home].withdrawn;
        if (!home_is_out && !cup.teams[*fixtures[number].teams.away].withdrawn) continue;
        cup.results.push_back(forfeit_by(home_is_out ? Team::Home : Team::Away, number));
        fixtures = fixtures_of(cup);
    }
    if (cup.playing && !fixtures[*cup.playing].playable()) cup.playing.reset();
}

}  // namespace

CupResult forfeit_by(Team side, std::size_t fixture) {
    CupResult result{.fixture = fixture, .forfeit = true};
    result.goals[opponent(side)] = 1;
    return result;
}

std::optional<std::size_t> Fixture::winner() const {
    if (bye) return teams.home;
    if (!result || result->goals.home == result->goals.away) return std::nullopt;
    return result->goals.home > result->goals.away ? teams.home : teams.away;
}

std::vector<Fixture> fixtures_of(const Cup& cup) {
    if (!cup.format || cup.teams.size() < min_cup_teams) return {};
    if (cup.format == CupFormat::BestOfThree) return best_of_three(cup);
    return cup.format == CupFormat::Knockout ? knockout(cup) : round_robin(cup);
}

std::optional<std::size_t> next_fixture(const Cup& cup) {
    const std::vector<Fixture> fixtures = fixtures_of(cup);
    for (std::size_t number = 0; number < fixtures.size(); ++number) {
        if (fixtures[number].playable()) return number;
    }
    return std::nullopt;
}

std::string round_title(const Cup& cup, int round) {
    constexpr std::array last_rounds{"Final", "Semi-finals", "Quarter-finals"};
    const std::vector<Fixture> fixtures = fixtures_of(cup);
    const auto from_end = static_cast<std::size_t>((fixtures.empty() ? 0 : fixtures.back().round) - round);
    if (cup.format == CupFormat::Knockout && from_end < last_rounds.size()) return last_rounds[from_end];
    if (cup.format == CupFormat::BestOfThree) return "Match " + std::to_string(round + 1) + " of 3";
    return "Round " + std::to_string(round + 1);
}

std::string fixture_title(const Cup& cup, std::size_t fixture) {
    const std::vector<Fixture> fixtures = fixtures_of(cup);
    std::string title = round_title(cup, fixtures.at(fixture).round);
    if (title.ends_with("finals")) title.pop_back();
    if (cup.format == CupFormat::BestOfThree && !cup.results.empty())
        title += " · " + std::to_string(wins_of(0, fixtures)) + "–" + std::to_string(wins_of(1, fixtures));
    return title;
}

std::vector<CupTableRow> table_of(const Cup& cup) {
    const std::vector<Fixture> fixtures = fixtures_of(cup);
    std::vector<CupTableRow> table(cup.teams.size());
    for (std::size_t team = 0; team < table.size(); ++team) table[team].team = team;
    for (const Fixture& fixture : fixtures) {
        if (!fixture.result) continue;
        for (const Team side : both_teams) {
            CupTableRow& row = table[*fixture.teams[side]];
            row.goals_for += fixture.result->goals[side];
            row.goals_against += fixture.result->goals[opponent(side)];
            ++(!fixture.winner() ? row.drawn : fixture.winner() == row.team ? row.won : row.lost);
        }
    }
    const auto record = [](const CupTableRow& row) {
        return std::tuple{row.points(), row.goals_for - row.goals_against, row.goals_for};
    };
    std::vector<int> among_level(table.size());
    for (const Fixture& fixture : fixtures) {
        if (!fixture.result || record(table[*fixture.teams.home]) != record(table[*fixture.teams.away]))
            continue;
        for (const Team side : both_teams)
            among_level[*fixture.teams[side]] += !fixture.winner()                         ? 1
                                                 : fixture.winner() == fixture.teams[side] ? 3
                                                                                           : 0;
    }
    std::stable_sort(table.begin(), table.end(), [&](const CupTableRow& a, const CupTableRow& b) {
        return std::tuple{!cup.teams[a.team].withdrawn, record(a), among_level[a.team]} >
               std::tuple{!cup.teams[b.team].withdrawn, record(b), among_level[b.team]};
    });
    return table;
}

std::optional<std::size_t> champion_of(const Cup& cup) {
    const std::vector<Fixture> fixtures = fixtures_of(cup);
    if (fixtures.empty() || next_fixture(cup)) return std::nullopt;
    return cup.format == CupFormat::Knockout ? fixtures.back().winner() : table_of(cup).front().team;
}

bool record_result(Cup& cup, const CupResult& result) {
    const std::vector<Fixture> fixtures = fixtures_of(cup);
    const bool drawn = result.goals.home == result.goals.away;
    if (result.fixture >= fixtures.size() || !fixtures[result.fixture].playable() ||
        (drawn && cup.format != CupFormat::RoundRobin))
        return false;
    cup.results.push_back(result);
    settle_cup(cup);
    return true;
}

void clear_result(Cup& cup, std::size_t fixture) {
    std::erase_if(cup.results, [&](const CupResult& result) { return result.fixture == fixture; });
    const std::vector<Fixture> fixtures = fixtures_of(cup);
    std::erase_if(cup.results, [&](const CupResult& result) { return !fixtures[result.fixture].result; });
    settle_cup(cup);
}

void withdraw(Cup& cup, std::size_t team) {
    cup.teams[team].withdrawn = true;
    settle_cup(cup);
}

Kits kits_for(const Cup& cup, const Fixture& fixture) {
    Kits kits{cup.teams[*fixture.teams.home].kit, cup.teams[*fixture.teams.away].kit};
    if (!are_distinct(kits.home.color, kits.away.color))
        kits.away.color = are_distinct(kits.home.color, KitColor::Black) ? KitColor::Black : KitColor::Gold;
    return kits;
}

std::string away_kit_in_words(const Cup& cup, const Fixture& fixture) {
    const Kits worn = kits_for(cup, fixture);
    const KitColor own = cup.teams[*fixture.teams.away].kit.color;
    if (worn.away.color == own) return {};
    return "Away kit for " + worn.away.name + ": " + std::string{name_of(worn.away.color)} + ", since " +
           std::string{name_of(own)} + " could be taken for the home team's " +
           std::string{name_of(worn.home.color)} + ".";
}

KitColor color_for_new_team(const Cup& cup) {
    std::array<std::pair<int, int>, names_of<KitColor>.size()> worn_and_clashing{};
    for (std::size_t color = 0; color < worn_and_clashing.size(); ++color) {
        auto& [worn, clashing] = worn_and_clashing[color];
        for (const CupTeam& team : cup.teams) {
            worn += team.kit.color == static_cast<KitColor>(color) ? 1 : 0;
            clashing += are_distinct(team.kit.color, static_cast<KitColor>(color)) ? 0 : 1;
        }
    }
    return static_cast<KitColor>(std::min_element(worn_and_clashing.begin(), worn_and_clashing.end()) -
                                 worn_and_clashing.begin());
}

}  // namespace bankshot
