#include <map>
#include <set>

#include <gtest/gtest.h>

#include "common/bots/bot_match.hpp"
#include "common/bots/keyboard_bot.hpp"
#include "common/bots/match_tally.hpp"
#include "common/game/lineup.hpp"
#include "common/game/referee.hpp"
#include "common/game/world_fields.hpp"
#include "common/physics/dice.hpp"
#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

constexpr Slot centre = 0;
constexpr Slot winger = 1;
constexpr Slot defender = 2;
constexpr Slot rival = 5;
constexpr std::uint32_t pass_tries = 20;

// A scrimmage in which bots play some of the skaters.
struct Drill : Scrimmage {
    explicit Drill(std::uint32_t seed, RuleSet rule_set = RuleSet::Classic)
        : Scrimmage{{.rule_set = rule_set}, seed} {}

    void add_bot(Slot slot, Vec2 position, BotLevel level = BotLevel::Normal) {
        place(slot, position);
        bots.try_emplace(slot, slot, level, world.seed);
    }
    void play_tick() {
        for (auto& [slot, bot] : bots) inputs[slot] = bot.play(world, rules, people);
        run_ticks(1);
    }
    std::optional<Event> play_until(EventKind kind, double seconds) {
        const int before = count(kind);
        for (int tick = 0; tick < to_ticks(seconds); ++tick) {
            play_tick();
            if (count(kind) > before) return last(kind);
        }
        return std::nullopt;
    }

    std::map<Slot, Bot> bots;
    SlotSet people;
};

TEST(Bots, WhereControlFollowsThePuckTheyFeedAPersonWhoKeepsToOneSkater) {
    for (std::uint32_t seed = 1; seed <= pass_tries; ++seed) {
        Drill drill{seed};
        drill.add_bot(centre, {17, 1});
        drill.place(winger, {16, -7});
        drill.people.set(winger);
        drill.inputs[winger].set_steer({0.1, 0});
        drill.give_puck(centre);
        const auto reception = drill.play_until(EventKind::Reception, 5);
        EXPECT_EQ(reception.value_or(Event{}).actor, winger) << "seed " << seed;
        EXPECT_EQ(drill.count(EventKind::Shot), 0) << "seed " << seed;
    }
}

TEST(Bots, FetchAPuckFromWhereverItLies) {
    const std::vector<Vec2> places{{27.2, 0},  {29.9, 0},    {26.5, 1.05},   {27.4, 10.4},
                                   {0, 12.95}, {-27.2, 0.5}, {-26.1, -1.05}, {23.9, 0}};
    for (const Vec2 place : places) {
        for (const Vec2 start : {Vec2{20, 0}, Vec2{28.8, -2}, Vec2{-22, 1}}) {
            Drill drill{1};
            drill.add_bot(centre, start);
            drill.slide_puck(place, {});
            drill.play_until(EventKind::Reception, 12);
            EXPECT_GT(drill.count(EventKind::Reception) + drill.count(EventKind::Freeze), 0)
                << "puck at " << place.x << ", " << place.y << "; bot from " << start.x;
        }
    }
}

TEST(Bots, GoRoundTheNetAndNotIntoIt) {
    Drill drill{1};
    drill.add_bot(centre, {21, 0});
    drill.slide_puck({29, 0}, {});
    ASSERT_TRUE(drill.play_until(EventKind::Reception, 3));
    EXPECT_EQ(drill.count(EventKind::Bump), 0);
}

TEST(Bots, DoNotWaitForSomeoneWhoIgnoresThePuck) {
    for (const Slot idler : {winger, rival}) {
        for (const Vec2 steer : {Vec2{}, Vec2{0, 1}}) {
            Drill drill{1};
            drill.add_bot(centre, {-10, 0});
            drill.place(idler, {5, 12});
            drill.inputs[idler].set_steer(steer);
            drill.slide_puck({5, 10}, {});
            EXPECT_TRUE(drill.play_until(EventKind::Reception, 7)) << "slot " << int{idler};
        }
    }
}

TEST(Bots, NobodyCanHideWithThePuck) {
    const std::vector<std::pair<Vec2, Vec2>> hideouts{{{0, 12}, {0, 1}},     {{26, 9}, {1, 1}},
                                                      {{28.5, 0}, {-1, 0}},  {{-29, 0}, {-1, 0}},
                                                      {{-26.6, 2}, {0, -1}}, {{0, 0}, {}}};
    for (const auto& [place, lean] : hideouts) {
        for (const BotLevel level : {BotLevel::Easy, BotLevel::Hard}) {
            Drill drill{1};
            drill.place(centre, place);
            drill.give_puck(centre);
            drill.add_bot(rival, {10, -3}, level);
            for (int tick = 0; tick < to_ticks(15) && drill.world.possession.carrier == centre; ++tick) {
                drill.inputs[centre].set_steer(place + lean * 2 - drill.world.skaters[centre].position);
                drill.play_tick();
            }
            EXPECT_NE(drill.world.possession.carrier, centre)
                << place.x << ", " << place.y << " " << name_of(level);
        }
    }
}

