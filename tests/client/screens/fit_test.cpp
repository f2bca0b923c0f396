#include "tests/client/screens/fit.hpp"

#include "client/play/room_status.hpp"
#include "client/screens/drills/drill_screen.hpp"
#include "client/screens/pages.hpp"
#include "client/screens/tutorial/lessons.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"
#include "tests/client/screens/together.hpp"

// Walks every screen on phones and on a desktop, and holds each to fit.hpp at every Text size.
namespace bankshot {
namespace {

struct Display {
    const char* name;
    Vec2 size;
    bool phone = true;
};

constexpr std::array displays{Display{"Upright", {390, 844}}, Display{"Sideways", {844, 390}},
                              Display{"SmallUpright", {360, 640}}, Display{"SmallSideways", {667, 375}},
                              Display{"Desktop", {1280, 720}, false}};

class EveryScreen : public Together, public testing::WithParamInterface<std::size_t> {
protected:
    EveryScreen() {
        const Display& display = displays[GetParam()];
        if (display.phone) game().become_phone();
        game().window_size = display.size * game().window.density;
        game().settle();
    }

    // A finger presses the hint itself.
    void press(const std::string& label, Key key) {
        if (game().by_finger) return game().click(label);
        game().tap({key});
    }

    void open(RoomPage page) {
        game().app.navigator().open(page, const_cast<JoinedRoom&>(*joined));
        game().settle();
    }

    void enter(const MatchSettings& match = {}, Role role = Role::Player) {
        serve({.port = 0, .data_dir = folder / "server", .match = match});
        game().app.navigator().join_match({address, role});
        arrive();
    }

    void check(const std::string& page) { expect_fits(game(), page); }

    void visit(const std::string& label) {
        game().click(label);
        check(label);
    }

    void back() {
        game().app.screens().close_top();
        game().settle();
    }

    void home() {
        game().app.screens().close_all_but_first();
        game().settle();
    }

    void look_in(const std::string& label) {
        visit(label);
        back();
    }
};

TEST_P(EveryScreen, OfTheMenusFits) {
    check("main menu");
    visit("Settings");
    visit("Change keys and buttons");
    look_in("+");
    back();
    look_in("Shirt and identity");
    home();
    look_in("Replays");

    game().app.navigator().open_host_options({});
    game().settle();
    check("host");
    home();

    std::string typed = "Ann";
    for (const Page& page :
         {name_page([] {}), password_page({}), pad_keyboard_page({"Name", "", 24}, typed)}) {
        game().app.screens().open(page);
        game().settle();
        check("a page that asks");
        back();
    }
    game().open<MessagePage>("A problem with your settings",
                             std::string(40, 'x') + " is not a key, and " + std::string(900, 'y'));
    check("a long message");
}

TEST_P(EveryScreen, OfTheLabFits) {
    visit("Shot Lab");
    visit("Fire 1,000");
    visit("Near or far?");
    visit("Six checks");
}

TEST_P(EveryScreen, OfTheTutorialAndTheDrillsFits) {
    game().click("Tutorial");
    for (const Lesson& lesson : lessons()) {
        check(std::string{lesson.title});
        press("Skip", Key::R);
    }
    ASSERT_TRUE(sees("Quick play"));
    check("the tutorial's end");
    home();
    visit("Drills");
    for (const DrillWords& words : drill_words) look_in(std::string{words.title});
}

TEST_P(EveryScreen, OfAReplayFits) {
    std::filesystem::create_directories(folder / "replays");
    std::filesystem::copy(BANKSHOT_REPLAY_FIXTURES "/format-1.bankshot", folder / "replays");
    visit("Replays");
    look_in("Edit");
    game().app.navigator().open_replay(
        std::filesystem::directory_iterator { folder / "replays" } -> path(), 5);
    game().settle();
    check("a replay");
    visit("Start clip");
    for (const char* page : {"a replay's figures", "a replay's other figures"}) {
        press(game().shows("Figures") ? "Figures" : "Close", Key::F);
        check(page);
    }
}

TEST_P(EveryScreen, OfJoiningFits) {
    serve();
    add_other("Bob");
    fill_in_address(to_invite(address));
    check("join");
    visit("Rooms");
    visit("Open a room");
}

TEST_P(EveryScreen, OfARoomFits) {
    enter();
    OtherClient& bob = add_other("Bob");
    add_other("Christopher", Role::Spectator);
    bob.session.send(Say{"Hello, everyone. Shall we play a match of three periods tonight?"});
    ASSERT_TRUE(sees("Hello, everyone"));
    check("warm-up");
    open(RoomPage::Chat);
    check("chat");
    back();
    press("Menu", Key::Escape);
    check("menu");
    look_in("Invite");
    look_in("Players on this machine");
    visit("Lobby");
    look_in("Bob");
    look_in("Settings");
    visit("More");
    visit("Standings");
    open(RoomPage::Cup);
    check("no cup");
    game().click("Singles cup");
    ASSERT_TRUE(until([&] { return joined->session().cup().format.has_value(); }));
    check("cup");
}

TEST_P(EveryScreen, OfAMatchFits) {
    enter({.goalies = {GoalieLevel::None, GoalieLevel::None},
           .bots = {BotLevel::None, BotLevel::Hard},
           .score_limit = 2});
    game().app.settings().net_graph = true;
    press("Ready to start?", Key::R);
    ASSERT_TRUE(writes("PERIOD"));
    check("faceoff");
    game().app.settings().net_graph = false;
    ASSERT_TRUE(writes("REPLAY"));
    check("a goal's replay");
    cuts.down = true;
    ASSERT_TRUE(until([&] { return !outage_in_words(joined->session()).empty(); }));
    EXPECT_FALSE(game().beneath<MatchScreen>()->broadcast().replaying());
    check("an outage in a replay");
    cuts.down = false;
    ASSERT_TRUE(
        until([&] { return game().beneath<MatchScreen>()->broadcast().overlay().shows_box_score(); }));
    check("box score");
    cuts.down = true;
    ASSERT_TRUE(until([&] { return !outage_in_words(joined->session()).empty(); }));
    check("an outage");
}

TEST_P(EveryScreen, OfTheStandsFits) {
    enter({}, Role::Spectator);
    add_other("Christopher").session.send(SetReady{true});
    check("watching a warm-up");
    ASSERT_TRUE(writes("PERIOD"));
    for (const char* camera : {"following", "whole rink", "free camera"}) {
        press("Camera", Key::C);
        check(camera);
    }
}

TEST_P(EveryScreen, OfAHostFits) {
    game().click("Host");
    arrive();
    check("a host's invite");
}

INSTANTIATE_TEST_SUITE_P(On, EveryScreen, testing::Range(std::size_t{0}, displays.size()),
                         [](const auto& display) { return displays[display.param].name; });

}  // namespace
}  // namespace bankshot
