#include "client/view/hud/box_score.hpp"

#include <algorithm>
#include <functional>

#include <gtest/gtest.h>

#include "client/view/hud/banner.hpp"
#include "client/view/hud/scoreboard.hpp"
#include "tests/client/view/paper_canvas.hpp"

namespace bankshot {
namespace {

using Writings = std::vector<PaperCanvas::Writing>;

Writings written_by(const std::function<void(const Pen&)>& draw) {
    PaperCanvas canvas{{1280, 900}};
    Batch batch;
    batch.begin(canvas);
    draw({batch, {}, 1});
    std::erase_if(canvas.writings, [](const auto& writing) { return writing.text.empty(); });
    return canvas.writings;
}

void expect_legible_within(const Writings& writings, const Area& room) {
    for (const auto& one : writings) {
        EXPECT_TRUE(room.contains({one.area.x, one.area.y}) &&
                    room.contains({one.area.right(), one.area.bottom()}))
            << one.text;
        EXPECT_GE(one.area.height, 12 * cap_height - 0.01) << one.text;
        EXPECT_TRUE(!one.text.ends_with("…") || one.text.find("WW") != std::string::npos) << one.text;
        for (const auto& other : writings)
            EXPECT_TRUE(one.text == other.text || !one.area.overlaps(other.area))
                << one.text << " and " << other.text;
    }
}

class BoxScore : public testing::Test {
protected:
    // Those of every page, each of which must be legible.
    Writings read(const Area& room = {16, 76, 1248, 576}, double letters = 1) {
        Writings all;
        pages = 1;
        for (std::size_t page = 0; page < pages; ++page) {
            const Writings writings = written_by([&](const Pen& pen) {
                pages = draw_box_score(pen, room, {sheet, match, rules, ratings}, letters, page);
            });
            expect_legible_within(writings, room);
            all.insert(all.end(), writings.begin(), writings.end());
        }
        return all;
    }

    static std::ptrdiff_t count(const Writings& writings, std::string_view text) {
        return std::ranges::count(writings, text, &PaperCanvas::Writing::text);
    }

    Scoresheet sheet{.final = true, .skaters = {{.name = "Ann"}, {.name = "Bob", .slot = 5}}};
    MatchState match{.phase = Phase::Final};
    Rules rules = make_rules({});
    std::vector<RatingChange> ratings;
    std::size_t pages = 0;
};

TEST_F(BoxScore, TheFullestSheetIsWholeAndLegibleOnEveryScreenAtEveryTextSize) {
    sheet = {.final = true, .teams = {{.goals = 60, .saves = 140}, {.goals = 60, .saves = 140}}};
    for (std::size_t line = 0; line < max_skater_lines; ++line) {
        sheet.skaters.push_back(
            {std::string(24, 'W'), static_cast<Slot>(line % slot_count), 12, 34, -15, 56, 780, 90, 12, 34});
    }
    sheet.goals.assign(max_listed_goals,
                       {.period = 9, .clock_seconds = 3599, .scorer = 1, .assists = {2, 3}, .bank = true});
    match.score = {61, 59};
    rules = make_rules({.periods = 9});
    ratings = {{0, 1213, -16}};
    for (const Area room : {Area{16, 76, 1248, 576}, Area{8, 110, 374, 560}, Area{16, 60, 812, 262}}) {
        for (const double letters : {1.0, 1.5}) {
            SCOPED_TRACE(std::to_string(room.width) + " at " + std::to_string(letters));
            const Writings all = read(room, letters);
            EXPECT_EQ(count(all, "780"), max_skater_lines);
            EXPECT_EQ(count(all, "BANK"), max_listed_goals);
            EXPECT_EQ(count(all, "Missed"), 1);
        }
    }
}

TEST_F(BoxScore, TextSizeEnlargesIt) {
    const auto height = [&](double letters) {
        const Writings all = read({16, 76, 1248, 576}, letters);
        return std::ranges::find(all, "Ann", &PaperCanvas::Writing::text)->area.height;
    };
    const double usual = height(1);
    EXPECT_EQ(pages, 1U);
    EXPECT_NEAR(height(1.5) / usual, 1.5, 0.05);
}

TEST_F(BoxScore, EachChangeOfRatingStandsBesideItsName) {
    ratings = {{1, 987, -13}, {0, 1013, 13}};
    const Writings all = read();
    const auto place = [&](std::string_view text) {
        const auto found = std::ranges::find(all, text, &PaperCanvas::Writing::text);
        return found - all.begin();
    };
    EXPECT_EQ(place("1013"), place("Ann") + 1);
    EXPECT_EQ(place("+13"), place("Ann") + 2);
    EXPECT_EQ(place("-13"), place("Bob") + 2);
}

TEST_F(BoxScore, TheGoalThatAShootoutGivesIsListed) {
    sheet.teams = {{.shootout_goals = 1}, {.goals = 1, .shootout_goals = 2}};
    EXPECT_EQ(count(read(), "Won the shootout 2–1"), 1);
    EXPECT_EQ(count(read(), "None"), 0);
}

TEST_F(BoxScore, AShootoutIsListedByRoundEvenOnceTheRulesHaveChanged) {
    sheet.goals = {{.clock_seconds = 18, .scorer = 0, .round = 2}};
    sheet.attempts = {{Team::Home, 1, 0, false}, {Team::Away, 1, 1, false}, {Team::Home, 2, 0, true}};
    const Writings all = read();
    for (const char* text : {"Round 1", "Ann missed", "Bob missed", "Round 2", "Ann scored"})
        EXPECT_EQ(count(all, text), 1) << text;
    EXPECT_EQ(count(all, "1st 0:18") + count(all, "Possession"), 0);
}

TEST(UprightHud, TheScoreboardWithItsOccasionAndABannerFitAPhone) {
    Scene scene{.rules = make_rules({}), .occasion = "Match 2 of 3 · 1–0"};
    scene.kits.home.name = "Otters";
    scene.kits.away.name = std::string(16, 'W');
    scene.world.match = {.phase = Phase::Celebration,
                         .score = {12, 10},
                         .last_goal = {.scorer = 0, .assists = {1, 3}, .shot_speed = 30, .screened = true}};
    const Writings all = written_by([&](const Pen& pen) {
        draw_scoreboard(pen, {8, 8, 374, 52}, scene);
        draw_banner(pen, {8, 200, 374, 150}, banner_for(scene).value(), 1);
    });
    expect_legible_within(all, {0, 0, 390, 844});
    EXPECT_EQ(std::ranges::count(all, scene.occasion, &PaperCanvas::Writing::text), 1);
}

}  // namespace
}  // namespace bankshot
