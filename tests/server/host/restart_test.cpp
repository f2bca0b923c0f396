#include <gmock/gmock.h>

#include "common/replay/folder.hpp"
#include "common/replay/replay.hpp"
#include "tests/online/online_match.hpp"
#include "tests/support/scratch_folder.hpp"

namespace bankshot {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using Ending = OnlineMatch::Ending;

// Ann, who scores, has opened a locked room, and Bob has joined her.
class Restarting : public testing::Test {
protected:
    Restarting() {
        ann.play_like_a_bot(BotLevel::Hard);
        for (TestClient* client : {&ann, &bob}) client->session->send(SetReady{true});
        run_until([&] { return room().world().match.clock_ticks > 0; });
    }

    [[nodiscard]] static ServerConfig config_in(const ScratchFolder& folder) {
        ServerConfig config = empty_rink();
        config.data_dir = folder.path;
        config.match.periods = 1;
        config.match.period_seconds = 20;
        config.match.overtime_seconds = 0;
        return config;
    }

    TestClient& open_den() {
        match.step_ms = 16;
        match.core().resume(config.port, match.now());
        return match.join({.room = "den", .seats = {{.name = "Ann"}}, .open = OpenRoom{.password = "icing"}});
    }

    // The pretend clock waits for the real disk.
    void run_until(const std::function<bool()>& done) {
        ASSERT_TRUE(match.run_until(
            [&] {
                match.core().flush_saves();
                return done();
            },
            90));
    }

    void restart(Ending ending) {
        match.end_server(ending);
        match.start_server(config);
    }

    void wait_for_both() {
        const int before = ann.session->reconnects() + bob.session->reconnects();
        run_until([&] { return ann.session->reconnects() + bob.session->reconnects() == before + 2; });
    }

    [[nodiscard]] const Room& room() { return *match.core().room("den"); }

    [[nodiscard]] std::vector<std::filesystem::path> saved_files() const {
        const std::filesystem::directory_iterator entries{folder.path / "rooms"};
        return {begin(entries), end(entries)};
    }

