#include "tests/client/view/picture.hpp"

#include <gtest/gtest.h>

#include "client/view/hud/banner.hpp"
#include "client/view/hud/layout.hpp"
#include "client/view/hud/scoreboard.hpp"
#include "client/view/match_view.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/paint/text_layout.hpp"
#include "client/view/play/effects.hpp"
#include "client/view/play/figures.hpp"
#include "client/view/play/guides.hpp"
#include "client/view/play/rule_clocks.hpp"
#include "client/view/scene/camera.hpp"
#include "common/bots/bot_match.hpp"
#include "common/game/faceoff.hpp"
#include "common/game/timers.hpp"
#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

constexpr std::array window_sizes{Vec2{1024, 600}, Vec2{1024, 768}, hd, Vec2{2560, 1080}, Vec2{3840, 2160}};

TEST(Camera, ItNeverLosesAnyoneOnThisMachineOrJerksDuringPlay) {
    for (const std::vector<Slot>& local_players : {std::vector<Slot>{0}, {0, 2, 5, 7}}) {
        BotMatch match{{.periods = 1, .period_seconds = 40}, 3};
        Camera camera;
        int live_ticks = 0;
        for (int tick = 0; tick < to_ticks(40); ++tick) {
            match.advance();
            const Vec2 before = camera.centre();
            camera.update({.world = match.world(), .rules = match.rules(), .own_slots = local_players}, {},
                          hd, tick_seconds);
            for (const Slot slot : local_players) {
                const Vec2 pixel = camera.pixel_of(match.world().skaters[slot].position);
                ASSERT_TRUE(within_window(Area{pixel.x, pixel.y}.grown(20), hd)) << "tick " << tick;
            }
            live_ticks = match.world().match.phase == Phase::Live ? live_ticks + 1 : 0;
            if (live_ticks > 1) {
                ASSERT_LT(distance(before, camera.centre()), 0.5) << "tick " << tick;
            }
        }
    }
}

TEST(Camera, ItMovesAlikeAtAnyFrameRate) {
    const auto half_a_second_at = [](int rate) {
        Scrimmage game;
        Camera camera;
        camera.update(scene_of(game, {}), {}, hd, 0);
        game.slide_puck({7, 2}, {});
        for (int frame = 0; frame < rate / 2; ++frame) camera.update(scene_of(game, {}), {}, hd, 1.0 / rate);
        return camera.centre();
    };
    EXPECT_GT(half_a_second_at(60).x, 4);
    for (const int rate : {30, 144}) EXPECT_LT(distance(half_a_second_at(rate), half_a_second_at(60)), 1e-6);
}

TEST(Camera, TheWholeRinkFitsAnyWindowBeneathTheScoreboard) {
    for (const Vec2 window : window_sizes) {
        const Scene scene = scene_of(Scrimmage{});
        Camera camera;
        camera.update(scene, {.whole_rink = true}, window, tick_seconds);
        const Vec2 half{scene.rules.rink.half_length, scene.rules.rink.half_width};
        const Vec2 corner = camera.pixel_of(-half);
        const Vec2 size = camera.pixel_of(half) - corner;
        const HudLayout layout{window};
        EXPECT_TRUE(within_window({corner.x, corner.y, size.x, size.y}, window));
        EXPECT_GT(corner.y, layout.scoreboard.bottom() * layout.pixels_per_point);
    }
}

TEST(Camera, AHitShakesThePictureButNotTheAimAndNeitherUnderReducedMotion) {
    for (const bool reduced : {false, true}) {
        Scene scene = scene_of(Scrimmage{}, {});
        Camera camera;
        scene.events = {{.kind = EventKind::Hit}};
        camera.update(scene, {.reduced_motion = reduced}, hd, tick_seconds);
        scene.events.clear();
        camera.update(scene, {.reduced_motion = reduced}, hd, tick_seconds);
        EXPECT_EQ(camera.pixel_of({}) == hd / 2, reduced);
        EXPECT_EQ(camera.rink_point(hd / 2), Vec2{});
    }
}

