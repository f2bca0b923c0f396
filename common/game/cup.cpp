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

}  // namespace

std::optional<std::size_t> Fixture::winner() const {
    if (bye) return teams.home;
    if (!result || result->goals.home == result->goals.away) return std::nullopt;
    return result->goals.home > result->goals.away ? teams.home : teams.away;
}

std::vector<Fixture> fixtures_of(const Cup& cup) {
    if (!cup.format || cup.teams.size() < min_cup_teams) return {};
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
    return "Round " + std::to_string(round + 1);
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
        return std::pair{record(a), among_level[a.team]} > std::pair{record(b), among_level[b.team]};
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
        (drawn && cup.format == CupFormat::Knockout))
        return false;
    cup.results.push_back(result);
    if (cup.playing == result.fixture) cup.playing.reset();
    return true;
}

void clear_result(Cup& cup, std::size_t fixture) {
    std::erase_if(cup.results, [&](const CupResult& result) { return result.fixture == fixture; });
    const std::vector<Fixture> fixtures = fixtures_of(cup);
    std::erase_if(cup.results, [&](const CupResult& result) { return !fixtures[result.fixture].result; });
    if (cup.playing && !fixtures[*cup.playing].playable()) cup.playing.reset();
}

Kits kits_for(const Cup& cup, const Fixture& fixture) {
    Kits kits{cup.teams[*fixture.teams.home].kit, cup.teams[*fixture.teams.away].kit};
    for (std::size_t color = 0;
         color < names_of<KitColor>.size() && !are_distinct(kits.home.color, kits.away.color); ++color)
        kits.away.color = static_cast<KitColor>(color);
    return kits;
}

}  // namespace bankshot