    ScratchFolder folder;
    ServerConfig config = config_in(folder);
    OnlineMatch match{config};
    TestClient& ann = open_den();
    TestClient& bob = match.join({.room = "den", .password = "icing", .seats = {{.name = "Bob"}}});
};

TEST_F(Restarting, AStopLosesNoPlayAndEveryoneIsToldAndComesBack) {
    match.run_seconds(1.3);
    const World before = room().world();
    const Slot slot = bob.slot();
    match.end_server(Ending::Stop);
    match.run_seconds(20);
    EXPECT_TRUE(ann.session->server_restarting());

    match.start_server(config);
    const Time back = match.now();
    EXPECT_EQ(room().world(), before);
    wait_for_both();
    run_until([&] { return bob.room().pause == Pause::Resuming; });
    EXPECT_EQ(room().world().match.clock_ticks, before.match.clock_ticks);
    run_until([&] { return !room().world().match.paused; });
    EXPECT_LT(seconds_between(back, match.now()), 10);
    EXPECT_EQ(bob.slot(), slot);
    EXPECT_TRUE(ann.room().owner);
    EXPECT_EQ(match.join({.room = "den"}).session->cause(), DisconnectReason::WrongPassword);
}

// Players mute a member by his number.
TEST_F(Restarting, SomeoneWhoHadLeftKeepsHisNumberAndHisClaimToTheRoom) {
    const auto enter = [&](const std::optional<PersonKey>& person) -> TestClient& {
        match.next_person = person;
        return match.join({.room = "den", .password = "icing", .seats = {{.name = "Player"}}});
    };
    TestClient& pest = enter({});
    const MemberId pests_number = pest.id();
    for (TestClient* leaver : {&pest, &ann}) leaver->session.reset();
    run_until([&] { return room().members().size() == 1; });
    restart(Ending::Stop);
    run_until([&] { return bob.session->reconnects() == 1; });

    EXPECT_NE(enter({}).id(), pests_number);
    EXPECT_EQ(enter(pest.person).id(), pests_number);
    const MemberId anns_number = enter(ann.person).id();
    EXPECT_EQ(room().owner(), anns_number);
}

TEST_F(Restarting, KillsTakeBackNoGoalAndLeaveOneResultAndOneReplay) {
    const auto goals = [](const World& world) { return world.match.score.home + world.match.score.away; };
    int kills = 0;
    while (ann.session->confirmed().match.phase != Phase::Final && !HasFatalFailure()) {
        const World start = ann.session->confirmed();
        run_until([&] {
            const World& seen = ann.session->confirmed();
            return goals(seen) > goals(start) ||
                   seen.match.clock_ticks > start.match.clock_ticks + to_ticks(4) ||
                   seen.match.phase == Phase::Final;
        });
        const World seen = ann.session->confirmed();
        restart(Ending::Kill);
        ++kills;
        EXPECT_EQ(room().world().match.score, seen.match.score);
        EXPECT_LT(seen.match.clock_ticks - room().world().match.clock_ticks, to_ticks(3));
        wait_for_both();
    }
    const World last = room().world();
    ASSERT_EQ(last.match.phase, Phase::Final);
    EXPECT_GT(kills, 4);
    EXPECT_GT(goals(last), 0);
    run_until([&] { return room().world().match.phase == Phase::WarmUp; });
    match.end_server(Ending::Stop);
    EXPECT_THAT(match.log(), HasSubstr("Final score"));
    EXPECT_EQ(match.log().find("Final score"), match.log().rfind("Final score"));

    const auto files = list_replays(folder.path / "replays");
    ASSERT_THAT(files, SizeIs(1));
    Replay replay{files[0]};
    replay.check();
    EXPECT_EQ(replay.problem(), "");
    EXPECT_THAT(replay.goals(), SizeIs(goals(last)));
    EXPECT_TRUE(replay.at(replay.ticks()).sheet.final);
    EXPECT_THAT(replay.at(replay.ticks()).sheet.goals, SizeIs(goals(last)));
    std::int32_t clock = 0;
    for (std::int32_t tick = 0; tick < replay.ticks(); tick += 20) {
        const std::int32_t played = replay.at(tick).world.match.clock_ticks;
        EXPECT_THAT(played - std::exchange(clock, played), testing::AllOf(testing::Ge(0), testing::Le(30)))
            << tick;
    }
}

TEST_F(Restarting, ASavedRoomIsPrivateAndGoesWhenTheRoomDoes) {
    namespace fs = std::filesystem;
    ASSERT_THAT(saved_files(), SizeIs(1));
#ifndef _WIN32
    EXPECT_EQ(fs::status(saved_files()[0]).permissions(), fs::perms::owner_read | fs::perms::owner_write);
#endif
    match.core().administer("close den", match.now());
    match.core().flush_saves();
    EXPECT_THAT(saved_files(), IsEmpty());
}

TEST_F(Restarting, ADamagedRoomIsSetAsideAndItsPlayersHearWhy) {
    match.end_server(Ending::Stop);
    const std::filesystem::path file = saved_files().at(0);
    std::filesystem::resize_file(file, std::filesystem::file_size(file) - 1);
    match.start_server(config);
    EXPECT_THAT(match.log(), HasSubstr(".room.set-aside: it is damaged"));
    EXPECT_EQ(saved_files().at(0).extension(), ".set-aside");
    run_until([&] { return !ann.joined(); });
    EXPECT_THAT(ann.session->end_reason(), HasSubstr("no longer has your room"));
}

TEST_F(Restarting, ARoomFromLongAgoOrAnotherPortIsNotRestored) {
    for (TestClient* client : {&ann, &bob}) {
        client->cut_link();
        client->frozen = true;
    }
    match.run_seconds(20);
    match.leap_seconds(901);
    match.end_server(Ending::Stop);
    ServerConfig other = config;
    ++other.port;
    match.start_server(other);
    EXPECT_EQ(match.core().room("den"), nullptr);
    restart(Ending::Stop);
    EXPECT_EQ(match.core().room("den"), nullptr);
    EXPECT_THAT(match.log(), HasSubstr("over 15 minutes old"));
}

TEST_F(Restarting, ADiskThatTakesNothingIsLoggedAndNobodyIsToldToWait) {
    std::filesystem::remove_all(folder.path / "rooms");
    folder.write("rooms", "in the way");
    run_until([&] { return ann.count(EventKind::Goal) > 0; });
    match.end_server(Ending::Stop);
    EXPECT_EQ(ann.session->cause(), DisconnectReason::ShuttingDown);
    EXPECT_THAT(match.log(), HasSubstr("Cannot save the rooms"));
}

TEST_F(Restarting, SecondsThatNeverReachedTheReplayLeaveLaterOnesInTheirPlace) {
    const auto play = [&](int seconds) {
        const std::int32_t start = room().world().match.clock_ticks;
        run_until([&] { return room().world().match.clock_ticks > start + to_ticks(seconds); });
    };
    play(3);
    const std::filesystem::path file = list_replays(folder.path / "replays").at(0);
    const std::uintmax_t early_bytes = std::filesystem::file_size(file);
    play(3);
    match.end_server(Ending::Stop);
    const std::int32_t ticks_at_stop = Replay{file}.ticks();
    std::filesystem::resize_file(file, early_bytes);

    match.start_server(config);
    play(1);
    match.end_server(Ending::Stop);
    EXPECT_GT(Replay{file}.ticks(), ticks_at_stop + to_ticks(0.9));
}

TEST(Reconnects, AreNoWrongGuessesAndYetAreNoWayToGuess) {
    const ServerConfig config{.max_per_address = 8};
    OnlineMatch match{config};
    match.step_ms = 16;
    const Join open{.room = "den", .seats = {{}}, .open = OpenRoom{.password = "icing"}};
    match.join(open);
    for (int guest = 0; guest < 5; ++guest) match.join({.room = "den", .password = "icing"});
    TestClient& in_default_room = match.play("Ann");
    match.end_server(Ending::Kill);
    match.start_server(config, false);
    match.run_seconds(6);
    for (const TestClient& client : match.clients()) {
        if (&client != &in_default_room) {
            EXPECT_EQ(client.session->cause(), DisconnectReason::NoSuchRoom);
        }
    }
    EXPECT_THAT(in_default_room.notices, Contains(HasSubstr("joined afresh")));
    EXPECT_TRUE(match.join(open).joined());
    EXPECT_TRUE(match.join({.room = "den", .password = "icing"}).joined());

    const auto posing = [&](const std::string& password) {
        return match.join({.room = "den", .password = password, .token = "made up", .reconnecting = true})
            .session->end_reason();
    };
    EXPECT_THAT(posing("icing"), Not(IsEmpty()));
    EXPECT_EQ(posing("icing"), posing("wrong"));
}

TEST(Reconnects, AServerThatDiesDuringOneIsNotWaitedFor) {
    OnlineMatch match{empty_rink()};
    match.step_ms = 8;
    TestClient& ann = match.play("Ann");
    ann.tamper = [](Received& /*message*/) { return false; };
    ASSERT_TRUE(match.run_until([&] { return match.log().find("rejoined") != std::string::npos; }));
    ann.cut_link();
    ann.path->cut = false;
    ann.tamper = nullptr;
    EXPECT_TRUE(match.run_until([&] { return !ann.session->reconnecting(); }, 6));
    EXPECT_TRUE(ann.joined());
}

TEST(AbandonedRooms, MakeWayAndALimitThatIsMetIsNamed) {
    OnlineMatch match{{.max_rooms = 3, .max_per_address = 4}};
    match.step_ms = 16;
    const auto open = [&](const std::string& name, const std::string& address) -> TestClient& {
        return match.join({.room = name, .seats = {{}}, .open = OpenRoom{}}, {}, address);
    };
    TestClient& first = open("a", "192.0.2.1");
    open("b", "192.0.2.1");
    EXPECT_THAT(open("c", "192.0.2.1").session->end_reason(),
                HasSubstr("Your address has reached its limit on open rooms, which is 2"));
    open("c", "192.0.2.2");
    EXPECT_THAT(open("d", "192.0.2.3").session->end_reason(),
                HasSubstr("The server has reached its limit on open rooms, which is 3"));

    first.cut_link();
    first.session.reset();
    match.run_seconds(16);
    ASSERT_NE(match.core().room("a"), nullptr);
    EXPECT_TRUE(open("d", "192.0.2.3").joined());
    EXPECT_EQ(match.core().room("a"), nullptr);
    EXPECT_EQ(match.core().status().rooms, 3);
}

}  // namespace
}  // namespace bankshot