TEST(Hud, ItsPartsKeepApartAndInsideAnyWindow) {
    for (const Vec2 window : window_sizes) {
        const HudLayout layout{window};
        const std::array parts{layout.scoreboard, layout.banner, layout.warning, layout.net_graph,
                               layout.minimap};
        for (const Area& part : parts) {
            EXPECT_TRUE(within_window(part, window / layout.pixels_per_point));
            EXPECT_EQ(std::ranges::count_if(parts, [&](const Area& other) { return part.overlaps(other); }),
                      1);
        }
    }
}

TEST(LongHud, NoWordsOverlapOrLeaveTheWindowInAMatchOfTenLongNames) {
    const NetReport net{.samples = {{.round_trip_ms = 1234, .down_bytes_per_s = 123456}},
                        .trouble = LinkTrouble::HighPing};
    for (const Vec2 window : window_sizes) {
        BotMatch match{{.rule_set = RuleSet::Aerial, .team_size = 5, .periods = 2, .period_seconds = 45}, 2};
        Scene scene{.rules = match.rules(), .own_slots = {1}, .net = &net};
        scene.names.fill("Maximiliane Österreicher");
        MatchView view;
        PaperCanvas canvas{window};
        for (int tick = 0; tick < to_ticks(130); ++tick) {
            scene.events = match.advance();
            scene.world = match.world();
            view.update(scene, {.net_graph = true}, window, tick_seconds);
            if (tick % 20 != 0) continue;
            canvas.clear();
            view.draw(canvas);
            for (const auto& [text, area, color] : canvas.writings) {
                ASSERT_TRUE(within_window(area, window)) << text << " on tick " << tick;
                for (const auto& other : canvas.writings) {
                    // A headline lies over its own shadow.
                    ASSERT_TRUE(!area.grown(-1).overlaps(other.area) || &area == &other.area ||
                                (text == other.text && area.height > window.y / 30))
                        << text << " over " << other.text << " on tick " << tick;
                }
            }
        }
    }
}

TEST(Hud, TheClockRoundsUpAndShowsTenthsAtTheEnd) {
    Scrimmage game;
    const auto with_left = [&](int ticks) {
        game.world.match.clock_ticks = to_ticks(game.rules.match.period_seconds) - ticks;
        return clock_in_words(game.world, game.rules);
    };
    EXPECT_EQ(with_left(to_ticks(180) - 1), "3:00");
    EXPECT_EQ(with_left(to_ticks(61)), "1:01");
    EXPECT_EQ(with_left(to_ticks(9.5)), "9.5");
    EXPECT_EQ(with_left(1), "0.1");
}

TEST(Hud, AGoalsBannerNamesTheScorerTheSpeedAndTheAssists) {
    Scene scene = scene_of(Scrimmage{});
    scene.names[0] = "Ada";
    scene.names[1] = "{Bo}";
    scene.world.match.phase = Phase::Celebration;
    scene.world.match.last_goal = {.scorer = 0, .assists = {1, 2}, .shot_speed = 40};
    const Picture picture{scene};
    for (const char* words : {"GOAL!", "Ada", "144 km/h  ·  assisted by {Bo} and Bolt (bot)"})
        EXPECT_TRUE(picture.says(words)) << words;
}

TEST(Hud, ABadConnectionIsAlwaysShownAndTheGraphAndGhostsOnlyOnRequest) {
    Scrimmage game;
    game.place(0, {0, 0});
    World confirmed = game.world;
    confirmed.skaters[0].position = {-6, 3};
    NetReport net{.samples = {{.round_trip_ms = 104, .loss_pct = 12}}};
    Scene scene = scene_of(game);
    scene.net = &net;
    scene.confirmed = &confirmed;
    for (const bool asked : {false, true}) {
        for (const LinkTrouble trouble : {LinkTrouble::None, LinkTrouble::Loss}) {
            net.trouble = trouble;
            const Picture picture{scene, {.net_graph = asked}};
            EXPECT_EQ(picture.says("Poor connection: 12% lost"), trouble == LinkTrouble::Loss);
            EXPECT_EQ(picture.says("104 ms"), asked);
            EXPECT_EQ(picture.has(ghost_color, {-6, 3}, 0.6), asked);
        }
    }
}

