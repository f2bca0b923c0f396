#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

#include "client/view/paint/palette.hpp"
#include "client/view/play/effects.hpp"
#include "client/view/scene/camera.hpp"
#include "client/view/scene/teams.hpp"
#include "common/game/blend.hpp"
#include "tests/client/view/picture.hpp"

// The picture while control follows the puck.
namespace bankshot {
namespace {

// Slot 0 is a person and slot 1 a bot, and a rival has the puck.
Scrimmage defending(Vec2 person, Vec2 bot) {
    Scrimmage game;
    game.place(0, person);
    game.place(1, bot);
    game.place(5, bot + Vec2{4, 0});
    game.give_puck(5);
    game.inputs[0].set(Button::Follow);
    game.inputs[1].set(Button::Bot);
    return game;
}

void switch_skaters(Scrimmage& game) {
    game.inputs[0].set(Button::Pass);
    game.run_ticks(1);
    game.inputs[0].set(Button::Pass, false);
    ASSERT_EQ(game.world.body_of(0), 1);
}

TEST(Following, TheCameraGlidesToTheNewSkaterForOnePlayerOrTwo) {
    for (const std::vector<Slot>& own : {std::vector<Slot>{0}, {0, 2}}) {
        Scrimmage game = defending({24, 8}, {-24, -8});
        game.place(2, {20, 0});
        Camera camera;
        camera.update(scene_of(game, own), {}, hd, tick_seconds);
        switch_skaters(game);
        for (int tick = 0; tick < to_ticks(0.6); ++tick) {
            const Vec2 before = camera.pixel_of({});
            camera.update(scene_of(game, own), {}, hd, tick_seconds);
            ASSERT_LT(distance(before, camera.pixel_of({})), hd.x / 25) << "tick " << tick;
        }
        for (const Slot slot : own)
            EXPECT_TRUE(
                (Area{0, 0, hd.x, hd.y}.contains(camera.pixel_of(game.world.skaters[slot].position))));
    }
}

TEST(Following, OnEveryFrameYourColourIsOnYourSkaterOrPointsThereAndNowhereElse) {
    Scrimmage game = defending({24, 8}, {-24, -8});
    const ViewOptions options{.minimap = false};
    Picture picture{scene_of(game), options};
    const World before = game.world;
    switch_skaters(game);
    for (int frame = 0; frame < 40; ++frame) {
        Scene scene = scene_of(game);
        if (frame == 0) scene.world = blend(before, game.world, 0.5);
        picture.view.update(scene, options, hd, tick_seconds);
        picture.canvas.clear();
        picture.view.draw(picture.canvas);
        const Vec2 pixel = picture.view.pixel_of({-24, -8});
        const Vec2 nearest{std::clamp(pixel.x, 0.0, hd.x), std::clamp(pixel.y, 0.0, hd.y)};
        int marks = 0;
        for (const Vertex& vertex : picture.canvas.vertices) {
            if (vertex.color != palette::seats[0]) continue;
            ++marks;
            ASSERT_LT(distance({vertex.x, vertex.y}, nearest), 130) << "frame " << frame;
        }
        ASSERT_GT(marks, 0) << "frame " << frame;
    }
}

TEST(Following, ARingClosesOnWhomeverAPersonTakesOverAlsoForThoseWhoWatch) {
    for (const bool playing : {true, false}) {
        Scrimmage game = defending({6, 4}, {-4, -4});
        const auto scene = [&] {
            Scene shown = scene_of(game, playing ? std::vector<Slot>{0} : std::vector<Slot>{});
            shown.names[0] = "Ann";
            return shown;
        };
        Picture picture{scene()};
        switch_skaters(game);
        const auto ring_shows = [&](double seconds) {
            picture.view.update(scene(), {}, hd, seconds);
            picture.canvas.clear();
            picture.view.draw(picture.canvas);
            const Color color = playing ? palette::seats[0] : team_color(scene().kits, Team::Home);
            EXPECT_FALSE(picture.has(color, {6, 4 + (playing ? 3.4 : 2)}, 0.5)) << "the bot has one too";
            return picture.has(color, {-4, -4 + (playing ? 3.4 : 2)}, 0.5);
        };
        EXPECT_TRUE(ring_shows(tick_seconds));
        ring_shows(0.25);
        EXPECT_FALSE(ring_shows(0.25));
    }
}

TEST(Following, NoSkateMarkJoinsTheTwoSkatersAndEachKeepsItsPose) {
    Scrimmage game = defending({0, 1.1}, {0, -1.1});
    game.world.skaters[5].position.x = 15;
    game.give_puck(5);
    for (const Slot slot : {Slot{0}, Slot{1}}) game.world.skaters[slot].velocity = {7, 0};
    Poses poses;
    Effects effects;
    poses.skaters[0].joy = 1;
    for (int tick = 0; tick < 30; ++tick) {
        tick == 15 ? switch_skaters(game) : game.run_ticks(1);
        poses.update(scene_of(game), tick_seconds);
        effects.update(scene_of(game), poses, {}, tick_seconds);
    }
    EXPECT_GT(poses.skaters[game.world.body_of(1)].joy, 0);
    EXPECT_EQ(poses.skaters[game.world.body_of(0)].joy, 0);

    PaperCanvas canvas{hd};
    Batch batch;
    batch.begin(canvas);
    effects.draw_marks(Pen{batch, hd / 2, 20});
    batch.flush();
    ASSERT_FALSE(canvas.vertices.empty());
    for (std::size_t corner = 0; corner < canvas.vertices.size(); ++corner)
        ASSERT_EQ(canvas.vertices[corner].y > hd.y / 2, canvas.vertices[corner - corner % 3].y > hd.y / 2);
}

TEST(Following, TheSkaterWhoPassedFollowsThroughAndNotTheReceiver) {
    Scrimmage game = defending({0, 0}, {10, 0});
    game.world.skaters[5].position.y = 9;
    game.give_puck(0);
    game.inputs[0].set_aim({10, 0});
    game.press(0, Button::Pass);
    ASSERT_EQ(game.world.body_of(0), 1);
    Scene scene = scene_of(game);
    scene.events = game.events;
    Poses poses;
    poses.update(scene, tick_seconds);
    EXPECT_LT(poses.skaters[0].twist, 0);
    EXPECT_EQ(poses.skaters[1].twist, 0);
}

TEST(Leaning, TheGoalieAndHisArrowsGoToTheSideThatHeExpectsAtEitherEnd) {
    for (const Team team : both_teams) {
        for (const double lean : {-1.0, 1.0}) {
            Scrimmage game{{.rink = RinkSize::Small}};
            const Vec2 place = game.world.goalies[team].position;
            const auto shows = [&](double side) {
                const Scene scene = scene_of(game, {});
                return Picture{scene}.has(team_shade(scene.kits, team), place + Vec2{0, side * 1.9}, 0.3);
            };
            const auto helmet = [&] {
                const Picture picture{scene_of(game, {})};
                for (const Vertex& vertex : picture.canvas.vertices) {
                    const Vec2 at = picture.view.rink_point({vertex.x, vertex.y});
                    if (vertex.color == palette::ink && within(at, place, 0.8)) return at.y;
                }
                return place.y;
            };
            const double upright = helmet();
            EXPECT_FALSE(shows(lean));
            game.world.goalies[team].lean = lean;
            EXPECT_TRUE(shows(lean));
            EXPECT_FALSE(shows(-lean));
            EXPECT_GT((helmet() - upright) * lean, 0.15);
        }
    }
}

}  // namespace
}  // namespace bankshot
