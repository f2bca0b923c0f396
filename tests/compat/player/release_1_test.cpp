#include <gtest/gtest.h>

#include "client/play/settings_file.hpp"
#include "client/play/tickets.hpp"
#include "common/net/known_keys.hpp"
#include "tests/support/scratch_folder.hpp"

namespace bankshot {
namespace {

struct ReleaseOnePlayer : testing::Test {
    ReleaseOnePlayer() {
        std::filesystem::copy(BANKSHOT_RELEASES "/release-1/player", folder.path,
                              std::filesystem::copy_options::recursive);
    }

    [[nodiscard]] Settings as_left() const {
        Settings settings;
        settings.names = {"Zoë", "Ann", "Bo", "Cy"};
        settings.volumes.overall = 0.35;
        settings.full_screen = settings.reduced_motion = settings.whole_rink = true;
        settings.interpolate_others = settings.streamer = settings.tutorial_seen = true;
        settings.vertical_sync = settings.goal_replays = settings.keep_replays = false;
        settings.controls.dead_zone = 0.3;
        settings.controls.swap_sticks = true;
        settings.controls.rumble = false;
        Bindings& bindings = settings.controls.bindings;
        bindings.set(Scheme::Mouse, Action::Sprint, {Key::MouseBack, Key::Num1});
        bindings.set(Scheme::Mouse, Action::NetGraph, {Key::F9});
        bindings.set(Scheme::Keys, Action::Bank, {Key::Numpad0});
        bindings.set(Scheme::Pad, Action::Lift, {PadButton::RightStick});
        settings.quick_play = {RuleSet::Aerial,
                               Ice::Fresh,
                               4,
                               2,
                               90,
                               30,
                               {GoalieLevel::Pro, GoalieLevel::Elite},
                               {BotLevel::Normal, BotLevel::Hard}};
        settings.hosted = {RuleSet::Aerial,
                           Ice::Standard,
                           2,
                           5,
                           60,
                           0,
                           {GoalieLevel::None, GoalieLevel::Rookie},
                           {BotLevel::None, BotLevel::Easy}};
        settings.host_port = 27200;
        settings.last_address = "rink.example:27200/den";
        settings.recent_servers = {den, neighbour};
        return settings;
    }

    ScratchFolder folder;
    Address den{.host = "rink.example",
                .port = 27200,
                .room = "den",
                .server_key = "6a593a799348caaebfe979832a74d833"};
    Address neighbour{.host = "192.0.2.7", .server_key = "00112233445566778899aabbccddeeff"};
};

TEST_F(ReleaseOnePlayer, FindsEverySettingAsItWasLeft) {
    const SettingsFile file{folder.path / "settings.toml"};
    EXPECT_EQ(file.problems(), std::vector<std::string>{});
    EXPECT_TRUE(file.stored() == as_left());
}

TEST_F(ReleaseOnePlayer, LosesNoSettingWhenOneIsChanged) {
    Settings settings = as_left();
    settings.volumes.overall = 0.5;
    SettingsFile{folder.path / "settings.toml"}.save(settings);
    EXPECT_TRUE(SettingsFile{folder.path / "settings.toml"}.stored() == settings);
}

TEST_F(ReleaseOnePlayer, StillKnowsServersByTheirKeys) {
    const KnownKeys keys{folder.path / "known_servers.txt"};
    EXPECT_EQ(keys.problem(), "");
    for (const Address& server : {den, neighbour})
        EXPECT_EQ(keys.pin({.host = server.host, .port = server.port}).server_key, server.server_key);
}

TEST_F(ReleaseOnePlayer, GetsThePlaceBackWithTheTicket) {
    using namespace std::chrono_literals;
    for (const auto& file : std::filesystem::directory_iterator{folder.path / "tickets"})
        last_write_time(file, std::filesystem::file_time_type::clock::now() - 1min);
    const RejoinTickets tickets{folder.path, "Zoë"};
    EXPECT_EQ(tickets.ticket_for(den).token, "5f0c1d2e3a4b5c6d7e8f90a1b2c3d4e5");
    const auto ticket = tickets.abandoned();
    ASSERT_TRUE(ticket);
    EXPECT_EQ(ticket->address, den);
}

}  // namespace
}  // namespace bankshot
