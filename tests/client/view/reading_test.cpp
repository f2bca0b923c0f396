#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "client/view/paint/palette.hpp"
#include "client/view/scene/teams.hpp"
#include "common/game/referee.hpp"
#include "common/game/timers.hpp"
#include "tests/client/view/picture.hpp"

// What a player must be able to read from one frame.
namespace bankshot {
namespace {

TEST(Reading, YourMarkerAndNameStaySolidOnTopOfAScrum) {
    Scrimmage game;
    game.place(0, {5, 5});
    for (Slot slot = 1; slot < slot_count; ++slot)
        game.place(slot, Vec2{5, 5} + direction(slot * 0.7) * (slot % 2 + 1));
    game.slide_puck({5, 3.3}, {});
    Scene scene = scene_of(game);
    scene.names[0] = "Ann";
    const Picture picture{scene, {.minimap = false}};
    const auto name = std::ranges::find(picture.canvas.writings, "Ann", &PaperCanvas::Writing::text);
    ASSERT_NE(name, picture.canvas.writings.end());
    EXPECT_EQ(name->color.a, 255);

    const auto drawn_last = [&](Color color, Vec2 place, double metres) {
        const auto& vertices = picture.canvas.vertices;
        return std::find_if(vertices.rbegin(), vertices.rend(),
                            [&](const Vertex& vertex) {
                                return vertex.color == color &&
                                       within(picture.view.rink_point({vertex.x, vertex.y}), place, metres);
                            })
                   .base() -
               vertices.begin();
    };
    EXPECT_GT(drawn_last(palette::seats[0], {5, 5.9}, 0.3),
              drawn_last(team_color(scene.kits, Team::Away), {5, 5}, 3));
    EXPECT_GT(drawn_last(palette::puck, {5, 3.3}, 0.4), drawn_last(palette::seats[0], {5, 3.3}, 2));
}

TEST(Reading, ThePuckHasAColourThatNoSeatJerseyOrGuideHas) {
    const auto apart = [](Color color) {
        return std::hypot(color.r - palette::puck.r, color.g - palette::puck.g, color.b - palette::puck.b);
    };
    for (const Color color : palette::seats) EXPECT_GT(apart(color), 150);
    for (const Color color : {palette::crimson, palette::mint}) EXPECT_GT(apart(color), 140);
    for (std::size_t kit = 0; kit < names_of<KitColor>.size(); ++kit)
        EXPECT_GT(apart(jersey_color(static_cast<KitColor>(kit))), 80) << names_of<KitColor>[kit];
    EXPECT_TRUE(Picture{scene_of(Scrimmage{})}.has(palette::puck, {}, 0.4));
}

TEST(Reading, TheNetThatYouAttackIsNamedOrPointedToFromAnywhereInAnyPeriod) {
    for (const RinkSize size : {RinkSize::Full, RinkSize::Small}) {
        for (const int period : {1, 2}) {
            for (const double along : {-22.0, -8.0, 8.0, 22.0}) {
                Scrimmage game{{.rink = size}};
                game.world.match.period = period;
                game.place(0, game.rules.rink.fitted({along, -5}));
                game.give_puck(0);
                const Picture picture{scene_of(game)};
                const auto& writings = picture.canvas.writings;
                const auto sign = std::ranges::find_if(writings, [](const PaperCanvas::Writing& writing) {
                    return (writing.text == "NET" || writing.text == "SHOOT HERE") && writing.color.a == 255;
                });
                ASSERT_NE(sign, writings.end()) << name_of(size) << period << along;
                const double net =
                    picture.view.pixel_of(game.rules.rink.goal_centre(game.world.attacking_end(Team::Home)))
                        .x;
                EXPECT_NEAR(sign->area.centre().x, std::clamp(net, 0.0, hd.x), 60);
            }
        }
    }
}

TEST(Reading, RivalsAtOneMachineAreEachShownTheirNetAndASpectatorNeither) {
    Scrimmage game{{.rink = RinkSize::Small}};
    game.place(0, {-2, 0});
    game.place(5, {2, 0});
    const Picture shared{scene_of(game, {0, 5})};
    EXPECT_TRUE(shared.says("HOME SHOOTS HERE") && shared.says("AWAY SHOOTS HERE"));
    EXPECT_FALSE(Picture{scene_of(game, {})}.says("SHOOT HERE"));
}

TEST(Reading, BotsAndGoaliesAreNamedAndMarkedAsBots) {
    Scrimmage game{{.rink = RinkSize::Small}};
    game.place(0, {-4, 0});
    game.place(1, {-4, 5});
    game.place(5, {4, 0});
    const Picture picture{scene_of(game)};
    for (const char* name : {"You", "Gizmo (bot)", "Cog (bot)", "Anvil (bot)", "Vault (bot)"})
        EXPECT_TRUE(picture.says(name)) << name;
    EXPECT_FALSE(picture.says("Rivet (bot)"));
}

TEST(Reading, TheCampersGuideIsTheLineThatGivesTheStickBack) {
    for (const RinkSize size : {RinkSize::Full, RinkSize::Small}) {
        for (const double puck : {-3.0, 3.0}) {
            Scrimmage game{{.rink = size}};
            const Rink& rink = game.rules.rink;
            Skater& camper = game.place(0, rink.goal_centre(1) - Vec2{4, 0});
            game.place(5, {-10, 8});
            game.slide_puck({puck, -8}, {});
            ASSERT_TRUE(game.run_until(EventKind::Camping));
            const Picture picture{scene_of(game), {.whole_rink = true}};

            for (; is_camper(camper); game.run_ticks(1)) {
                ASSERT_GT(camper.position.x, 0);
                camper.position.x -= 0.05;
            }
            EXPECT_TRUE(picture.has(palette::mint, camper.position, 0.7)) << name_of(size) << puck;
            EXPECT_EQ(picture.has(palette::mint, {rink.blue_line(), rink.half_width}, 0.5), puck < 0);
            EXPECT_EQ(picture.has(palette::mint, rink.goal_centre(1), camp_clear_radius(rink) + 0.5),
                      puck > 0);
        }
    }
}

TEST(Reading, TheSmallRinkIsAllInViewWhereverThePlayIs) {
    for (const Vec2 place : {Vec2{}, Vec2{18, 3}, Vec2{-12, -9}}) {
        Scrimmage game{{.rink = RinkSize::Small}};
        game.place(0, place);
        game.give_puck(0);
        const Picture picture{scene_of(game)};
        const Vec2 corner = picture.view.pixel_of({-20, -10});
        const Vec2 size = picture.view.pixel_of({20, 10}) - corner;
        EXPECT_TRUE(within_window({corner.x, corner.y, size.x, size.y}, hd));
        EXPECT_GT(size.x, 0.85 * hd.x);
    }
}

}  // namespace
}  // namespace bankshot