// Of two teammates who are equally placed, how often the first pass goes to the winger.
int passes_to_winger(bool person, bool calls) {
    int passes = 0;
    for (std::uint32_t seed = 0; seed < pass_tries; ++seed) {
        Drill drill{seed};
        drill.add_bot(centre, {-18, 0});
        drill.give_puck(centre);
        for (const Slot mate : {winger, defender}) {
            drill.place(mate, {-8, mate == winger ? 7.0 : -7.0});
            drill.inputs[mate].set_steer({0.8, 0});
        }
        drill.people[winger] = person;
        drill.inputs[winger].set(Button::Pass, calls);
        const auto pass = drill.play_until(EventKind::Pass, calls ? 0.6 : 3);
        passes += pass && pass->other == winger ? 1 : 0;
    }
    return passes;
}

TEST(Bots, LookForAPersonAndAnswerACallAtOnce) {
    EXPECT_LT(passes_to_winger(false, false), 12);
    EXPECT_GT(passes_to_winger(true, false), 15);
    EXPECT_EQ(passes_to_winger(true, true), pass_tries);
}

TEST(Bots, OneTimeAPassAcrossTheSlot) {
    int one_timers = 0;
    for (std::uint32_t seed = 0; seed < pass_tries; ++seed) {
        Drill drill{seed};
        drill.place(centre, {21, -7});
        drill.give_puck(centre);
        drill.add_bot(winger, {22, 3}, BotLevel::Hard);
        drill.inputs[centre].set(Button::Pass);
        const auto shot = drill.play_until(EventKind::Shot, 1);
        one_timers += shot && shot->one_timer ? 1 : 0;
    }
    EXPECT_GT(one_timers, 15);
}

TEST(Bots, StepIntoALongPass) {
    Drill drill{1};
    drill.place(centre, {-15, 0});
    drill.place(winger, {15, 0});
    drill.give_puck(centre);
    drill.add_bot(rival, {5, 3});
    drill.inputs[centre].set(Button::Pass);
    EXPECT_EQ(drill.play_until(EventKind::Reception, 3).value().actor, rival);
}

TEST(Bots, AreFirstToTheirOwnRebound) {
    Drill drill{1};
    drill.rules.stick.wrist_spread = 0;
    drill.place(centre, {10, 0});
    drill.give_puck(centre);
    drill.add_bot(winger, {20, 5});
    drill.inputs[centre].set_aim({26, 0});
    drill.press(centre, Button::Shoot);
    ASSERT_TRUE(drill.play_until(EventKind::Save, 2));
    EXPECT_EQ(drill.play_until(EventKind::Shot, 2).value().actor, winger);
}

TEST(Bots, TakeOverFromSomeoneWhoLeftEveryButtonDown) {
    Drill drill{1};
    drill.add_bot(centre, {14, 0});
    drill.world.tick = 0xFFFF'FFF0;
    drill.world.skaters[centre].input.buttons = 0xFFFF;
    drill.give_puck(centre);
    EXPECT_TRUE(drill.play_until(EventKind::Shot, 4));
}

TEST(Bots, PlayOnWhenTicksSkipRepeatOrGoBack) {
    const Rules rules = make_rules({.periods = 1, .period_seconds = 90, .overtime_seconds = 0});
    World world = make_world(rules, 3, 3);
    begin_match(world, rules);
    std::vector<Bot> bots;
    for (Slot slot = 0; slot < slot_count; ++slot) bots.emplace_back(slot, BotLevel::Normal, 3);
    Dice dice{3, 0, 0};
    MatchTally tally;
    Inputs inputs;
    World earlier = world;
    while (world.match.phase != Phase::Final) {
        if (dice.chance(0.1)) earlier = world;
        for (Slot slot = 0; slot < slot_count; ++slot) {
            if (dice.chance(0.1)) continue;
            if (dice.chance(0.03)) inputs[slot] = bots[slot].play(earlier, rules);
            inputs[slot] = bots[slot].play(world, rules);
            ASSERT_EQ(bots[slot].play(world, rules), inputs[slot]) << "the same world, shown twice";
        }
        const Events events = step(world, inputs, rules);
        tally.watch(world, rules, events);
    }
    EXPECT_GE(tally.totals().shots, 4);
    EXPECT_GE(tally.totals().passes_completed, 6);
    EXPECT_LE(to_seconds(tally.totals().longest_stall_ticks), 15);
}

