#include "tests/league_support/made_up_match.hpp"

#include "common/net/secrets.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {

PersonId person_called(const std::string& name) {
    return name.empty() ? no_person : keyed_person(guest_person(name));
}

FinishedMatch made_up_match(const PerTeam<std::vector<std::string>>& skaters, PerTeam<std::int32_t> score,
                            const Kits& kits) {
    constexpr std::int32_t length = to_ticks(540);
    constexpr int shots_a_side = 30;
    FinishedMatch match{.occasion = random_token(), .started = 1'800'000'000};
    Scoresheet& sheet = match.box.sheet = {.final = true, .kits = kits, .ticks_played = length};
    Dice dice{1, 0, 0};
    for (const Team team : both_teams) {
        const std::size_t first = sheet.skaters.size();
        const std::size_t count = skaters[team].size();
        for (const std::string& name : skaters[team]) {
            SkaterLine line{.name = name,
                            .slot = slots_of(team)[sheet.skaters.size() - first],
                            .shots = 4,
                            .passes = 20,
                            .person = person_called(name)};
            if (!name.empty()) line.ticks_played[team] = length;
            sheet.skaters.push_back(line);
        }
        sheet.teams[team] = {.goals = score[team],
                             .attempts = shots_a_side,
                             .saves = 12,
                             .possession_seconds = 200,
                             .passes_tried = 80,
                             .passes = 60};
        for (std::int32_t goal = 0; goal < score[team]; ++goal) {
            const auto scorer = static_cast<LineNumber>(first + static_cast<std::size_t>(goal) % count);
            const auto helper = static_cast<LineNumber>(first + static_cast<std::size_t>(goal + 1) % count);
            sheet.goals.push_back({.team = team,
                                   .clock_seconds = 10 * goal,
                                   .scorer = scorer,
                                   .shot_speed = 2500 + 100 * goal,
                                   .bank = goal == 1});
            ++sheet.skaters[scorer].goals;
            if (helper == scorer) continue;
            sheet.goals.back().assists[0] = helper;
            ++sheet.skaters[helper].assists;
        }
        for (int shot = 0; shot < shots_a_side; ++shot) {
            sheet.shots.push_back(
                {static_cast<std::int16_t>((team == Team::Home ? 1 : -1) * (80 + 160 * dice.uniform())),
                 static_cast<std::int16_t>(160 * dice.uniform() - 80), team,
                 shot < score[team] ? ShotResult::Scored : ShotResult::Saved});
        }
    }
    return match;
}

}  // namespace bankshot