TEST(Hud, AnArrowAtTheEdgePointsToAPuckOutOfView) {
    Scrimmage game;
    game.place(0, {-25, 0});
    for (const double x : {-20.0, 25.0}) {
        game.slide_puck({x, 0}, {});
        const Picture picture{scene_of(game)};
        EXPECT_EQ(picture.has(palette::puck, picture.view.rink_point({hd.x - 30, hd.y / 2}), 0.6), x > 0);
    }
}

TEST(Hud, TheArrowStepsOutFromUnderAScreensCard) {
    Scrimmage game;
    game.place(0, {-25, 0});
    game.slide_puck({25, 0}, {});
    constexpr Area card{hd.x - 200, 200, 200, 320};
    const Picture picture{scene_of(game), {.card = card}};
    EXPECT_FALSE(picture.has(palette::puck, picture.view.rink_point({hd.x - 30, hd.y / 2}), 0.6));
    EXPECT_TRUE(picture.has(palette::puck, picture.view.rink_point({card.x - 19, hd.y / 2}), 0.6));
}

Scrimmage lining_up_a_bank(RuleSet rule_set, Vec2 position) {
    Scrimmage game{{.rule_set = rule_set}};
    game.place(0, position);
    game.give_puck(0);
    game.inputs[0].set_aim(game.rules.rink.goal_centre(1));
    game.inputs[0].set(Button::Bank);
    game.inputs[0].set(Button::Shoot);
    game.run_seconds(0.7);
    return game;
}

TEST(Guides, TheCrimsonLineMeetsTheBoardsWhereThePuckThenDoes) {
    for (const RuleSet rule_set : {RuleSet::Classic, RuleSet::Aerial}) {
        Scrimmage game = lining_up_a_bank(rule_set, {8, 7});
        const Picture picture{scene_of(game)};
        const Guide guide = guide_for(scene_of(game)).value_or(Guide{});
        game.inputs[0].set(Button::Shoot, false);
        const Vec2 struck = game.run_until(EventKind::Boards).value_or(Event{}).position;
        EXPECT_TRUE(picture.says("BANK SHOT"));
        EXPECT_TRUE(picture.has(palette::crimson, struck, 0.1));
        EXPECT_LT(distance(guide.likely.bank_contact.value_or(Vec2{}), struck), 0.02);
    }
}

TEST(Guides, WhereThereIsNoBankItSaysSo) {
    const Picture picture{scene_of(lining_up_a_bank(RuleSet::Classic, {23, 5}))};
    EXPECT_TRUE(picture.says("NO BANK SHOT FROM HERE"));
    EXPECT_FALSE(picture.has(palette::crimson, {}, 100));
}

TEST(Guides, OnlyTheCarriersOwnMachineShowsThem) {
    EXPECT_FALSE(guide_for(scene_of(lining_up_a_bank(RuleSet::Classic, {8, 7}), {5})));
}

TEST(Guides, TheGoaliesReReadShowsFromTheBoardsOn) {
    Scrimmage game = lining_up_a_bank(RuleSet::Aerial, {8, 7});
    game.inputs[0].set(Button::Shoot, false);
    game.run_ticks(3);
    EXPECT_FALSE(shows_reread(scene_of(game), Team::Away));
    ASSERT_TRUE(game.run_until(EventKind::ReRead));
    game.run_ticks(5);
    const Picture picture{scene_of(game), {.whole_rink = true}};
    EXPECT_TRUE(picture.has(palette::crimson, game.world.goalies.away.position, 1.3));
    EXPECT_FALSE(shows_reread(scene_of(game), Team::Home));
}

TEST(Guides, TheTeammateWhoWouldGetThePassIsMarked) {
    Scrimmage game;
    game.place(0, {0, 0});
    game.place(1, {4, 6});
    game.place(2, {4, -6});
    game.give_puck(0);
    game.inputs[0].set_aim({3, -7});
    game.run_ticks(1);
    const Picture picture{scene_of(game)};
    EXPECT_TRUE(picture.has(palette::mint, {4, -6}, 1.5));
    EXPECT_FALSE(picture.has(palette::mint, {4, 6}, 1.5));
}