TEST(Bots, PlayWithAnyNumberOnEitherSide) {
    for (const int opponents : {0, 1, 5}) {
        for (const int size : {1, 2, 5}) {
            Drill drill{1};
            for (Slot slot = 0; slot < slot_count; ++slot) {
                if (slot % max_team_size < (team_of(slot) == Team::Home ? size : opponents))
                    drill.add_bot(slot, {});
            }
            line_up(drill.world, drill.rules);
            EXPECT_TRUE(drill.play_until(EventKind::Shot, 45)) << size << " against " << opponents;
        }
    }
}

TEST(Bots, NeitherSwarmNorTwitch) {
    BotMatch match{{.team_size = 5, .periods = 1, .period_seconds = 120, .overtime_seconds = 0}, 1};
    int ticks = 0;
    int swarmed = 0;
    int changes = 0;
    int reversals = 0;
    while (!match.over()) {
        const Inputs before = held_inputs(match.world());
        match.advance();
        const World& world = match.world();
        if (world.match.phase != Phase::Live) continue;
        ++ticks;
        int near_puck = 0;
        for (Slot slot = 0; slot < slot_count; ++slot) {
            const Skater& skater = world.skaters[slot];
            near_puck += within(skater.position, world.puck.position, 3) ? 1 : 0;
            changes += skater.input.steer() != before[slot].steer() ? 1 : 0;
            reversals += dot(skater.input.steer(), before[slot].steer()) < -0.25 ? 1 : 0;
        }
        swarmed += near_puck > 3 ? 1 : 0;
    }
    const double skater_seconds = to_seconds(ticks) * slot_count;
    EXPECT_LT(swarmed, ticks / 20);
    EXPECT_LT(changes / skater_seconds, 3.5);
    EXPECT_LT(reversals / skater_seconds, 0.25);
}

TEST(KeyboardBots, HoldOneOfEightDirectionsForAtLeast150Ms) {
    Scrimmage game{MatchSettings{}};
    game.place(centre, {-10, 3});
    KeyboardBot bot{centre, BotLevel::Normal, 1};
    std::set<std::pair<int, int>> directions;
    int held = ticks_per_second;
    for (int tick = 0; tick < to_ticks(60); ++tick, ++held) {
        const Input input = bot.play(game.world, game.rules);
        if (input.steer() != game.inputs[centre].steer()) {
            ASSERT_GE(held, to_ticks(0.15));
            held = 0;
        }
        directions.emplace(input.steer_x, input.steer_y);
        ASSERT_TRUE(input.steer_x == 0 || input.steer_y == 0 ||
                    std::abs(input.steer_x) == std::abs(input.steer_y));
        game.inputs[centre] = input;
        game.run_ticks(1);
    }
    EXPECT_GE(directions.size(), 6U);
    EXPECT_LE(directions.size(), 9U);
    EXPECT_GT(game.count(EventKind::Shot), 2);
}

TEST(BotMatch, TheSameSeedPlaysTheSameMatchAndThenAnother) {
    const MatchSettings settings{.periods = 1, .period_seconds = 20, .overtime_seconds = 0};
    const auto final_hash = [&](std::uint32_t seed) {
        BotMatch match{settings, seed};
        while (!match.over()) match.advance();
        const std::uint64_t hash = hash_world(match.world());
        for (int tick = 0; tick < to_ticks(15); ++tick) match.advance();
        EXPECT_EQ(match.world().match.phase, Phase::Live);
        return hash;
    };
    EXPECT_EQ(final_hash(1), final_hash(1));
    EXPECT_NE(final_hash(1), final_hash(2));
}

TEST(Tally, CountsStallsEscapesAndGoalsAfterABank) {
    Scrimmage game;
    MatchTally tally;
    const auto watch = [&](double seconds, const Events& events = {}) {
        for (int tick = 0; tick < to_ticks(seconds); ++tick) tally.watch(game.world, game.rules, {});
        tally.watch(game.world, game.rules, events);
    };
    watch(1, {{.kind = EventKind::Reception, .actor = centre}});
    // Taking the puck back is no change of carrier.
    watch(4, {{.kind = EventKind::Reception, .actor = centre}});
    watch(3, {{.kind = EventKind::Pass, .tick = 1000, .bank = true}});
    EXPECT_NEAR(to_seconds(tally.totals().longest_stall_ticks), 7, 0.05);

    watch(0, {{.kind = EventKind::Goal, .tick = 1100, .team = Team::Away}});
    watch(0, {{.kind = EventKind::Goal, .tick = 1180}});
    game.world.puck.position = {29, 12};
    watch(0, {{.kind = EventKind::Goal, .tick = 1181}});
    EXPECT_EQ(tally.totals().goals_after_bank, 1);
    EXPECT_EQ(tally.totals().puck_escapes, 1);
}

}  // namespace
}  // namespace bankshot
