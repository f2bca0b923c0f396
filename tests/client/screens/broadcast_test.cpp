#include <fstream>
#include <set>

#include <gmock/gmock.h>

#include "client/screens/match/match_screen.hpp"
#include "client/screens/replays/replay_screen.hpp"
#include "client/screens/replays/replays_page.hpp"
#include "client/ui/message_page.hpp"
#include "client/view/hud/layout.hpp"
#include "common/replay/folder.hpp"
#include "tests/client/screens/headless_game.hpp"
#include "tests/client/view/paper_canvas.hpp"
#include "tests/support/scratch_folder.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

const fs::path sample_replay = fs::path{BANKSHOT_REPLAY_FIXTURES} / "format-1.bankshot";

class WatchingTest : public testing::Test {
protected:
    WatchingTest() { fs::create_directories(folder); }

    void open_viewer() {
        game.app.navigator().open_replay(sample_replay, 0);
        game.settle();
    }

    [[nodiscard]] const Playhead& playhead() const { return game.showing<ReplayScreen>()->playhead(); }
    [[nodiscard]] const MatchOverlay& overlay() const { return game.showing<ReplayScreen>()->overlay(); }

    ScratchFolder scratch;
    fs::path root = scratch.path;
    fs::path folder = root / "replays";
    HeadlessGame game{{}, {.data_folder = root}};
};

TEST_F(WatchingTest, TheViewerPausesStepsAndChangesSpeed) {
    open_viewer();
    game.tap({Key::Space, Key::Home, Key::Right});
    EXPECT_EQ(playhead().tick(), 300);
    game.tap({Key::Period, Key::Period, Key::Comma});
    EXPECT_EQ(playhead().tick(), 301);

    const auto ticks_a_frame = [&] {
        const double before = playhead().tick();
        game.frame();
        return playhead().tick() - before;
    };
    game.tap({Key::Down, Key::Down, Key::Down, Key::Down, Key::Space});
    EXPECT_NEAR(ticks_a_frame(), 0.1, 1e-9);
    for (int push = 0; push < 7; ++push) game.tap({Key::Up});
    EXPECT_NEAR(ticks_a_frame(), 8, 1e-9);
}

TEST_F(WatchingTest, APadJumpsToTheGoalAndSavesAClipOfIt) {
    VirtualPad pad;
    open_viewer();
    game.tap(pad, {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_Y});
    EXPECT_EQ(playhead().tick(), playhead().replay().goals().at(0).tick - Playhead::run_up_ticks);
    game.tap(pad, {SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                   SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_START});
    const Replay clip{list_replays(folder).at(0)};
    EXPECT_EQ(clip.ticks(), 600);
    EXPECT_EQ(clip.goals().at(0).tick, 300);
}

TEST_F(WatchingTest, AClickOnTheTimelineSeeksAndTheEndShowsTheBoxScore) {
    open_viewer();
    game.tap({Key::Space});
    game.settle(
        {PointerMoved{{627, 651}}, KeyChanged{Key::MouseLeft, true}, KeyChanged{Key::MouseLeft, false}});
    EXPECT_NEAR(playhead().tick() / playhead().replay().ticks(), 0.5, 0.03);
    game.tap({Key::End});
    for (int frame = 0; frame < 120; ++frame) game.frame();
    EXPECT_TRUE(overlay().shows_box_score());
    game.tap({Key::F});
    EXPECT_FALSE(overlay().shows_box_score());
}

TEST_F(WatchingTest, EveryCameraIsAKeyAwayAndTheWheelFreesIt) {
    open_viewer();
    EXPECT_TRUE(game.shows("Director"));
    game.tap({Key::C});
    const std::string first = overlay().cameras().caption();
    EXPECT_TRUE(first.starts_with("Following "));
    std::set<std::string> followed;
    for (int push = 0; push < 6; ++push) {
        game.tap({Key::D});
        followed.insert(overlay().cameras().caption());
    }
    EXPECT_EQ(followed.size(), 6U);
    EXPECT_EQ(overlay().cameras().caption(), first);
    game.tap({Key::C});
    EXPECT_EQ(overlay().cameras().mode(), CameraMode::WholeRink);
    game.settle({WheelTurned{2}});
    EXPECT_EQ(overlay().cameras().mode(), CameraMode::Free);
    game.tap({Key::C});
    EXPECT_EQ(overlay().cameras().mode(), CameraMode::Director);
}

