#include "common/replay/replay.hpp"

#include <algorithm>
#include <csignal>
#include <fstream>
#include <future>

#include <gmock/gmock.h>

#include "common/bots/bot_match.hpp"
#include "common/game/blend.hpp"
#include "common/game/referee.hpp"
#include "common/game/step.hpp"
#include "common/os/files.hpp"
#include "common/physics/flight.hpp"
#include "common/replay/box_score.hpp"
#include "common/replay/folder.hpp"
#include "common/replay/recorder.hpp"
#include "tests/common/replay/replay_checks.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/scrimmage.hpp"

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace bankshot {
namespace {

namespace fs = std::filesystem;

constexpr MatchSettings hard_five{.team_size = 5, .bots = {BotLevel::Hard, BotLevel::Hard}};

// A bots' match with a recorder on it, which remembers the truth.
struct RecordedMatch {
    RecordedMatch(ReplayWriter& writer, const MatchSettings& settings = hard_five, std::string title = "Rink")
        : match{settings, 5}, recorder{writer, std::move(title)} {}

    void tick() {
        const Events fresh = match.advance();
        keeper.watch(match.world(), fresh, names);
        recorder.record(match.world(), fresh, names, match.rules(), keeper.sheet());
        worlds.push_back(match.world());
        events.insert(events.end(), fresh.begin(), fresh.end());
    }

    void run(double seconds) {
        for (int count = 0; count < to_ticks(seconds); ++count) tick();
    }

    BotMatch match;
    SlotNames names{"Ann"};
    Scorekeeper keeper;
    Recorder recorder;
    std::vector<World> worlds;
    Events events;
};

class ReplayTest : public testing::Test {
protected:
    ReplayFolder folder_at(const fs::path& path, std::uintmax_t cap = 1 << 30) {
        return {path, cap, [this](const std::string& error) { errors.push_back(error); }};
    }

    fs::path only_file() {
        writer.flush();
        const auto files = list_replays(folder);
        EXPECT_EQ(files.size(), 1U);
        return files.at(0);
    }

    static void record(ReplayWriter& to, double seconds) {
        RecordedMatch{to}.run(seconds);
        to.flush();
    }

    ScratchFolder scratch;
    fs::path root = scratch.path;
    fs::path folder = root / "replays";
    std::vector<std::string> errors;
    ReplayWriter writer{folder_at(folder)};
};

using LongReplayTest = ReplayTest;

TEST_F(ReplayTest, ItIsOnTheRinkThatAutoTook) {
    for (const int size : {1, 3}) {
        RecordedMatch{writer, {.team_size = size, .rink = RinkSize::Auto}}.run(4);
        const fs::path file = only_file();
        EXPECT_EQ(Replay{file}.info().rules.rink, size == 1 ? small_rink : Rink{});
        EXPECT_EQ(on_small_rink(Replay{file}.info().rules.match), size == 1);
        fs::remove(file);
    }
}

TEST_F(LongReplayTest, AWholeMatchIsSmallAndTrueOnEveryTick) {
    for (const RuleSet rule_set : {RuleSet::Classic, RuleSet::Aerial}) {
        MatchSettings settings = hard_five;
        settings.rule_set = rule_set;
        RecordedMatch live{writer, settings};
        while (!live.match.over()) live.tick();
        live.run(2);
        const fs::path file = only_file();
        Replay replay{file};
        replay.check();
        EXPECT_EQ(replay.problem(), "");
        EXPECT_EQ(replay.info().rules, live.match.rules());
        EXPECT_EQ(replay.at(replay.ticks()).sheet, live.keeper.sheet());
        EXPECT_EQ(replay.goals().size(), live.keeper.sheet().goals.size());
        EXPECT_EQ(replay.events_between(-1, replay.ticks()).size(), live.events.size());

        double worst = 0;
        double worst_contact = 0;
        int contacts = 0;
        for (std::int32_t tick = 1; tick <= replay.ticks(); ++tick) {
            const World& truth = live.worlds[static_cast<std::size_t>(tick)];
            World again = live.worlds[static_cast<std::size_t>(tick - 1)];
            PuckTrace trace;
            step(again, held_inputs(truth), live.match.rules(), &trace);
            for (const Contact& contact : trace.contacts) {
                if (contact.surface == Surface::Stick || contact.surface == Surface::GoalLine ||
                    is_cut(live.worlds[static_cast<std::size_t>(tick - 1)], truth))
                    continue;
                double nearest = 1;
                for (int part = 0; part <= 100; ++part)
                    nearest =
                        std::min(nearest, distance(replay.at(tick - 1 + part / 100.0).world.puck.position,
                                                   contact.before.position));
                worst_contact = std::max(worst_contact, nearest);
                ++contacts;
            }
            const World shown = replay.at(tick).world;
            worst = std::max(worst, worst_gap(shown, truth));
            ASSERT_EQ(shown.match.clock_ticks, truth.match.clock_ticks);
            ASSERT_EQ(shown.match.score, truth.match.score);
            ASSERT_EQ(shown.possession.carrier, truth.possession.carrier);
        }
        const double kb_a_minute =
            static_cast<double>(fs::file_size(file)) / 1000 / (to_seconds(replay.ticks()) / 60);
        std::printf("%s: %.1f kB a minute; bodies within %.2f cm; %d contacts within %.2f cm\n",
                    name_of(rule_set).data(), kb_a_minute, worst * 100, contacts, worst_contact * 100);
        EXPECT_LE(kb_a_minute, 140);
        EXPECT_LE(worst, 0.01);
        EXPECT_GT(contacts, 100);
        EXPECT_LE(worst_contact, 0.01);
        fs::remove(file);
    }
}

TEST_F(ReplayTest, SlowMotionReachesTheBoardsEvenFromEveryOtherSnapshot) {
    for (const Phase phase : {Phase::Live, Phase::Intermission}) {
        Scrimmage play;
        play.world.match.phase = phase;
        play.slide_puck({0, 10.1}, {10, 38});
        Recorder recorder{writer, ""};
        for (int snapshot = 0; snapshot < 10; ++snapshot) {
            recorder.record(play.world, std::exchange(play.events, {}), {}, play.rules, {});
            play.run_ticks(2);
        }
        recorder.finish();
        Replay replay{only_file()};
        double furthest = 0;
        for (int part = 0; part < 1800; ++part)
            furthest = std::max(furthest, replay.at(part / 100.0).world.puck.position.y);
        EXPECT_NEAR(furthest, play.rules.rink.half_width - puck_radius, 0.01);
        fs::remove(only_file());
    }
}

TEST_F(ReplayTest, SeekingGivesWhatPlayingThroughGives) {
    RecordedMatch live{writer};
    live.run(40);
    live.names[7] = "Bo";
    live.run(31);
    const Scoresheet at_71 = live.keeper.sheet();
    live.recorder.finish();
    Replay played{only_file()};
    Replay sought{only_file()};
    for (int tick = 0; tick <= played.ticks(); tick += 97) {
        static_cast<void>(sought.at(tick * 31 % played.ticks()));
        EXPECT_EQ(sought.at(tick).world, played.at(tick).world);
        EXPECT_EQ(sought.at(tick).sheet, played.at(tick).sheet);
    }
    EXPECT_EQ(sought.at(to_ticks(40) - 1).names[7], "");
    EXPECT_EQ(sought.at(to_ticks(40)).names[7], "Bo");
    EXPECT_EQ(sought.at(sought.ticks()).sheet.skaters.size(), at_71.skaters.size());
}

TEST_F(ReplayTest, PausesAndOutagesTakeNoTimeAndTicksMayWrap) {
    Scrimmage play;
    play.world.tick = ~Tick{0} - 30;
    Recorder recorder{writer, ""};
    const auto run = [&](int ticks) {
        for (int count = 0; count < ticks; ++count) {
            play.run_ticks(1);
            recorder.record(play.world, {}, {}, play.rules, {});
        }
    };
    run(61);
    play.world.match.paused = true;
    run(600);
    EXPECT_EQ(Replay{only_file()}.ticks(), 60) << "all before a pause is on the disk";
    play.world.match.paused = false;
    run(60);
    play.run_ticks(5000);
    run(1);
    recorder.finish();
    EXPECT_EQ(Replay{only_file()}.ticks(), 120 + max_replay_step);
}

TEST_F(ReplayTest, AMatchThatGoesBackToItsLastSaveStaysInOneFile) {
    Scrimmage play;
    Recorder recorder{writer, ""};
    const auto run = [&](double seconds) {
        for (int count = 0; count < to_ticks(seconds); ++count) {
            play.run_ticks(1);
            recorder.record(play.world, {}, {}, play.rules, {});
        }
    };
    run(8);
    const World saved = play.world;
    run(2);
    ASSERT_GT(play.world.match.clock_ticks, saved.match.clock_ticks + 1);
    play.world = saved;
    run(1);
    recorder.finish();
    EXPECT_EQ(Replay{only_file()}.ticks(), to_ticks(11) - 1);
}

TEST_F(ReplayTest, EachMatchHasAFileAndWarmUpHasNone) {
    Scrimmage play{{.periods = 1, .period_seconds = 2, .overtime_seconds = 0}};
    Recorder recorder{writer, ""};
    const auto run = [&](double seconds) {
        for (int count = 0; count < to_ticks(seconds); ++count) {
            play.run_ticks(1);
            recorder.record(play.world, {}, {}, play.rules, {});
        }
        writer.flush();
        return list_replays(folder).size();
    };
    begin_warm_up(play.world, play.rules);
    EXPECT_EQ(run(5), 0U);
    begin_match(play.world, play.rules);
    EXPECT_EQ(run(20), 1U);
    EXPECT_EQ(Replay{only_file()}.problem(), "");
    begin_match(play.world, play.rules);
    EXPECT_EQ(run(3.5), 2U);
    begin_match(play.world, play.rules);
    EXPECT_EQ(run(3.5), 3U) << "a restart is another match";
}

TEST_F(ReplayTest, AtAnyMomentTheDiskHasAllButTheLastThreeSeconds) {
    RecordedMatch live{writer};
    live.run(3.1);
    for (int round = 0; round < 12; ++round) {
        live.run(0.7);
        Replay replay{only_file()};
        EXPECT_LE(static_cast<int>(live.worlds.size()) - replay.ticks(), to_ticks(3));
        EXPECT_EQ(replay.problem(), "The file is cut short, or is still being recorded.");
    }
}

TEST_F(ReplayTest, AFolderThatCannotBeMadeIsReportedOnce) {
    std::ofstream{root / "file"} << "in the way";
    ReplayWriter blocked{folder_at(root / "file" / "replays")};
    for (int match = 0; match < 3; ++match) record(blocked, 7);
    ASSERT_EQ(errors.size(), 1U);
    EXPECT_TRUE(errors[0].starts_with("Cannot record replays in " + path_to_utf8(root))) << errors[0];

    fs::remove(root / "file");
    record(blocked, 4);
    EXPECT_EQ(list_replays(root / "file" / "replays").size(), 1U);
}

#ifdef __linux__
TEST_F(ReplayTest, ADiskThatFillsIsReportedOnceAndWhatWasWrittenPlays) {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit full{10'000, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    record(writer, 30);
    record(writer, 30);
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);

    EXPECT_EQ(errors.size(), 1U);
    const Replay replay{list_replays(folder).at(0)};
    EXPECT_GE(replay.ticks(), to_ticks(3));
    EXPECT_NE(replay.problem(), "");
}
#endif

TEST_F(ReplayTest, AStuckDiskCostsSecondsOfTheReplayAndNotTheMatch) {
    // The writer's thread is held in its error callback, as a hung disk would hold it.
    std::ofstream{folder} << "in the way";
    std::promise<void> held;
    std::promise<void> release;
    ReplayWriter stuck{{folder, 1 << 30, [&, first = true](const std::string&) mutable {
                            if (!std::exchange(first, false)) return;
                            held.set_value();
                            release.get_future().wait();
                        }}};
    RecordedMatch{stuck}.run(1);
    held.get_future().wait();
    fs::remove(folder);

    Scrimmage play{{.period_seconds = 3600}};
    Recorder recorder{stuck, ""};
    const Scoresheet sheet{.skaters = {{.name = "Ann"}}};
    const auto run = [&](int seconds, const Scoresheet& shown) {
        for (int count = 0; count < 2 * seconds; ++count) {
            play.world.tick += 30;
            recorder.record(play.world, {}, {}, play.rules, shown);
        }
    };
    run(900, {});
    run(100, sheet);
    release.set_value();
    stuck.flush();
    run(9, sheet);
    recorder.finish();
    stuck.flush();

    Replay replay{list_replays(folder).at(0)};
    const ReplayMoment after_hole = replay.at(to_ticks(900));
    EXPECT_GT(after_hole.tick, to_ticks(990));
    EXPECT_EQ(after_hole.sheet, sheet);
}

TEST_F(ReplayTest, TheSizeCapTakesTheOldestAndNothingElse) {
    const auto newest = [&](int hours_ago) {
        fs::path file = list_replays(folder).at(0);
        fs::last_write_time(file, fs::file_time_type::clock::now() - std::chrono::hours{hours_ago});
        return file;
    };
    record(writer, 6);
    const std::uintmax_t size = fs::file_size(only_file());
    const fs::path starred = set_starred(newest(9), true);
    const fs::path clip = Replay{starred}.save_clip(folder, 0, 300);
    const fs::path renamed = folder / "the final.bankshot";
    fs::copy_file(starred, renamed);
    const fs::path impostor = folder / "match-20200101-000000-00000000.bankshot";
    std::ofstream{impostor} << "notes";
    for (const fs::path& file : {clip, renamed, impostor})
        fs::last_write_time(file, fs::last_write_time(starred));

    ReplayWriter capped{folder_at(folder, size * 5 / 2)};
    std::vector<fs::path> made;
    for (int match = 0; match < 4; ++match) {
        record(capped, 6);
        made.push_back(newest(5 - match));
    }
    for (const fs::path& file : {starred, clip, renamed, impostor, made[2], made[3]})
        EXPECT_TRUE(fs::exists(file)) << file;
    for (const fs::path& file : {made[0], made[1]}) EXPECT_FALSE(fs::exists(file)) << file;
    EXPECT_TRUE(is_automatic(set_starred(starred, false)));
}

TEST_F(ReplayTest, AnyLineOfTextNamesAReplayAndTheNameCanBeTakenAway) {
    record(writer, 6);
    fs::path file = only_file();
    for (const char* title : {"Lost 0:2", "../up", R"(a\b*?"<>|)", "NUL", "com1.x", ".hidden", "100%",
                              "50%3a", "v1.2", "Ёлки", "me.starred", "match-20200101-000000-00000000"}) {
        file = set_own_title(file, title);
        EXPECT_EQ(file, only_file());
        EXPECT_EQ(own_title(file), title);
        EXPECT_FALSE(is_starred(file) || is_automatic(file)) << file;
        EXPECT_EQ(path_to_utf8(file.filename()).find_first_of(R"(/\:*?"<>|)"), std::string::npos) << file;
    }
    EXPECT_EQ(own_title("100%25.bankshot"), "100%25");
    EXPECT_TRUE(is_automatic(set_own_title(file, "")));
}

TEST_F(ReplayTest, ANameInUseIsRefusedInPlainWordsAndNothingIsLost) {
    record(writer, 6);
    const fs::path file = only_file();
    fs::copy_file(file, folder / "Final.starred.bankshot");
    const auto refused = [](const char* why) {
        return testing::ThrowsMessage<std::runtime_error>(testing::StrEq(why));
    };
    EXPECT_THAT([&] { set_own_title(file, "Final"); }, refused("Another replay already has that name."));
    EXPECT_THAT([&] { set_own_title(file, std::string(120, '?')); }, refused("That name is too long."));
    EXPECT_TRUE(fs::exists(file));
}

TEST_F(ReplayTest, NoNameBecomesAPath) {
    RecordedMatch live{writer, hard_five, "../../title"};
    live.names = {"../../evil", "C:\\con", "%s {} ##"};
    live.run(4);
    live.recorder.finish();
    EXPECT_TRUE(is_automatic(only_file()));
    EXPECT_EQ(std::distance(fs::recursive_directory_iterator{root}, {}), 2);
    Replay replay{only_file()};
    EXPECT_EQ(replay.at(0).names, live.names);
    EXPECT_EQ(replay.info().title, "../../title");
}

TEST_F(ReplayTest, AClipIsAReplayOfItsOwn) {
    Replay whole{fixture};
    const std::int32_t from = whole.goals().at(0).tick - 400;
    Replay clip{whole.save_clip(folder, from, from + 500)};
    EXPECT_EQ(clip.problem(), "");
    EXPECT_TRUE(clip.info().clip);
    EXPECT_EQ(clip.ticks(), 500);
    EXPECT_EQ(clip.goals().at(0).tick, 400);
    EXPECT_EQ(clip.events_between(0, 500).size(), whole.events_between(from, from + 500).size());
    for (int tick = 0; tick <= 500; ++tick)
        ASSERT_EQ(worst_gap(clip.at(tick).world, whole.at(from + tick).world), 0);
    EXPECT_EQ(clip.at(400).sheet, whole.at(from + 400).sheet);
    EXPECT_THROW(whole.save_clip(only_file() / "below", 0, 9), ReplayError);
}

}  // namespace
}  // namespace bankshot
