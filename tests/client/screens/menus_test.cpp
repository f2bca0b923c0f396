#include <gmock/gmock.h>

#include "client/screens/drills/drill_screen.hpp"
#include "client/screens/host/host_page.hpp"
#include "client/screens/join/join_page.hpp"
#include "client/screens/main_menu/main_menu.hpp"
#include "client/screens/match/match_menu.hpp"
#include "client/screens/match/match_screen.hpp"
#include "client/screens/settings/bindings_page.hpp"
#include "client/screens/settings/settings_page.hpp"
#include "client/ui/hints.hpp"
#include "client/ui/message_page.hpp"
#include "common/game/referee.hpp"
#include "tests/client/screens/headless_game.hpp"
#include "tests/client/screens/pretend_network.hpp"

namespace bankshot {
namespace {

using testing::HasSubstr;

constexpr auto pad_a = SDL_CONTROLLER_BUTTON_A;
constexpr auto pad_b = SDL_CONTROLLER_BUTTON_B;
constexpr auto pad_down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr auto pad_left = SDL_CONTROLLER_BUTTON_DPAD_LEFT;

class MenusTest : public testing::Test {
protected:
    MenusTest() {
        game.each_frame = [this](double seconds) { network.run_seconds(seconds); };
        game.open<MainMenu>();
    }

    [[nodiscard]] const Settings& settings() { return game.app.settings(); }

    // Waits for the match that has just been asked for.
    const JoinedRoom& arrive() {
        const auto* screen = game.showing<MatchScreen>();
        if (screen == nullptr || !game.play_until([&] {
                return game.showing<MatchScreen>() == nullptr || screen->joined().on_ice();
            }) ||
            game.showing<MatchScreen>() == nullptr)
            throw std::runtime_error{"no match began"};
        return screen->joined();
    }

    void join(const std::string& pasted) {
        game.app.settings().name_asked = true;
        game.clipboard = pasted;
        game.open<JoinPage>(Role::Player);
        game.settle({KeyChanged{.key = Key::V, .down = true, .control = true}, KeyChanged{Key::V, false}});
        game.tap({Key::Enter});
    }

    std::string message() {
        if (!game.play_until([&] { return game.showing<MessagePage>() != nullptr; })) return "";
        return game.showing<MessagePage>()->text();
    }

