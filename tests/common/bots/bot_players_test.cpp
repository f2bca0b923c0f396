#include "common/bots/bot_players.hpp"

#include <deque>

#include <gtest/gtest.h>

#include "common/bots/bot_match.hpp"
#include "common/bots/keyboard_bot.hpp"
#include "common/game/referee.hpp"
#include "common/game/step.hpp"

namespace bankshot {
namespace {

TEST(BotsAhead, AmongThemselvesTheyPlayTheSameMatchAsWhenTheyDecideAtTheLastMoment) {
    BotMatch plain{{.periods = 1, .period_seconds = 90, .overtime_seconds = 0}, 5};
    World world = plain.world();
    BotPlayers bots{5};
    while (!plain.over()) {
        Inputs inputs{};
        bots.play(world, plain.rules(), {}, inputs);
        ASSERT_EQ(step(world, inputs, plain.rules()), plain.advance()) << world.tick;
    }
    EXPECT_EQ(world.puck, plain.world().puck);
}

TEST(BotsAhead, TheyKeepTheirWordWhateverPeopleDo) {
    const Rules rules = make_rules();
    World world = make_world(rules, 6, 3);
    begin_match(world, rules);
    BotPlayers bots{6};
    KeyboardBot person{0, BotLevel::Hard, 1};
    std::deque<Input> promised;
    int changes = 0;
    for (int tick = 0; tick < to_ticks(40); ++tick) {
        // He comes and goes, and the match is paused for a while.
        const SlotSet people{tick / 300 % 3 == 2 ? 0U : 1U};
        world.match.paused = tick / 100 == 7;
        Inputs inputs{};
        if (people[0]) inputs[0] = person.play(world, rules);
        const Input own = inputs[0];
        bots.play(world, rules, people, inputs);
        ASSERT_EQ(bots.slots(), SlotSet{0b00111'00111} & ~people);
        ASSERT_TRUE(!people[0] || inputs[0] == own);
        if (promised.size() == bot_lead_ticks) {
            ASSERT_EQ(inputs[5], promised.front()) << tick;
            promised.pop_front();
        }
        promised.push_back(bots.coming(5, bot_lead_ticks));
        changes += inputs[5] != world.skaters[5].input ? 1 : 0;
        step(world, inputs, rules);
    }
    EXPECT_GT(changes, 40);
}

}  // namespace
}  // namespace bankshot
