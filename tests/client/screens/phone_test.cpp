#include <gmock/gmock.h>

#include "client/screens/tutorial/lessons.hpp"
#include "client/ui/touch_controls.hpp"
#include "common/bots/bot_match.hpp"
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

    void hold_upright() { game().become_phone(Held::Upright); }

    // What was last drawn with these words in it.
    [[nodiscard]] std::vector<PaperCanvas::Writing> writings_with(std::string_view words) {
        std::vector<PaperCanvas::Writing> found = game().window.paper.writings;
        std::erase_if(found,
                      [&](const auto& writing) { return writing.text.find(words) == std::string::npos; });
        return found;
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
    game().click("Good game");
    EXPECT_TRUE(until([&] { return bob.heard("Good game"); }));
    game().click("Lobby");
    game().click("Watch");
    game().click("Close");
    ASSERT_TRUE(sees("Play or leave"));
    EXPECT_FALSE(game().shows("Shoot"));
    game().click("Play or leave");
}

TEST_F(Phone, ATallPageScrollsWithoutPressingWhatTheFingerCameDownOn) {
    game().click("Settings");
    const Vec2 row = game().pixel_of("Reduced motion");
    ASSERT_GT(game().pixel_of("Back").y, game().window_size.y);
    game().settle({TouchChanged{0, TouchPhase::Began, row},
                   TouchChanged{0, TouchPhase::Moved, row - Vec2{0, 800}},
                   TouchChanged{0, TouchPhase::Ended, row - Vec2{0, 800}}});
    EXPECT_FALSE(game().app.settings().reduced_motion);
    EXPECT_LT(game().pixel_of("Back").y, game().window_size.y);
}

TEST_F(Phone, HeldUprightAThumbThatPushesUpSkatesAtTheirNet) {
    hold_upright();
    join_empty_rink();
    const double end = joined->session().confirmed().attacking_end(team_of(room().own_seats.at(0).slot));
    const Vec2 stick = game().pixel_of("Skate");
    game().settle({TouchChanged{1, TouchPhase::Began, stick},
                   TouchChanged{1, TouchPhase::Moved, stick + Vec2{0, -150}}});
    EXPECT_TRUE(until([&] { return input().steer() == Vec2{end, 0}; }));
    game().settle({TouchChanged{1, TouchPhase::Moved, stick + Vec2{150, 0}}});
    EXPECT_TRUE(until([&] { return input().steer() == Vec2{0, end}; }));
}

TEST_F(Phone, NoThumbOrButtonHidesTheSkaterOrThePuckInAWholeMinuteOfPlay) {
    for (const Held held : {Held::Upright, Held::Sideways}) {
        game().become_phone(held);
        const Ui& ui = game().app.ui();
        ViewOptions options;
        suit_view(options, ui, /*thumbs=*/true);
        const Area clear = ui.in_pixels(room_beside_thumbs(ui));
        for (const Slot own : {Slot{0}, Slot{max_team_size}}) {
            BotMatch match{{}, 7};
            MatchView view;
            for (int tick = 0; tick < to_ticks(60); ++tick) {
                match.advance();
                const World& world = match.world();
                view.update({.world = world, .rules = match.rules(), .own_slots = {own}}, options,
                            game().window_size, tick_seconds);
                if (world.match.phase != Phase::Live) continue;
                ASSERT_TRUE(clear.contains(view.pixel_of(world.skaters[own].position))) << tick;
                ASSERT_TRUE(clear.contains(view.pixel_of(world.puck.position))) << tick;
                const Vec2 attack = view.pixel_of({world.attacking_end(team_of(own)), 0}) - view.pixel_of({});
                ASSERT_EQ(attack.y < 0, held == Held::Upright) << tick;
            }
        }
    }
}

TEST_F(Phone, ASlipOfTheFingerLeavesTheDirectorInChargeAndADragDoesNot) {
    game().app.navigator().start_quick_play(Role::Spectator);
    ASSERT_TRUE(sees("Director"));
    const auto slide = [&](double points) {
        const Vec2 from = game().window_size / 2;
        const Vec2 to = from + Vec2{points * game().window.density, 0};
        game().settle({TouchChanged{0, TouchPhase::Began, from}});
        game().settle({TouchChanged{0, TouchPhase::Moved, to}});
        game().settle({TouchChanged{0, TouchPhase::Ended, to}});
    };
    for (const double points : {5, 15, 40}) slide(points);
    EXPECT_TRUE(game().shows("Director"));
    slide(100);
    EXPECT_TRUE(game().shows("Free camera"));
}