    PretendNetwork network;
    HeadlessGame game{{}, {}, network.services(desktop_services({}))};
};

TEST(Pages, FitEveryWindowFromANetbookTo4K) {
    HeadlessGame game;
    for (const Vec2 size : {Vec2{1024, 600}, Vec2{1024, 768}, Vec2{2560, 1080}, Vec2{3840, 2160}}) {
        game.window_size = size;
        const auto expect_fit = [&](const char* page) {
            const std::vector<Vertex>& vertices = game.window.paper.vertices;
            const Area window = Area{0, 0, size.x, size.y}.grown(1);
            EXPECT_GT(vertices.size(), 100U) << page;
            EXPECT_TRUE(std::ranges::all_of(vertices,
                                            [&](const Vertex& vertex) {
                                                return window.contains({vertex.x, vertex.y});
                                            }))
                << page << " at " << size.x << " by " << size.y;
        };
        game.open<HostPage>();
        expect_fit("host");
        game.open<JoinPage>(Role::Player);
        expect_fit("join");
        game.open<SettingsPage>();
        expect_fit("settings");
        game.open<BindingsPage>(Scheme::Mouse);
        expect_fit("bindings");
        game.open<MessagePage>("Trouble", std::string(5000, 'x'));
        expect_fit("message");
    }
}

TEST_F(MenusTest, AClickWithinOneFrameCounts) {
    game.open<SettingsPage>();
    game.settle({PointerMoved{game.pixel_of("Full screen")}, KeyChanged{Key::MouseLeft, true},
                 KeyChanged{Key::MouseLeft, false}});
    EXPECT_TRUE(settings().full_screen);
}

TEST_F(MenusTest, TypingANameDoesNotWorkTheMenu) {
    game.open<SettingsPage>();
    game.tap({Key::Enter, Key::S, Key::Space});
    game.type(U"Zoë ## %s and a name that runs on");
    game.tap({Key::Enter});
    EXPECT_EQ(settings().names[0], "Zoë ## %s and a name tha");
    game.tap({Key::Escape});
    EXPECT_TRUE(game.showing<MainMenu>());
}

TEST_F(MenusTest, APadAloneTypesANameAndTurnsTheVolumeDown) {
    VirtualPad pad;
    game.open<SettingsPage>();
    game.tap(pad, {pad_a, pad_down, pad_a, pad_b, pad_down, pad_left, pad_b});
    EXPECT_EQ(settings().names[0], "Playerq");
    EXPECT_NEAR(settings().volumes.overall, 0.75, 1e-9);
    EXPECT_TRUE(game.showing<MainMenu>());
}

TEST_F(MenusTest, AReboundMenuKeyWorksAtOnce) {
    game.open<BindingsPage>(Scheme::Mouse);
    // Up from the top wraps to the foot of the page, and the last action of all is Back.
    game.tap({Key::Up, Key::Right, Key::Right, Key::Right, Key::Up, Key::Enter, Key::B});
    ASSERT_TRUE(settings().controls.bindings.binds(Scheme::Keys, Action::Back, Key::B));
    EXPECT_TRUE(game.showing<BindingsPage>());
    game.tap({Key::B});
    EXPECT_TRUE(game.showing<MainMenu>());
}

TEST_F(MenusTest, OnePressStartsQuickPlayAndTheMenuPausesIt) {
    game.tap({Key::Enter});
    const JoinedRoom& joined = arrive();

    const auto now = [&] { return joined.session().confirmed().match; };
    EXPECT_TRUE(game.play_until([&] { return joined.is_ready(); }));

    game.tap({Key::Escape});
    EXPECT_TRUE(game.play_until([&] { return now().paused; }));
    game.tap({Key::Escape});
    EXPECT_TRUE(game.play_until([&] { return !now().paused; }));
    game.settle({FocusChanged{false}});
    EXPECT_TRUE(game.play_until([&] { return now().paused; }));

    game.tap({Key::Up, Key::Enter});
    EXPECT_TRUE(game.showing<MainMenu>());
}

TEST_F(MenusTest, QuickPlayHasNoRoundTripAndBuffersUnderOneTick) {
    game.tap({Key::Enter});
    const JoinedRoom& joined = arrive();
    for (int frame = 0; frame < 5 * ticks_per_second; ++frame) game.frame();
    const NetSample& sample = joined.session().net_report().samples.back();
    EXPECT_LT(sample.round_trip_ms, 1);
    EXPECT_LE(sample.input_buffer_ms, 1000 * tick_seconds);
}

TEST_F(MenusTest, TheScreenSaverIsHeldOffInAMatchAndNotInTheMenus) {
    EXPECT_FALSE(game.window.options.keep_screen_awake);
    game.tap({Key::Enter});
    arrive();
    EXPECT_TRUE(game.window.options.keep_screen_awake);
}

TEST_F(MenusTest, APadInTheMenusHoldsTheScreenSaverOffToo) {
    VirtualPad pad;
    game.settle();
    game.tap(pad, {pad_down});
    EXPECT_TRUE(game.window.options.keep_screen_awake);
}

TEST_F(MenusTest, AClickAtTheLeftOfAHebrewNameIsAtItsEnd) {
    game.open<SettingsPage>();
    game.tap({Key::Enter});
    game.type(U"דוד");
    const Box word = std::ranges::find(game.texts, "דוד", &HeadlessGame::ShownText::text)->box;
    game.settle({PointerMoved{Vec2{word.x + 1, word.centre().y}}, KeyChanged{Key::MouseLeft, true},
                 KeyChanged{Key::MouseLeft, false}});
    game.type(U"ה");
    EXPECT_EQ(settings().names[0], "דודה");
}

TEST_F(MenusTest, ShortcutsFollowLettersAndNeverSwallowWhatIsTypedNext) {
    game.clipboard = "Ann";
    game.open<SettingsPage>();
    game.tap({Key::Enter});
    // A French keyboard has its A where a US one has Q. Control is let go last.
    game.settle({KeyChanged{.key = Key::LeftControl, .down = true},
                 KeyChanged{.key = Key::Q, .down = true, .control = true, .letter = 'a'},
                 KeyChanged{.key = Key::V, .down = true, .control = true},
                 KeyChanged{.key = Key::V, .control = true}, KeyChanged{Key::LeftControl}});
    game.type(U"e ");
    // AltGr and A on a Polish one, as Windows reports it.
    game.settle({KeyChanged{.key = Key::A, .down = true, .control = true, .alt = true, .letter = 'a'},
                 TextTyped{U'ą'}});
    EXPECT_EQ(settings().names[0], "Anne ą");
}

TEST_F(MenusTest, BackspaceTakesAJoinedEmojiWhole) {
    game.open<SettingsPage>();
    game.tap({Key::Enter});
    game.type(U"李明\U0001F469\u200D\U0001F680");
    game.tap({Key::Backspace});
    EXPECT_EQ(settings().names[0], "李明");
}

TEST_F(MenusTest, ALargerTextSizeMakesLargerLettersInAnyWindow) {
    game.open<SettingsPage>();
    for (const Vec2 size : {Vec2{800, 600}, Vec2{1920, 1080}}) {
        game.window_size = size;
        const auto capitals_at = [&](double text_size) {
            game.app.settings().text_size = text_size;
            game.settle();
            const auto& writings = game.window.paper.writings;
            return std::ranges::find(writings, "Volume", &PaperCanvas::Writing::text)->area.height;
        };
        EXPECT_GE(capitals_at(1), 10);
        EXPECT_GT(capitals_at(1.2), 1.1 * capitals_at(1));
    }
}

TEST(Hints, PassIsASwitchInDefenceACallInAttackAndAPassWithThePuck) {
    Rules rules = make_rules();
    World world = make_world(rules, 1, 2);
    world.skaters[0].input.set(Button::Follow);
    world.skaters[1].input.set(Button::Bot);
    const auto use_when = [&](Slot carrier) {
        world.possession = {.carrier = carrier, .team = team_of(carrier)};
        return use_of(Action::Pass, world, rules, 0);
    };
    EXPECT_EQ(use_when(0), "Pass");
    EXPECT_EQ(use_when(1), "Call");
    EXPECT_EQ(use_when(5), "Switch");
    rules.match.follow = false;
    EXPECT_EQ(use_when(5), "Call");
    world.match.stage = Stage::Shootout;
    EXPECT_EQ(use_when(5), "Pass") << "there is nobody to call in a shootout";
    world = make_world(rules, 1, 1);
    EXPECT_EQ(use_when(5), "Pass") << "nor in a duel";
}

TEST_F(MenusTest, EachPlayerHasHintsAndTheySayWhatAKeyDoesNow) {
    VirtualPad pad{"one"};
    game.tap({Key::Enter});
    const JoinedRoom& joined = arrive();
    game.tap({Key::W});
    game.tap(pad, {pad_a});
    ASSERT_TRUE(game.play_until([&] { return joined.session().room().own_seats.size() == 2; }));
    game.settle();
    for (const char* words : {"Left click", "Player 2", "Left stick"})
        EXPECT_TRUE(game.shows(words)) << words;

    const auto hint_of = [&](std::string_view key) {
        const auto is_key = [&](const auto& shown) { return shown.text == key; };
        EXPECT_EQ(std::ranges::count_if(game.texts, is_key), 1) << key;
        const auto found = std::ranges::find_if(game.texts, is_key);
        return found == game.texts.end() ? "" : std::next(found)->text;
    };
    const Slot slot = joined.session().room().own_seats[0].slot;
    const auto carrying = [&] { return joined.session().picture().possession.carrier == slot; };
    ASSERT_FALSE(carrying());
    EXPECT_EQ(hint_of("Space"), "Check");
    // The first player chases the puck, with the hints kept up.
    game.tap({Key::F1, Key::F1});
    ASSERT_TRUE(game.play_until([&] {
        const World& world = joined.session().picture();
        const Vec2 way = world.puck.position - world.skaters[slot].position;
        game.frame({KeyChanged{Key::D, way.x > 0.3}, KeyChanged{Key::A, way.x < -0.3},
                    KeyChanged{Key::S, way.y > 0.3}, KeyChanged{Key::W, way.y < -0.3}});
        return carrying();
    }));
    EXPECT_EQ(hint_of("Space"), "Bank");
    EXPECT_EQ(hint_of("Right click"), "Pass");
}

TEST_F(MenusTest, FourPlayOnOneMachineAndABotCoversAnUnpluggedPad) {
    std::array<VirtualPad, 3> pads{VirtualPad{"one"}, VirtualPad{"two"}, VirtualPad{"three"}};
    game.tap({Key::Enter});
    const JoinedRoom& joined = arrive();
    game.tap({Key::W});
    for (VirtualPad& pad : pads) game.tap(pad, {pad_a});
    const auto room = [&] { return joined.session().room(); };
    ASSERT_TRUE(game.play_until([&] { return room().own_seats.size() == 4; }));

    const Slot slot = room().own_seats[2].slot;
    const auto player = [&] {
        const std::vector<Player> players = room().players;
        return *std::ranges::find(players, slot, &Player::slot);
    };
    const auto steer = [&] { return joined.session().confirmed().skaters[slot].input.steer(); };
    EXPECT_EQ(player().name, "Player 3");
    EXPECT_TRUE(game.play_until([&] { return !player().away; }));

    pads[1].unplug();
    EXPECT_TRUE(game.play_until([&] { return player().away && steer() != Vec2{}; }));
    pads[1].plug_in();
    EXPECT_TRUE(game.play_until([&] { return !player().away; }));
    pads[1].move(SDL_CONTROLLER_AXIS_LEFTY, -1);
    EXPECT_TRUE(game.play_until([&] { return steer() == Vec2{0, -1}; }));
    EXPECT_EQ(room().own_seats[2].slot, slot);
}

TEST_F(MenusTest, APastedInviteJoinsAndTheEndOfTheServerIsExplained) {
    auto server = network.host({});
    join(" " + to_invite(server->address()) + "\r\n");
    const JoinedRoom& joined = arrive();
    EXPECT_FALSE(joined.is_ready());
    game.tap({Key::R});
    EXPECT_TRUE(game.play_until([&] { return joined.is_ready(); }));

    game.tap({Key::Escape});
    server.reset();
    EXPECT_THAT(message(), HasSubstr("server"));
    game.tap({Key::Enter});
    EXPECT_TRUE(game.showing<JoinPage>());
}

TEST_F(MenusTest, AMistypedAddressIsExplainedAndKept) {
    join("127.0.0.1:99999");
    EXPECT_THAT(message(), HasSubstr("port"));
    EXPECT_EQ(settings().last_address, "127.0.0.1:99999");
}

TEST_F(MenusTest, ADrillShowsItsKeysAndPausesWithoutTheFocus) {
    game.click("Drills");
    game.click("Banks");
    const Hint bank = hint_for(game.app.settings().controls, Scheme::Mouse, Action::Bank);
    EXPECT_TRUE(game.shows(bank.keys.at(0) + "\n" + bank.text)) << game.all_text();
    const Drill& drill = game.showing<DrillScreen>()->drill();
    game.settle({KeyChanged{Key::Up, true}});
    game.settle({FocusChanged{false}});
    const std::int32_t played = drill.world().match.clock_ticks;
    ASSERT_GT(played, 0);
    game.settle({FocusChanged{true}});
    EXPECT_EQ(drill.world().match.clock_ticks, played);
    game.click("Resume");
    game.settle({KeyChanged{Key::Up, true}});
    EXPECT_GT(drill.world().match.clock_ticks, played);
}

TEST_F(MenusTest, ADrillWaitsForTheFirstMoveAndKeepsTheBestScore) {
    game.click("Drills");
    game.click("Targets");
    const Drill& drill = game.showing<DrillScreen>()->drill();
    EXPECT_EQ(drill.world().match.clock_ticks, 0);
    game.tap({Key::Up});
    while (!drill.over()) {
        game.frame({KeyChanged{Key::L, drill.world().tick % 60 == 0}});
    }
    game.settle();
    ASSERT_GT(drill.score(), 0);
    for (int press = 0; press < 40; ++press) game.tap({press % 2 == 0 ? Key::Space : Key::Enter});
    EXPECT_TRUE(game.shows("A new personal best"));
    const std::string best = "Best: " + std::to_string(drill.score());
    game.click("Back");
    EXPECT_TRUE(game.shows(best));
}

}  // namespace
}  // namespace bankshot
