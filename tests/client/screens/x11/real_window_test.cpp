#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <thread>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/sync/session.hpp"
#include "server/host/server_config.hpp"
#include "server/runtime/embedded_server.hpp"
#include "tests/support/secure_dialer.hpp"

// The real program, on an X server of its own.
namespace bankshot {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

// A shell command, which is asked to stop when this goes.
class Child {
public:
    explicit Child(const std::string& command) {
        const std::string line = "exec " + command;
        id_ = fork();
        if (id_ != 0) return;
        execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
        _exit(127);
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() { stop(); }

    // Both return its exit status, or -1 if a signal killed it.
    int wait() {
        if (id_ > 0) waitpid(std::exchange(id_, 0), &status_, 0);
        return WIFEXITED(status_) ? WEXITSTATUS(status_) : -1;
    }
    int stop(int signal = SIGTERM) {
        if (id_ > 0) kill(id_, signal);
        return wait();
    }

private:
    pid_t id_ = 0;
    int status_ = 0;
};

// The limit is only there to end a test that has failed.
bool wait_until(const std::function<bool()>& done) {
    const Time limit = after_seconds(Clock::now(), 60);
    while (!done()) {
        if (Clock::now() > limit) return false;
        std::this_thread::sleep_for(Seconds{0.005});
    }
    return true;
}

class RealWindow : public testing::Test {
protected:
    RealWindow() { fs::create_directories(home); }
    void TearDown() override { fs::remove_all(home); }

    [[nodiscard]] std::string read(const char* name) const {
        std::ostringstream text;
        text << std::ifstream{home / name}.rdbuf();
        return text.str();
    }

    // The graphics driver leaks, and this machine's sound card and pads are not ours to use.
    [[nodiscard]] std::string game(const std::string& arguments) const {
        return fmt::format(
            "env DISPLAY='{0}' XDG_CONFIG_HOME='{1}' XDG_DATA_HOME='{1}' ASAN_OPTIONS=detect_leaks=0 "
            "ALSOFT_DRIVERS=null "
            "SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT=0xba5e/0x0001 '{2}' {3} 2>'{1}/errors'",
            display, home.string(), BANKSHOT_PROGRAM, arguments);
    }

    void xdotool(const std::string& words) const {
        ASSERT_EQ(Child{fmt::format("env DISPLAY={} xdotool {}", display, words)}.wait(), 0) << words;
    }

