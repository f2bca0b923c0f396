#include <vector>

#include <benchmark/benchmark.h>

#include "common/bots/bot_match.hpp"
#include "common/bots/match_tally.hpp"
#include "common/game/step.hpp"

namespace bankshot {
namespace {

// One tick of live play, 5 a side, replayed from the inputs of a bots' match. The target is 2 microseconds.
void step_five_a_side(benchmark::State& state, RuleSet rule_set) {
    struct Spell {
        World start;
        std::vector<Inputs> inputs;
    };
    std::vector<Spell> spells;
    BotMatch match{{.rule_set = rule_set, .team_size = max_team_size, .periods = 1}, 1};
    for (bool was_live = false; !match.over();) {
        const bool live = match.world().match.phase == Phase::Live;
        if (live && !was_live) spells.push_back({.start = match.world()});
        match.advance();
        if (live) spells.back().inputs.push_back(held_inputs(match.world()));
        was_live = live;
    }

    std::size_t spell = 0;
    std::size_t tick = 0;
    World world = spells[spell].start;
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(step(world, spells[spell].inputs[tick], match.rules()));
        if (++tick < spells[spell].inputs.size()) continue;
        spell = (spell + 1) % spells.size();
        tick = 0;
        world = spells[spell].start;
    }
}
BENCHMARK_CAPTURE(step_five_a_side, classic, RuleSet::Classic);
BENCHMARK_CAPTURE(step_five_a_side, aerial, RuleSet::Aerial);

// A whole default match, the bots' thinking included. The target is 2,000 times real time.
void bots_match(benchmark::State& state, RuleSet rule_set) {
    std::uint32_t seed = 0;
    double seconds = 0;
    for ([[maybe_unused]] auto iteration : state) {
        seconds += static_cast<double>(play_matches({.rule_set = rule_set}, ++seed, 1).ticks) * tick_seconds;
    }
    state.counters["times_real_time"] = benchmark::Counter{seconds, benchmark::Counter::kIsRate};
}
BENCHMARK_CAPTURE(bots_match, classic, RuleSet::Classic)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(bots_match, aerial, RuleSet::Aerial)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bankshot
