#include <gmock/gmock.h>

#include "tests/client/screens/together.hpp"

// What a browser and a phone ask of the screens.
namespace bankshot {
namespace {

class Phone : public Together {
protected:
    Phone() { game().become_phone(); }

    void join_empty_rink() {
        serve({.port = 0, .match = {.bots = {BotLevel::None, BotLevel::None}}});
        game().app.navigator().join_match({address});
        arrive();
    }

    [[nodiscard]] Input input() const {
        return joined->session().confirmed().skaters[room().own_seats.at(0).slot].input;
    }

    // Capitals of 8 CSS pixels are those of 11-pixel type.
    void expect_readable(const std::string& page) {
        expect_tidy(page);
        for (const auto& shown : game().texts) {
            const auto& writings = game().window.paper.writings;
            const auto writing = std::find_if(writings.rbegin(), writings.rend(),
                                              [&](const auto& one) { return one.text == shown.text; });
            if (writing == writings.rend()) continue;
            EXPECT_GE(writing->area.height / game().window.density, 8) << page << ": " << shown.text;
        }
    }
};

TEST_F(Phone, OneThumbSkatesAndSprintsWhileTheOtherBanksAndShoots) {
    join_empty_rink();
    const Vec2 stick = game().pixel_of("Skate");
    game().settle({TouchChanged{1, TouchPhase::Began, stick},
                   TouchChanged{1, TouchPhase::Moved, stick + Vec2{0, -120}}});
    EXPECT_TRUE(until([&] { return input().steer() == Vec2{0, -1} && !input().holds(Button::Sprint); }));
    game().settle({TouchChanged{1, TouchPhase::Moved, stick + Vec2{0, -400}}});
    EXPECT_TRUE(until([&] { return input().holds(Button::Sprint); }));

    game().click("Bank");
    const Vec2 shoot = game().pixel_of("Shoot");
    game().settle({TouchChanged{2, TouchPhase::Began, shoot}});
    EXPECT_TRUE(until([&] { return input().holds(Button::Shoot) && input().holds(Button::Bank); }));
    game().settle({TouchChanged{2, TouchPhase::Ended, shoot}, TouchChanged{1, TouchPhase::Cancelled, stick}});
    EXPECT_TRUE(until([&] {
        return !input().holds(Button::Shoot) && !input().holds(Button::Bank) && input().steer() == Vec2{};
    }));
}

TEST_F(Phone, FingersAloneGetReadyChatAndGoToTheStandsWhereThereAreNoControls) {
    join_empty_rink();
    const OtherClient& bob = add_other("Bob");
    game().click("Ready to start?   0 of 2");
    EXPECT_TRUE(until([&] { return joined->is_ready(); }));
    game().click("Chat");
    expect_readable("chat");
    game().click("Good game");
    EXPECT_TRUE(until([&] { return bob.heard("Good game"); }));
    expect_readable("match");
    game().click("Lobby");
    expect_readable("lobby");
    game().click("Watch");
    game().click("Close");
    ASSERT_TRUE(sees("Play or leave"));
    EXPECT_FALSE(game().shows("Shoot"));
    expect_readable("watching");
    game().click("Play or leave");
    expect_readable("menu");
}

TEST_F(Phone, EveryPageOfTheMainMenuCanBeReadAndATallOneScrolls) {
    expect_readable("main menu");
    for (const char* entry : {"Join", "Replays", "Tutorial", "Drills", "Shot Lab"}) {
        game().click(entry);
        expect_readable(entry);
        game().app.screens().close_all_but_first();
        game().settle();
    }
    game().click("Settings");
    expect_readable("settings");
    const Vec2 row = game().pixel_of("Reduced motion");
    ASSERT_GT(game().pixel_of("Back").y, game().window_size.y);
    game().settle({TouchChanged{0, TouchPhase::Began, row},
                   TouchChanged{0, TouchPhase::Moved, row - Vec2{0, 800}},
                   TouchChanged{0, TouchPhase::Ended, row - Vec2{0, 800}}});
    EXPECT_FALSE(game().app.settings().reduced_motion);
    EXPECT_LT(game().pixel_of("Back").y, game().window_size.y);
}

TEST_F(Phone, HeldUprightItAsksToBeTurnedAndABotCovers) {
    join_empty_rink();
    std::swap(game().window_size.x, game().window_size.y);
    EXPECT_TRUE(sees("Turn your phone"));
    EXPECT_TRUE(until([&] { return room().players.at(0).away; }));
    std::swap(game().window_size.x, game().window_size.y);
    EXPECT_TRUE(until([&] { return !room().players.at(0).away && !game().shows("Turn your phone"); }));
}

TEST_F(Together, AHiddenTabKeepsItsSeatWhileABotCovers) {
    serve();
    join();
    for (int frames = 0; !room().players.at(0).away && frames < 30 * ticks_per_second; ++frames) {
        network.run_seconds(tick_seconds);
        game().app.hidden_frame(tick_seconds);
    }
    EXPECT_TRUE(room().players.at(0).away);
    EXPECT_FALSE(room().players.at(0).dropped);
    EXPECT_TRUE(until([&] { return !room().players.at(0).away; }));
}

TEST(Browser, ALinkAsksForANameOnceAndHostingIsNotOffered) {
    PretendNetwork network;
    const auto server = network.host({});
    HeadlessGame game{{}, {}, {.connect = network.services().connect, .only_server = server->address()}};
    game.each_frame = [&](double seconds) { network.run_seconds(seconds); };
    const auto is_in_as = [&](std::string_view name) {
        return game.play_until([&] {
            const auto* match = game.showing<MatchScreen>();
            return match != nullptr &&
                   std::ranges::count(match->joined().session().room().players, name, &Player::name) == 1;
        });
    };
    game.app.start({.address = server->address()});
    game.settle();
    ASSERT_TRUE(game.shows("What is your name?"));
    game.settle({TextPasted{"王芳"}});
    game.tap({Key::Enter});
    ASSERT_TRUE(is_in_as("王芳"));

    game.tap({Key::Escape});
    game.click("Leave");
    EXPECT_TRUE(game.shows("Quick play"));
    EXPECT_FALSE(game.shows("Host") || game.shows("Quit"));
    game.click("Join");
    game.click("Enter the main room");
    EXPECT_TRUE(is_in_as("王芳"));
}

TEST(Browser, ALinkWithANameThatAsksToWatchGoesStraightToTheStands) {
    PretendNetwork network;
    const auto server = network.host({});
    HeadlessGame game{{}, {}, network.services()};
    game.each_frame = [&](double seconds) { network.run_seconds(seconds); };
    game.app.start({.address = server->address(), .name = "Ann", .spectate = true});
    game.settle();
    ASSERT_TRUE(game.play_until([&] { return game.shows("Play or leave"); }));
    EXPECT_EQ(game.showing<MatchScreen>()->joined().session().room().spectators, 1U);
}

}  // namespace
}  // namespace bankshot
