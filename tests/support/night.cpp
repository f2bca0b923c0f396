#include "tests/support/night.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>

#include "common/game/lineup.hpp"
#include "common/game/referee.hpp"
#include "common/game/scoresheet.hpp"
#include "common/game/step.hpp"

namespace bankshot {

Night::Night(Group group, const MatchSettings& settings, std::uint32_t seed) : group_{std::move(group)} {
    const int size =
        team_size_for(settings, {static_cast<int>(group_.home.size()), static_cast<int>(group_.away.size())});
    rules_ = make_rules(fit_rink(settings, size));
    world_ = make_world(rules_, seed, size);
    for (const Team team : both_teams) {
        for (std::size_t place = 0; place < group_[team].size(); ++place) {
            people_.set(slots_of(team)[place]);
            if (settings.handicaps == HandicapMode::Auto) set_handicap(slots_of(team)[place], first_handicap);
        }
        if (group_[team].empty() && settings.bots[team] == BotLevel::Auto)
            world_.bot_steps[team] = first_bot_step;
    }
}

MatchRecord Night::play_match() {
    const std::uint32_t seed = world_.seed + world_.tick;
    std::array<std::optional<Person>, slot_count> players;
    // Deciding ahead would cost ten times as much, and against a person it only moves the bots' delay.
    std::vector<Bot> bots;
    SlotNames names;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        bots.emplace_back(slot, BotLevel::Auto, seed);
        if (!people_[slot]) continue;
        players[slot].emplace(slot, group_[team_of(slot)][slot % max_team_size], seed);
        names[slot] = std::to_string(slot);
    }
    begin_match(world_, rules_);
    RecentWorlds worlds{world_};
    Scorekeeper scorekeeper;
    MatchRecord record;
    while (world_.match.phase != Phase::Final) {
        Inputs inputs;
        for (Slot slot = 0; slot < slot_count; ++slot) {
            if (!world_.skaters[slot].on_ice) continue;
            auto& player = players[slot];
            inputs[slot] =
                player ? player->play(worlds, rules_) : bots[slot].fill_in(world_, rules_, people_);
        }
        const Events events = step(world_, inputs, rules_);
        worlds.add(world_);
        if (!events.empty()) scorekeeper.watch(world_, events, names);
        if (world_.match.phase == Phase::Live) ++record.live_ticks;
        if (const auto carrier = world_.possession.carrier) ++record.puck_ticks[*carrier];

        const bool at_break = std::ranges::any_of(events, [](const Event& event) {
            return event.kind == EventKind::PeriodEnd || event.kind == EventKind::MatchEnd;
        });
        if (!at_break || rules_.match.handicaps != HandicapMode::Auto) continue;
        const World ended = world_;
        for (Slot slot = 0; slot < slot_count; ++slot) {
            if (people_[slot]) set_handicap(slot, next_handicap(ended, scorekeeper.sheet(), slot, people_));
        }
    }

    record.score = world_.match.score;
    for (const SkaterLine& line : scorekeeper.sheet().skaters) {
        record.goals[line.slot] += line.goals;
        if (line.name.empty() && !group_[line.team()].empty()) record.bot_goals += line.goals;
    }
    for (const Team team : both_teams) {
        std::int32_t& step = world_.bot_steps[team];
        if (step > 0) step = next_bot_step(step, record.score[opponent(team)], record.score[team]);
    }
    return record;
}

int matches_to_play(int usual) {
    const char* asked = std::getenv("BANKSHOT_MATCHES");  // NOLINT(concurrency-mt-unsafe)
    return asked != nullptr ? std::stoi(asked) : usual;
}

}  // namespace bankshot
