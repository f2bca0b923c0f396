#include <cstdio>

#include <gtest/gtest.h>

#include "tests/support/people.hpp"
#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

// The share of rushes by a scripted person that another stops before the shot. The defender skates as the
// sharp person does, and either times each poke as that person does or mashes Check.
double rushes_stopped(Skill attacker, bool mashes) {
    constexpr std::uint32_t rushes = 400;
    constexpr Slot defence = 5;
    double stopped = 0;
    for (std::uint32_t seed = 0; seed < rushes; ++seed) {
        Scrimmage game{MatchSettings{}, seed};
        Dice dice{seed, 0, 0};
        game.place(0, {dice.between(-15, -5), dice.between(-8, 8)});
        game.place(defence, {dice.between(0, 12), dice.between(-5, 5)});
        game.give_puck(0);
        RecentWorlds worlds{game.world};
        Person carrier{0, attacker, seed};
        Person checker{defence, Skill::Sharp, seed};
        while (game.world.possession.carrier == 0) {
            game.inputs[0] = carrier.play(worlds, game.rules);
            game.inputs[defence] = checker.play(worlds, game.rules);
            if (mashes) game.inputs[defence].set(Button::Check, (game.world.tick + seed) % 8 < 4);
            game.run_ticks(1);
            worlds.add(game.world);
        }
        stopped += game.count(EventKind::Poke) + game.count(EventKind::Hit);
    }
    return stopped / rushes;
}

TEST(LongPokes, TimingThemDefendsBetterThanMashing) {
    for (const Skill attacker : {Skill::Beginner, Skill::Decent, Skill::Sharp}) {
        const double timed = rushes_stopped(attacker, false);
        const double mashed = rushes_stopped(attacker, true);
        std::printf("rushes stopped: %.0f%% timed, %.0f%% mashed\n", 100 * timed, 100 * mashed);
        EXPECT_GT(timed, 1.25 * mashed) << name_of(attacker);
    }
}

}  // namespace
}  // namespace bankshot