TEST(Figures, AHighPuckIsLargerAndPartsFromItsShadow) {
    EXPECT_GT(drawn_puck_radius({.height = 1}), 1.5 * drawn_puck_radius({}));
    EXPECT_LT(length(shadow_of({})), 0.1);
    EXPECT_GT(length(shadow_of({.height = 0.5})), drawn_puck_radius({.height = 0.5}) + drawn_puck_radius({}));
}

class EffectsTest : public testing::Test {
protected:
    void pass(double seconds, Events events = {}, const ViewOptions& options = {}) {
        for (int tick = 0; tick < std::max(1, to_ticks(seconds)); ++tick) {
            game.run_ticks(1);
            Scene scene = scene_of(game);
            scene.events = std::exchange(events, {});
            effects.update(scene, {}, options, tick_seconds);
        }
    }

    std::size_t vertices_of(void (Effects::*layer)(const Pen&) const) const {
        PaperCanvas canvas{hd};
        Batch batch;
        batch.begin(canvas);
        (effects.*layer)(Pen{batch, hd / 2, 20});
        batch.flush();
        return canvas.vertices.size();
    }

    Scrimmage game;
    Effects effects;
};

TEST_F(EffectsTest, SkatesLeaveMarksThatFade) {
    game.place(0, {-10, 5}, {8, 0});
    pass(1);
    game.world.skaters[0].on_ice = false;
    pass(Effects::mark_seconds / 2);
    EXPECT_GT(vertices_of(&Effects::draw_marks), 0U);
    pass(Effects::mark_seconds / 2 + 0.1);
    EXPECT_EQ(vertices_of(&Effects::draw_marks), 0U);
}

TEST_F(EffectsTest, NoTrailFollowsAPuckThatTheRefereeMoved) {
    game.slide_puck({10, 0}, {20, 0});
    pass(0.2);
    EXPECT_GT(vertices_of(&Effects::draw_trail), 0U);
    game.slide_puck({}, {});
    pass(0);
    EXPECT_EQ(vertices_of(&Effects::draw_trail), 0U);
}

TEST_F(EffectsTest, SprayGrowsWithTheImpactAndShrinksUnderReducedMotion) {
    const auto spray_of = [&](double speed, bool reduced) {
        pass(2);
        EXPECT_EQ(vertices_of(&Effects::draw_spray), 0U);
        pass(0, {{.kind = EventKind::Boards, .position = {0, 13}, .speed = speed}},
             {.reduced_motion = reduced});
        return vertices_of(&Effects::draw_spray);
    };
    const std::size_t hard = spray_of(30, false);
    EXPECT_GT(hard, 3 * spray_of(3, false));
    EXPECT_GT(hard, 3 * spray_of(30, true));
}