TEST_F(WatchingTest, TheListShowsTeamsStarsAFileAndExplainsABadOne) {
    fs::copy_file(sample_replay, folder / "match-20260101-120000-00000001.bankshot");
    std::ofstream{folder / "match-20250101-120000-00000001.bankshot"} << "not a replay at all";
    game.open<ReplaysPage>();
    EXPECT_TRUE(game.shows("Ann, Zoë"));
    game.tap({Key::Right, Key::Enter});
    EXPECT_TRUE(is_starred(list_replays(folder).at(0)));
    game.tap({Key::Left, Key::Enter});
    EXPECT_TRUE(game.showing<ReplayScreen>());
    game.tap({Key::Escape, Key::Down, Key::Enter});
    ASSERT_TRUE(game.showing<MessagePage>());
    EXPECT_TRUE(game.showing<MessagePage>()->text().ends_with("is not a Bankshot replay."));
}

TEST_F(WatchingTest, AMatchThatIsPlayedAndThenWatchedIsKept) {
    game.app.navigator().start_quick_play(Role::Player);
    const auto match = [&] { return game.beneath<MatchScreen>(); };
    ASSERT_TRUE(game.play_until([&] {
        return match() != nullptr && match()->joined().session().confirmed().match.clock_ticks > 30;
    }));
    game.tap({Key::Escape});
    game.click("Watch from the stands");
    ASSERT_TRUE(game.play_until([&] { return game.shows("Director"); }));
    game.settle({FocusChanged{false}, FocusChanged{true}});
    EXPECT_TRUE(game.showing<MatchScreen>()) << "a spectator may look at another window";
    game.tap({Key::Escape});
    game.click("Play");
    ASSERT_TRUE(game.play_until([&] { return match()->joined().on_ice(); }));
    game.app.screens().close(*match());
    game.settle();

    ASSERT_EQ(list_replays(folder).size(), 1U);
    Replay replay{list_replays(folder).at(0)};
    EXPECT_EQ(replay.problem(), "");
    EXPECT_GT(replay.ticks(), 120);
    EXPECT_EQ(std::ranges::count(replay.at(60).names, "Player"), 1);
}

TEST(Spectator, TheKeysKeepClearOfTheMinimapInASmallWindow) {
    HeadlessGame game;
    game.window_size = {800, 600};
    game.app.start({.spectate = true});
    const double middle = game.pixel_of("Play or leave").x / game.app.ui().pixels_per_point();
    const HudLayout hud{game.app.ui().screen().bottom_right(), 1};
    EXPECT_LT(middle + game.app.ui().text_width("Play or leave", Face::Small) / 2, hud.minimap.x);
}

TEST(Streamer, SeesNoKeysOverAMatchOrAReplay) {
    HeadlessGame game{{.streamer = true}};
    game.app.navigator().start_quick_play(Role::Spectator);
    game.settle();
    ASSERT_TRUE(game.play_until(
        [&] { return game.beneath<MatchScreen>()->joined().session().state() == SessionState::Joined; }));
    game.settle();
    EXPECT_FALSE(game.shows("Camera")) << game.all_text();
    game.app.navigator().open_replay(sample_replay, 0);
    game.settle();
    EXPECT_TRUE(game.shows("Start clip"));
    EXPECT_FALSE(game.shows("Camera") || game.shows("Space")) << game.all_text();
}

TEST(Director, KeepsThePuckInThePictureAndOutFromUnderTheFigures) {
    constexpr Vec2 window{1280, 720};
    Replay replay{sample_replay};
    SpectatorCameras cameras;
    MatchView view;
    for (int tick = 0; tick < replay.ticks(); ++tick) {
        Scene scene{.world = replay.at(tick).world, .rules = replay.info().rules};
        ViewOptions options{.covered = {0.2, 0}};
        cameras.point(scene, options, tick_seconds);
        view.update(scene, options, window, tick_seconds);
        if (scene.world.match.phase != Phase::Live) continue;
        ASSERT_TRUE((Area{256, 0, 1024, 720}.contains(view.pixel_of(scene.world.puck.position)))) << tick;
    }
}

// Plays the sample as if it were live, and returns the ticks on which its first goal was shown again.
std::vector<std::int32_t> replayed_ticks(std::int32_t first, std::int32_t step, bool wanted,
                                         std::int32_t skip_at = -1) {
    Replay match{sample_replay};
    const std::int32_t goal = match.goals().at(0).tick;
    GoalReplay replay;
    std::vector<std::int32_t> ticks;
    Vec2 path_end;
    for (std::int32_t tick = goal + first; tick < goal + to_ticks(7); tick += step) {
        Scene scene{.events = match.events_between(tick - step, tick)};
        scene.world = match.at(tick).world;
        const Phase live = scene.world.match.phase;
        replay.remember(scene.world, scene.events);
        if (tick - goal == skip_at) replay.skip();
        ViewOptions options;
        replay.present(scene, options, to_seconds(step), wanted);
        if (!replay.playing()) continue;
        ticks.push_back(tick - goal);
        EXPECT_EQ(live, Phase::Celebration);
        EXPECT_LT(options.speed, 1);
        EXPECT_EQ(scene.puck_path.back(), scene.world.puck.position);
        path_end = scene.puck_path.back();
    }
    if (!ticks.empty() && skip_at < 0) {
        EXPECT_TRUE(on_net_floor(match.info().rules.rink, path_end, 0.05));
    }
    return ticks;
}