    fs::path home = fs::temp_directory_path() / ("bankshot-" + std::to_string(std::random_device{}()));
    std::string display;
};

TEST_F(RealWindow, WithNoDisplayItSaysSoInOneLine) {
    EXPECT_EQ(Child{game("--play")}.wait(), 1);
    EXPECT_THAT(read("errors"), testing::MatchesRegex("bankshot: [^\n]*(display|DISPLAY)[^\n]*\n"));
}

TEST_F(RealWindow, AMistypedAddressIsRefusedBeforeAWindowOpens) {
    EXPECT_EQ(Child{game("127.0.0.1:99999")}.wait(), 1);
    EXPECT_THAT(read("errors"), HasSubstr("port"));
}

TEST_F(RealWindow, APlayerSkatesShootsChatsAndComesBackAfterACrash) {
    if (Child{"which Xvfb xdotool >/dev/null"}.wait() != 0) GTEST_SKIP() << "needs Xvfb and xdotool";
    // So wide that SFML 2.5, left to itself, opens the window below it and hangs.
    const Child x_server{fmt::format(
        "Xvfb -displayfd 1 -screen 0 2560x600x24 -nolisten tcp -noreset >'{}/display'", home.string())};
    ASSERT_TRUE(wait_until([&] { return read("display").ends_with('\n'); }));
    display = fmt::format(":{}", std::stoi(read("display")));
    ASSERT_EQ(Child{fmt::format("setxkbmap -display {} fr", display)}.wait(), 0);

    const auto server =
        start_embedded_server({.bind = "127.0.0.1",
                               .port = 0,
                               .match = {.team_size = 1, .bots = {BotLevel::None, BotLevel::None}}});
    Session stands{secure_dialer(server->address()), {}};
    const auto watch_until = [&](const std::function<bool(const World&)>& done) {
        return wait_until([&] {
            stands.update(Clock::now(), [](OwnSeat /*seat*/, const World& /*world*/) { return Input{}; });
            return stands.state() == SessionState::Joined && done(stands.confirmed());
        });
    };
    const auto anns_next_line = [&] {
        std::string said;
        watch_until([&](const World& /*world*/) {
            for (const ChatLine& line : stands.take_chat()) {
                if (line.name == "Ann") said = line.text;
            }
            return !said.empty();
        });
        return said;
    };
    const std::string joining =
        fmt::format("127.0.0.1:{} --name Ann --lag 80 --jitter 10", server->address().port);
    Child player{game(joining + " --loss 3")};
    ASSERT_TRUE(watch_until([&](const World& /*world*/) {
        return !stands.room().players.empty() && !stands.room().players.at(0).away;
    })) << read("errors");
    xdotool("mousemove 1280 300 key r");
    ASSERT_TRUE(watch_until([&](const World& world) {
        return !stands.room().players.empty() && world.match.phase == Phase::Live;
    })) << read("errors");
    EXPECT_EQ(stands.room().players.at(0).name, "Ann");
    const Slot slot = stands.room().players.at(0).slot;
    ASSERT_LT(stands.confirmed().skaters[slot].position.x, 0);

    xdotool("mousemove 1800 590 keydown d");
    ASSERT_TRUE(watch_until([&](const World& world) {
        return world.possession.carrier == slot && world.skaters[slot].position.x > 0;
    }));
    xdotool("keyup d");
    ASSERT_TRUE(watch_until([&](const World& world) { return world.skaters[slot].input.steer() == Vec2{}; }));

    xdotool("click 1");
    ASSERT_TRUE(watch_until([&](const World& world) { return world.possession.flight == Flight::Shot; }));
    EXPECT_GT(stands.confirmed().puck.velocity.x, 5);
    EXPECT_GT(stands.confirmed().puck.velocity.y, 5);

    // On this French keyboard, key 25 is above S and types a Z.
    xdotool("keydown 25");
    ASSERT_TRUE(watch_until([&](const World& world) { return world.skaters[slot].input.steer().y < 0; }));
    xdotool("keyup 25 ");
    ASSERT_TRUE(watch_until([&](const World& world) { return world.skaters[slot].input.steer() == Vec2{}; }));

    // Opening the chat lets go of a key that is held.
    xdotool("keydown s");
    ASSERT_TRUE(watch_until([&](const World& world) { return world.skaters[slot].input.steer() != Vec2{}; }));
    xdotool("key t");
    ASSERT_TRUE(watch_until([&](const World& world) { return world.skaters[slot].input.steer() == Vec2{}; }));
    xdotool("keyup s type 'good game'");
    xdotool("key Return");
    ASSERT_EQ(anns_next_line(), "good game");

    // With a Russian layout alone, keys 40 and 28 are still D and T, and Ctrl with 38, 53 and 55 still
    // selects, cuts and pastes. Control is let go last, and the next letter must not be lost.
    ASSERT_EQ(Child{fmt::format("setxkbmap -display {} ru", display)}.wait(), 0);
    xdotool("keydown 40");
    ASSERT_TRUE(watch_until([&](const World& world) { return world.skaters[slot].input.steer().x > 0; }));
    xdotool("key 28");
    ASSERT_TRUE(watch_until([&](const World& world) { return world.skaters[slot].input.steer() == Vec2{}; }));
    xdotool("keyup 40 key 46 41 keydown 37 key 38 53 55 55 keyup 37 key 26 KP_Enter");
    ASSERT_EQ(anns_next_line(), "дадау");

    const MemberId member = stands.room().players.at(0).member;
    player.stop(SIGKILL);
    ASSERT_TRUE(watch_until([&](const World& /*world*/) { return stands.room().players.at(0).away; }));
    // This one has no loss, because its goodbye is a single datagram.
    Child restarted{game(joining)};
    ASSERT_TRUE(watch_until([&](const World& /*world*/) { return !stands.room().players.back().away; }));
    ASSERT_EQ(stands.room().players.size(), 1U);
    EXPECT_EQ(stands.room().players.at(0).member, member);

    EXPECT_EQ(restarted.stop(), 0) << read("errors");
    EXPECT_TRUE(watch_until([&](const World& /*world*/) { return stands.room().players.empty(); }));
}

}  // namespace
}  // namespace bankshot
