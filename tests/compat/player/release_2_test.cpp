#include <thread>

#include <gtest/gtest.h>

#include "client/play/person_file.hpp"
#include "client/play/settings_file.hpp"
#include "client/play/tickets.hpp"
#include "common/net/known_keys.hpp"
#include "common/replay/folder.hpp"
#include "tests/support/scratch_folder.hpp"

namespace bankshot {
namespace {

struct ReleaseTwoPlayer : testing::Test {
    ReleaseTwoPlayer() {
        std::filesystem::copy(BANKSHOT_RELEASES "/release-2/player", folder.path,
                              std::filesystem::copy_options::recursive);
    }

    // A setting that release 2 did not have keeps its default.
    [[nodiscard]] static Settings as_left() {
        Settings settings;
        settings.names = {"Zoë", "Ann", "Bo", "Cy"};
        settings.numbers = {9, std::nullopt, 0, 99};
        settings.name_asked = settings.tutorial_seen = settings.net_graph = true;
        settings.reduced_motion = settings.whole_rink = true;
        settings.goal_replays = false;
        settings.volumes.overall = 0.35;
        settings.volumes.crowd = 0.5;
        settings.volumes.effects = 0.75;
        settings.text_size = 1.2;
        settings.controls.dead_zone = 0.3;
        settings.controls.swap_sticks = true;
        settings.controls.bindings.set(Scheme::Mouse, Action::Sprint, {Key::MouseBack, Key::Num1});
        settings.controls.bindings.set(Scheme::Pad, Action::Lift, {PadButton::RightStick});
        settings.quick_play.rule_set = RuleSet::Aerial;
        settings.quick_play.team_size = 4;
        settings.quick_play.goalies = {GoalieLevel::Pro, GoalieLevel::Elite};
        settings.quick_play.bots = {BotLevel::Normal, BotLevel::Hard};
        settings.quick_play.mode = GameMode::Shootout;
        settings.quick_play.timers = false;
        settings.hosted.ice = Ice::Fresh;
        settings.hosted.bots = {BotLevel::Normal, BotLevel::Normal};
        settings.hosted.periods = 5;
        settings.hosted.period_seconds = 60;
        settings.hosted.overtime_seconds = 30;
        settings.hosted.score_limit = 7;
        settings.hosted.tie = TieBreak::Shootout;
        settings.host_port = 27200;
        settings.last_address = "rink.example:27200";
        settings.recent_servers = {{.host = "rink.example", .port = 27200}};
        settings.drill_bests = {{{3, 0, 12}, {0, 7, 0}}};
        return settings;
    }

    ScratchFolder folder;
    Address rink{.host = "rink.example", .port = 27200, .server_key = "ccd878d4c1b09bac6e802cb01343df14"};
};

TEST_F(ReleaseTwoPlayer, FindsEverySettingAndLosesNoneWhenOneIsChanged) {
    SettingsFile file{folder.path / "settings.toml"};
    EXPECT_EQ(file.problems(), std::vector<std::string>{});
    EXPECT_TRUE(file.stored() == as_left());

    Settings changed = as_left();
    changed.volumes.overall = 0.5;
    file.save(changed);
    EXPECT_TRUE(SettingsFile{folder.path / "settings.toml"}.stored() == changed);
}

TEST_F(ReleaseTwoPlayer, IsTheSamePerson) {
    EXPECT_EQ(load_person(folder.path).code(), "JP49-JS3X-5C8A-7JHK-5ECY-PYT9-AMFH");
}

TEST_F(ReleaseTwoPlayer, StillKnowsServersByTheirKeys) {
    const KnownKeys keys{folder.path / "known_servers.txt"};
    EXPECT_EQ(keys.problem(), "");
    EXPECT_EQ(keys.pin({.host = rink.host, .port = rink.port}), rink);
    EXPECT_EQ(keys.pin({.host = "192.0.2.7"}).server_key, "00112233445566778899aabbccddeeff");
}

TEST_F(ReleaseTwoPlayer, GetsBothSeatsBackWithTheTicket) {
    using namespace std::chrono_literals;
    for (const auto& file : std::filesystem::directory_iterator{folder.path / "tickets"})
        last_write_time(file, std::filesystem::file_time_type::clock::now() - 1min);
    EXPECT_EQ(RejoinTickets(folder.path, "Zoë").abandoned(),
              (RejoinTicket{rink, "026d384ef984c1ff62764295f1024e16", 0b101}));

    // A game that has the seats again renews it, on another thread, and then no other game is offered it.
    const RejoinTickets tickets{folder.path, "Zoë"};
    for (int tries = 0; tries < 6000 && tickets.abandoned(); ++tries) {
        tickets.renew(rink);
        std::this_thread::sleep_for(10ms);
    }
    EXPECT_FALSE(tickets.abandoned());
}

TEST_F(ReleaseTwoPlayer, FindsTheReplayWithItsStar) {
    const std::vector<std::filesystem::path> replays = list_replays(folder.path / "replays");
    ASSERT_EQ(replays.size(), 1U);
    EXPECT_TRUE(is_starred(replays[0]));
}

}  // namespace
}  // namespace bankshot