TEST_F(EffectsTest, AFloodOfEventsDrawsNoMoreThanAFew) {
    const Event hit{.kind = EventKind::Hit};
    pass(0, Events(100, hit));
    const std::size_t many = vertices_of(&Effects::draw_spray);
    pass(0, Events(10'000, hit));
    EXPECT_LE(vertices_of(&Effects::draw_spray), many * 3 / 2);
    EXPECT_EQ(effects.callouts().size(), 1U);
}

TEST(Camera, AnOwnSkaterAtAnyBoardsStaysOutFromUnderAScreensCards) {
    for (const Vec2 place : {Vec2{0, -12}, Vec2{0, 12}, Vec2{-26, 8}, Vec2{26, -8}}) {
        Scrimmage game;
        game.place(0, place);
        const Picture picture{scene_of(game), {.covered = {.top = 0.25, .bottom = 0.15}}};
        EXPECT_TRUE((Area{0, 180, 1280, 432}.grown(-20).contains(picture.view.pixel_of(place))));
    }
}

TEST(Hud, ANameGivesWayToASkaterBeneathIt) {
    Scrimmage game;
    game.place(0, {5, 5});
    const auto tag_shows = [&] {
        Scene scene = scene_of(game, {});
        scene.names[0] = "Ann";
        return std::ranges::any_of(Picture{scene}.canvas.writings, [](const PaperCanvas::Writing& writing) {
            return writing.text == "Ann" && writing.color.a > 0;
        });
    };
    EXPECT_TRUE(tag_shows());
    game.place(5, {5, 3.5});
    EXPECT_FALSE(tag_shows());
}

TEST(Hud, TheTimersWarnBeforeTheyBite) {
    Scrimmage game;
    game.place(0, {0, 0});
    game.world.possession = {.carrier = 0, .stall_ticks = stall_limit_ticks - to_ticks(6)};
    EXPECT_EQ(rule_caption(scene_of(game), 0), "");
    game.world.possession.stall_ticks += to_ticks(3.5);
    EXPECT_TRUE(Picture{scene_of(game)}.says("SHOOT, OR PASS IN THEIR HALF: 3"));
    EXPECT_TRUE(Picture{scene_of(game, {})}.says("3"));

    game.world.possession = {};
    game.world.skaters[0].camp_ticks = camp_limit_ticks - ticks_per_second;
    EXPECT_TRUE(Picture{scene_of(game)}.says("NO CAMPING: LEAVE THEIR NET"));
    game.world.skaters[0].camp_ticks = camp_limit_ticks;
    EXPECT_TRUE(Picture{scene_of(game)}.says("NO STICK: CROSS THE GREEN LINE"));
}

TEST(Hud, ACentreIsToldWhenToPressAndThatHeWasEarly) {
    Scrimmage game;
    game.place(0, {-1, 0});
    game.world.match.draw.ticks = to_ticks(1);
    EXPECT_EQ(rule_caption(scene_of(game), 0), "PASS ONCE, AS THE RING CLOSES");
    game.world.match.draw.press.home = to_ticks(1);
    EXPECT_EQ(rule_caption(scene_of(game), 0), "TOO EARLY");
}

TEST(Hud, AShootoutShowsItsTallyAndItsShooter) {
    Scrimmage game;
    game.world.match = {.stage = Stage::TieBreak,
                        .phase = Phase::Faceoff,
                        .period = 4,
                        .shootout = {.shooter = 5, .attempts = {2, 1}, .goals = {2, 0}}};
    const Picture picture{scene_of(game, {})};
    EXPECT_TRUE(picture.says("SHOOTOUT 2–0"));
    EXPECT_TRUE(picture.says("Cog (bot) shoots"));
}

TEST(Hud, AnAttemptKeepsItsRoundUntilTheNextLinesUp) {
    Scrimmage game;
    game.world.match = {.stage = Stage::Shootout, .phase = Phase::Live};
    const auto says = [&](Slot shooter, PerTeam<std::int32_t> over, const char* round) {
        game.world.match.shootout = {.shooter = shooter, .attempts = over};
        return Picture{scene_of(game, {})}.says(round);
    };
    EXPECT_TRUE(says(0, {1, 1}, "ROUND 2"));
    EXPECT_TRUE(says(0, {2, 1}, "ROUND 2"));
    EXPECT_TRUE(says(5, {2, 1}, "ROUND 2"));
    EXPECT_TRUE(says(5, {2, 2}, "ROUND 2"));
    EXPECT_TRUE(says(1, {2, 2}, "ROUND 3"));
}

TEST(Figures, TheStickMovesOnTheFirstTickOfASwing) {
    Scrimmage game;
    game.place(0, {0, 0});
    game.world.possession = {.carrier = 0, .swing = {.ticks = swing_ticks}};
    Poses poses;
    poses.update(scene_of(game), tick_seconds);
    EXPECT_GT(poses.skaters[0].twist, 0.3);
}

TEST(Hud, ATeamsNameAndColourAreOnTheScoreboardAndTheJerseys) {
    Scrimmage game;
    game.place(0, {5, 5});
    Scene scene = scene_of(game, {});
    scene.kits.home = {"Polar Bears", KitColor::Gold};
    const Picture picture{scene};
    EXPECT_TRUE(picture.says("Polar Bears"));
    EXPECT_TRUE(picture.has(rgb(rgb_of(KitColor::Gold)), {5, 5}, 1));
}

TEST(Text, ALongNameThatIsCutShortKeepsTheNumberThatTellsItApart) {
    PaperCanvas canvas{hd};
    EXPECT_TRUE(fitted_line(canvas, "Maximiliana von Habsburg 2", {}, 120).ends_with("… 2"));
}

}  // namespace
}  // namespace bankshot