TEST_F(Phone, SendSendsAndOlderAndNewerReachEveryMessage) {
    join_empty_rink();
    const OtherClient& bob = add_other("Bob");
    game().click("Chat");
    game().click("Say something");
    game().type(U"By thumb");
    game().click("Send");
    EXPECT_TRUE(until([&] { return bob.heard("By thumb"); }));

    std::vector<std::string> messages;
    for (const char letter : std::string_view{"abcdef"}) {
        std::string& text = messages.emplace_back();
        while (text.size() < 190) text += std::string(6, letter) + ' ';
        const_cast<JoinedRoom*>(joined)->chat().add({.kind = ChatKind::All, .name = "Bob", .text = text}, {});
    }
    game().click("Chat");
    for (const Held held : {Held::Sideways, Held::Upright}) {
        game().become_phone(held);
        for (const char* button : {"Older", "Newer"}) {
            std::string seen;
            for (int presses = 0; presses < 10; ++presses) {
                seen += game().all_text();
                game().click(button);
            }
            for (const std::string& text : messages)
                EXPECT_THAT(seen, testing::HasSubstr(text + '\n')) << button;
        }
    }
}

TEST_F(Phone, EveryLineOfAnArabicMessageWithLatinWordsRunsLeftwardsFromTheRightEdge) {
    hold_upright();
    join_empty_rink();
    std::string text = "Bankshot";
    for (int words = 0; words < 6; ++words) text += " مرحبا بكم جميعا Bankshot";
    const_cast<JoinedRoom*>(joined)->chat().add({.kind = ChatKind::All, .name = "Bob", .text = text}, {});
    game().click("Chat");
    const auto lines = writings_with("مرحبا");
    ASSERT_GT(lines.size(), 2U);
    for (const PaperCanvas::Writing& line : lines) {
        EXPECT_TRUE(line.text.starts_with(with_direction("", TextDirection::RightToLeft).substr(0, 3)))
            << line.text;
        EXPECT_NEAR(line.area.right(), lines.front().area.right(), 2) << line.text;
    }
}

TEST_F(Phone, EachLessonNamesAButtonThatIsOnTheScreenAndNoAim) {
    game().click("Tutorial");
    for (const Lesson& lesson : lessons()) {
        const Task& first = lesson.tasks.front();
        ASSERT_TRUE(sees(first.instruction.touch));
        for (const std::string word : {"Shoot", "Pass", "Bank", "Check", "One-timer", "Switch", "Faceoff"}) {
            if (first.instruction.touch.find(word) == std::string_view::npos) continue;
            // The lesson's title may be the same word.
            const int times = lesson.title == word ? 2 : 1;
            EXPECT_TRUE(until([&] {
                return std::ranges::count(game().texts, word, &HeadlessGame::ShownText::text) == times;
            })) << lesson.title
                << ": " << word;
        }
        for (const Task& task : lesson.tasks)
            EXPECT_THAT(task.instruction.touch,
                        testing::Not(testing::ContainsRegex("[Aa]im|Press|hold Bank")));
        game().click("Skip");
    }
}

TEST_F(Together, EachLessonShowsItsKeysUnderTheNamesThatItUses) {
    game().click("Tutorial");
    for (const Lesson& lesson : lessons()) {
        ASSERT_TRUE(sees(lesson.tasks.front().instruction.keys));
        for (const Action action : lesson.tasks.front().controls) {
            const std::string name{action == Action::Up ? "Skate" : words_of(action).label};
            EXPECT_EQ(std::ranges::count(game().texts, name, &HeadlessGame::ShownText::text),
                      lesson.title == name ? 2 : 1)
                << lesson.title << ": " << name;
        }
        game().tap({std::get<Key>(
            game().app.settings().controls.bindings.of(Scheme::Mouse, Action::Ready).front())});
    }
}

TEST(Browser, ShareIsHandedTheLinkThatCopyCopies) {
    PretendNetwork network;
    const auto server = network.host({});
    std::string shared;
    HeadlessGame game{{}, {}, {.connect = network.services().connect, .share = [&](const std::string& link) {
                                   shared = link;
                               }}};
    game.each_frame = [&](double seconds) { network.run_seconds(seconds); };
    game.become_phone(Held::Upright);
    game.app.start({.address = server->address(), .name = "Ann"});
    for (const char* label : {"Menu", "Invite", "Share", "Copy"}) game.click(label);
    EXPECT_THAT(shared, testing::StartsWith("http"));
    EXPECT_EQ(shared, game.clipboard);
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

}  // namespace
}  // namespace bankshot