TEST(GoalReplays, AreSlowEndInTheNetAndAreOverByTheFaceoff) {
    EXPECT_GT(replayed_ticks(-400, 1, true).size(), 150U);
    EXPECT_GT(replayed_ticks(-401, 2, true).size(), 75U) << "from a spectator's 30 snapshots a second";
}

TEST(GoalReplays, CanBeSkippedOrTurnedOffAndAreNotShownToALatecomer) {
    EXPECT_EQ(replayed_ticks(-400, 1, true, 100).back(), 99);
    EXPECT_TRUE(replayed_ticks(-400, 1, false).empty());
    EXPECT_TRUE(replayed_ticks(0, 1, true).empty());
}

TEST_F(WatchingTest, NextGoalGoesToOneThatIsJustAheadAndThenOnToTheNext) {
    Playhead head{Replay{sample_replay}};
    const std::int32_t first = head.replay().goals().at(0).tick;
    head.seek(first - ticks_per_second);
    ASSERT_TRUE(head.jump_to_goal(1));
    EXPECT_EQ(head.tick(), first - Playhead::run_up_ticks);
    EXPECT_EQ(head.jump_to_goal(1), head.replay().goals().size() > 1);
}

TEST_F(WatchingTest, AReplayShowsTheNameThatItsOwnerGaveAndCanBeRenamedAndDeleted) {
    fs::copy_file(sample_replay, folder / "Cup final.bankshot");
    game.open<ReplaysPage>();
    EXPECT_TRUE(game.shows("Cup final"));
    game.click("Edit");
    game.tap({Key::Enter});
    game.type(U"Ёлки 0:2");
    game.tap({Key::Enter});
    EXPECT_TRUE(game.shows("Ёлки 0:2"));
    game.click("Edit");
    game.click("Delete");
    game.click("Delete it");
    EXPECT_TRUE(fs::is_empty(folder));
    EXPECT_TRUE(game.showing<ReplaysPage>());
}

TEST_F(WatchingTest, ADroppedFilePlaysAndOneThatIsNoReplayIsExplained) {
    game.settle({FileDropped{sample_replay.string()}});
    EXPECT_TRUE(game.showing<ReplayScreen>());
    std::ofstream{root / "notes.txt"} << "milk, eggs";
    game.settle({FileDropped{(root / "notes.txt").string()}});
    EXPECT_EQ(game.showing<MessagePage>()->text(), "“notes.txt” is not a Bankshot replay.");
}

class Filming : public testing::Test {
protected:
    struct Film : VideoRecording {
        explicit Film(Filming& owner) : test{owner} {}
        ~Film() override { ++test.saves; }
        bool goes_on(double share) override {
            test.shares.push_back(share);
            return !test.stopped;
        }
        Filming& test;
    };

    Filming() {
        game.app.navigator().open_replay(sample_replay, 2);
        game.settle();
        game.tap({Key::Space, Key::K, Key::Right, Key::K});
    }

    std::string name;
    std::vector<double> shares;
    bool stopped = false;
    int saves = 0;
    HeadlessGame game{{}, {}, {.record_video = [this](const std::string& given) {
                          name = given;
                          return std::make_unique<Film>(*this);
                      }}};
};

TEST_F(Filming, AClipIsPlayedOnceWithNothingOverItAndThenSaved) {
    int frames = 0;
    for (; saves == 0 && frames < 1000; ++frames) {
        ASSERT_EQ(game.all_text(), "");
        game.frame();
    }
    EXPECT_NEAR(frames, 5 * ticks_per_second, 10);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_NEAR(shares.front(), 0, 0.01);
    EXPECT_NEAR(shares.back(), 1, 0.01);
    EXPECT_THAT(name, testing::MatchesRegex(".+ [0-9]+-[0-9]+ .+, [-0-9]+ at 0m02s"));
}

TEST_F(Filming, EscapeSavesWhatThereIsAndStaysInTheReplay) {
    game.tap({Key::Escape});
    EXPECT_EQ(saves, 1);
    EXPECT_TRUE(game.shows("Start clip"));
}

TEST_F(Filming, ThePagesOwnButtonStopsIt) {
    stopped = true;
    game.settle();
    EXPECT_EQ(saves, 1);
}

}  // namespace
}  // namespace bankshot
