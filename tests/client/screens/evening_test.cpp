#include <gmock/gmock.h>

#include "client/play/person_file.hpp"
#include "common/os/files.hpp"
#include "tests/client/screens/together.hpp"

namespace bankshot {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Together, TheOwnerRunsTheEveningFromTheLobby) {
    serve({.port = 0, .match = {.periods = 1, .period_seconds = 2, .overtime_seconds = 0}});
    join();
    const OtherClient& bob = add_other("Bob");
    const auto match = [&] { return bob.session.confirmed().match; };
    game().tap({Key::Tab});
    game().click("Settings");
    game().click("Game");
    game().click("Classic");
    game().click("Room");
    game().click("Pause for a player who drops");
    game().click("Teams are locked");
    game().click("Apply");
    EXPECT_TRUE(until([&] { return bob.session.rules().puck.aerial && room().options.pause_for_dropped; }));
    EXPECT_TRUE(until([&] { return bob.session.room().options.teams_locked; }));
    game().click("Settings");
    game().click("Duel");
    EXPECT_TRUE(sees("1 a side  ·  small rink  ·  1 × 4:00  ·  first to 5"));
    game().click("Settings");
    game().click("Standard");
    EXPECT_TRUE(sees("1 × 0:02"));
    game().click("More");
    game().click("Shuffle");
    EXPECT_TRUE(sees("were shuffled"));
    game().click("More");
    game().click("Balance");
    EXPECT_TRUE(sees("were balanced"));

    game().click("Start now");
    ASSERT_TRUE(until([&] { return game().showing<MatchScreen>() != nullptr; }));
    game().tap({Key::Tab});
    game().click("Pause");
    EXPECT_TRUE(until([&] { return match().paused; }));
    game().click("Resume");
    EXPECT_TRUE(sees("Play resumes in"));
    ASSERT_TRUE(until([&] { return joined->session().tonight().rows.size() == 2; }));
    game().click("More");
    game().click("Standings");
    EXPECT_TRUE(sees("Bob\n1\n"));
    game().click("Back");
    game().click("More");
    game().click("Box score");
    EXPECT_TRUE(writes("SKATERS"));
    game().click("Back");
    game().click("Ready");
    EXPECT_TRUE(until([&] { return joined->is_ready(); }));
}

TEST_F(Together, TheOwnerSetsAHandicapAndEveryoneSeesIt) {
    serve();
    join();
    const OtherClient& bob = add_other("Bob");
    game().tap({Key::Tab});
    game().click("Ann");
    expect_tidy("handicaps");
    game().click("10");
    game().tap({Key::Right, Key::Right});
    game().click("Done");
    EXPECT_TRUE(until([&] { return bob.heard("Ann has a handicap of 13."); }));
    EXPECT_TRUE(sees("+13"));
    EXPECT_EQ(bob.session.room().players.at(0).handicap, 13);
}

TEST_F(Together, QuickPlayRemembersHowFarUpTheLadderItsBotsAre) {
    Settings settings;
    settings.quick_play = {.goalies = {GoalieLevel::None, GoalieLevel::None},
                           .bots = {BotLevel::None, BotLevel::Auto},
                           .score_limit = 1};
    settings.quick_play_levels[0] = {.handicap = 2, .bot_step = 9};
    start_game(settings);
    game().click("Quick play");
    arrive();
    EXPECT_TRUE(until([&] { return joined->session().confirmed().bot_steps.away == 9; }));
    EXPECT_EQ(room().players.at(0).handicap, 2);
    EXPECT_TRUE(sees("Next bots: step 8 of"));
    EXPECT_EQ(game().app.settings().quick_play_levels[0].bot_step, 8);
}

TEST_F(Together, APadAlonePicksATeamGetsReadyAndSaysAPhrase) {
    constexpr auto a = SDL_CONTROLLER_BUTTON_A;
    constexpr auto up = SDL_CONTROLLER_BUTTON_DPAD_UP;
    constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    constexpr auto left = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
    constexpr auto right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    serve();
    const OtherClient& bob = add_other("Bob");
    join();
    const auto team = joined->team_of_seat(0);
    VirtualPad pad;
    game().settle();
    game().tap(pad, {SDL_CONTROLLER_BUTTON_RIGHTSTICK, right, a});
    EXPECT_TRUE(until([&] { return bob.heard("Great pass!"); }));
    game().tap(pad, {SDL_CONTROLLER_BUTTON_RIGHTSTICK, up, a, a, SDL_CONTROLLER_BUTTON_B});
    EXPECT_TRUE(until([&] { return bob.heard("1"); }));

    game().tap(pad, {SDL_CONTROLLER_BUTTON_START, down, a, a});
    EXPECT_TRUE(until([&] { return joined->is_ready(); }));
    ASSERT_EQ(team, Team::Away);
    game().tap(pad, {down, left, left, up, a});
    EXPECT_TRUE(until([&] { return joined->team_of_seat(0) == Team::Home; }));
    game().tap(pad, {right, right, a});
    EXPECT_TRUE(until([&] { return !joined->on_ice(); }));
}

TEST_F(Together, ANewNameDoesNotUndoTheOwnersTeams) {
    serve();
    OtherClient& owner = add_other("Bob");
    join();
    game().tap({Key::Escape});
    game().click("Switch team");
    ASSERT_TRUE(until([&] { return joined->team_of_seat(0) == Team::Home; }));
    game().tap({Key::Escape});
    game().click("Switch team");
    ASSERT_TRUE(until([&] { return joined->team_of_seat(0) == Team::Away; }));
    owner.session.send(OwnersCall::PresetUsAgainstBots);
    ASSERT_TRUE(until([&] { return joined->team_of_seat(0) == Team::Home; }));
    owner.session.send(SetOptions{});
    ASSERT_TRUE(until([&] { return !room().options.people_at_home; }));
    const auto team = joined->team_of_seat(0);

    game().tap({Key::Tab});
    game().click("More");
    game().click("Name and players");
    game().click("Name");
    game().type(U"Анна");
    game().tap({Key::Enter});
    ASSERT_TRUE(until([&] { return std::ranges::count(room().players, "Анна", &Player::name) == 1; }));
    EXPECT_EQ(joined->team_of_seat(0), team);
}

TEST_F(Together, ChatIsTextGoesToWhomItIsMeantForAndLetsGoOfKeys) {
    serve();
    join();
    OtherClient& opponent = add_other("Bob");
    const OtherClient& mate = add_other("Cat");
    const auto steer = [&] {
        return mate.session.confirmed().skaters[room().own_seats[0].slot].input.steer();
    };
    game().settle({KeyChanged{Key::W, true}});
    ASSERT_TRUE(until([&] { return steer() != Vec2{}; }));

    // Typed before the field can have its caret.
    game().frame({KeyChanged{Key::Y, true}, TextTyped{U'y'}, KeyChanged{Key::Y, false}});
    game().type(U"go left");
    EXPECT_TRUE(until([&] { return steer() == Vec2{}; }));
    game().tap({Key::Enter});
    say(U"%s {} ## \\n Γειά");
    EXPECT_TRUE(until([&] { return opponent.heard("%s {} ## \\n Γειά") && mate.heard("go left"); }));
    EXPECT_FALSE(opponent.heard("go left"));
    EXPECT_TRUE(sees("Ann:\n%s {} ## \\n Γειά\n"));
    EXPECT_FALSE(joined->is_ready());

    say(std::u32string(201, U'x'));
    EXPECT_TRUE(game().shows("at most 200 characters"));
}

TEST_F(Together, AnAdminLogsInFromChatAndThePasswordIsNeverShownOrSaid) {
    serve({.port = 0, .admin_password = "hunter2"});
    join();
    const OtherClient& bob = add_other("Bob");
    say(U" /LOGIN hunter2");
    ASSERT_TRUE(sees("You are admin"));
    game().type(U"/admin announce Last match");
    game().tap({Key::Enter});
    EXPECT_TRUE(sees("Server:\nLast match"));
    game().type(U"/lgoin hunter2");
    game().tap({Key::Enter});
    EXPECT_TRUE(game().shows("Not sent"));
    game().click("Thanks!");
    ASSERT_TRUE(until([&] { return bob.heard("Thanks!"); }));
    for (const ChatLine& line : bob.chat) EXPECT_THAT(line.text, Not(HasSubstr("hunter2")));
    for (const auto& entry : joined->chat().entries())
        EXPECT_THAT(entry.line.text, Not(HasSubstr("hunter2")));
}

TEST_F(Together, ANuisanceIsMutedAndThenVotedOut) {
    serve();
    OtherClient& bob = add_other("Bob");
    join();
    OtherClient& troll = add_other("Troll");
    troll.session.send(Say{"boo"});
    ASSERT_TRUE(sees("boo"));
    game().tap({Key::Tab});
    game().click("Troll");
    game().click("Mute, on this machine");
    game().tap({Key::Escape});
    troll.session.send(Say{"boo again"});
    ASSERT_TRUE(until([&] { return bob.heard("boo again"); }));
    bob.session.send(CallVote{troll.session.welcome().member});
    ASSERT_TRUE(sees("Kick Troll?"));
    EXPECT_FALSE(game().shows("boo"));
    game().click("Kick");
    game().click("Kick them");
    EXPECT_TRUE(until([&] { return troll.session.state() == SessionState::Ended; }));
}

TEST_F(Together, TheOwnersReasonReachesWhoeverIsKicked) {
    serve();
    join();
    const OtherClient& bob = add_other("Bob", Role::Spectator);
    game().tap({Key::Tab});
    game().click("Bob");
    expect_tidy("person");
    game().click("Reason");
    game().type(U"bed time");
    game().click("Kick now");
    game().click("Kick them");
    EXPECT_TRUE(until([&] { return bob.session.end_reason().ends_with("bed time"); }));
}

TEST_F(Together, AKickClosesEveryPageAndShowsItsReason) {
    serve();
    OtherClient& owner = add_other("Bob");
    join();
    game().tap({Key::Tab});
    game().click("Bob");
    owner.session.send(Kick{joined->session().welcome().member, "100% {rude}"});
    EXPECT_TRUE(sees("100% {rude}"));
    game().tap({Key::Enter});
    EXPECT_TRUE(game().shows("Join a match"));
}

TEST_F(Together, AFullRoomWithTheWidestNamesIsTidyAndShowsTheQueue) {
    serve({.port = 0, .name = std::string(48, 'W')});
    for (int number = 0; number < 17; ++number)
        add_other(std::string(24, 'W'), number < 11 ? Role::Player : Role::Spectator);
    join();
    EXPECT_TRUE(sees("number 2 in the queue"));
    others.back().session.send(Say{std::string(200, 'W'), true});
    others.front().session.send(CallVote{others.back().session.welcome().member});
    ASSERT_TRUE(sees("votes"));
    expect_tidy("match");
    game().tap({Key::Tab});
    EXPECT_TRUE(sees("queue 2"));
    expect_tidy("lobby");
    game().click("1/2");
    EXPECT_FALSE(game().shows("queue 2"));
    game().tap({Key::T});
    expect_tidy("chat");
}

TEST_F(Together, TheStreamerSettingShowsNoAddressCodeOrChat) {
    serve({.port = 0, .permanent_rooms = {{.name = "hideout", .listed = false}}});
    address.room = "hideout";
    OtherClient& bob = add_other("Bob");
    start_game({.streamer = true});
    std::string seen;
    game().each_frame = [&, go_on = game().each_frame](double seconds) {
        seen += game().all_text();
        go_on(seconds);
    };
    dial("ftp://127.0.0.1/hideout");
    game().tap({Key::Enter, Key::Escape});
    join();
    bob.session.send(Say{"boo"});
    ASSERT_TRUE(
        until([&] { return bob.heard("boo") && joined->chat().entries().back().line.text == "boo"; }));
    game().tap({Key::Tab, Key::T, Key::Escape});
    game().click("Invite");
    game().click("Copy");
    EXPECT_EQ(parse_address(game().clipboard), address);
    server.reset();
    game().click("OK");
    ASSERT_TRUE(sees("no answer"));
    game().click("Rooms");
    ASSERT_TRUE(sees("No answer from ***"));
    ASSERT_THAT(seen, HasSubstr("Lobby"));
    for (const char* secret : {"127.0.0.1", "hideout", "boo", "Skate"})
        EXPECT_EQ(seen.find(secret), std::string::npos) << secret;
}

TEST_F(Together, TheOwnerNamesTheTeamsMovesPeopleHoldsTheStartAndHandsOver) {
    serve();
    game().app.settings().numbers[0] = 99;
    join();
    const OtherClient& bob = add_other("Bob", Role::Spectator);
    game().tap({Key::Tab});
    game().click("More");
    game().click("Team names");
    expect_tidy("kits");
    game().click("Name");
    game().type(U" Polar Bears ");
    game().click("Red");
    game().click("Apply");
    ASSERT_TRUE(until([&] { return bob.session.kits().home.name == "Polar Bears"; }));
    EXPECT_NE(bob.session.kits().home.color, KitColor::Red);
    EXPECT_EQ(bob.session.room().players.at(0).number, 99);

    game().click("Bob");
    game().click("To Polar Bears");
    ASSERT_TRUE(until([&] { return !bob.session.room().own_seats.empty(); }));
    EXPECT_EQ(team_of(bob.session.room().own_seats[0].slot), Team::Home);
    game().click("More");
    game().click("Hold start");
    EXPECT_TRUE(sees("holding the countdown"));
    game().click("More");
    game().click("Release start");
    game().click("Bob");
    game().click("Hand over the room");
    game().click("Hand it over");
    EXPECT_TRUE(until([&] { return bob.session.room().owner; }));
    game().tap({Key::Escape});
    EXPECT_TRUE(writes("Polar Bears"));
}

TEST_F(Together, WhoeverHostsIsAdminWithoutAPassword) {
    game().click("Host");
    arrive();
    EXPECT_EQ(room().host_member, joined->session().welcome().member);
    game().tap({Key::Escape});
    say(U"/admin announce Last match");
    EXPECT_TRUE(sees("Server:\nLast match"));
}

TEST_F(Together, AnIdentityIsCarriedByItsCodeAndNoOldOneIsLost) {
    const PersonKey elsewhere = PersonKey::generate();
    game().click("Settings");
    game().click("Shirt and identity");
    const std::string own = load_person(folder).code();
    EXPECT_FALSE(game().shows(own));
    game().click("Show");
    EXPECT_TRUE(game().shows(own));
    expect_tidy("identity");
    game().click("Other code");
    game().settle({TextPasted{elsewhere.code() + "\n"}});
    game().click("Use this code");
    game().click("Use the code");
    EXPECT_EQ(load_person(folder).code(), elsewhere.code());
    EXPECT_THAT(read_file(folder / "person.key.old-1", 100).value_or(""), HasSubstr(own));
}

TEST_F(Together, APlayerWhoseKeyFileCannotBeUsedIsToldAndIsOnePersonUntilTheGameQuits) {
    const std::filesystem::path file = folder / "person.key";
    serve();
    add_other("Bob");
    std::set<MemberId> members;
    const auto visit = [&](const char* cause) {
        game().app.navigator().join_match({address});
        arrive();
        EXPECT_TRUE(writes("temporary"));
        EXPECT_TRUE(writes(cause));
        EXPECT_TRUE(joined->on_ice());
        // The server gives whoever comes back the number that they had.
        members.insert(joined->session().welcome().member);
        game().app.screens().close(*game().beneath<MatchScreen>());
        EXPECT_TRUE(until([&] { return others.back().session.room().players.size() == 1; }));
    };
    for (const auto& [text, cause] : {std::pair{"oops", "damaged"},
                                      {"bankshot-person 1\n0000-0000\n", "digits"},
                                      {"bankshot-person 2\nwhatever\n", "newer"}}) {
        replace_private_file(file, text);
        visit(cause);
        EXPECT_EQ(read_file(file, 100), text);
    }
    std::filesystem::remove(file);
    std::filesystem::create_symlink(folder / "unmounted" / "person.key", file);
    visit("mounted");
    EXPECT_TRUE(std::filesystem::is_symlink(file));
    EXPECT_EQ(members.size(), 1U);
}

TEST_F(Together, AFolderThatTakesNoKeyIsNamed) {
    replace_private_file(folder / "a file", "");
    EXPECT_THAT([&] { return load_person(folder / "a file" / "data"); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("person.key cannot be written")));
}

TEST_F(Together, ALossInEitherDirectionIsShownOverTheIceAndOverAPage) {
    serve();
    join();
    for (const Key next_screen : {Key::Tab, Key::Escape}) {
        cuts = {.up = true};
        EXPECT_TRUE(sees("The server cannot hear you"));
        cuts = {.down = true};
        EXPECT_TRUE(sees("No word from the server"));
        cuts = {};
        EXPECT_TRUE(until([&] { return !game().shows("server"); }));
        game().tap({next_screen});
    }
}

TEST_F(Together, ARestartIsAnnouncedOverTheIceAndOverAPageUntilTheServerIsBack) {
    serve();
    join();
    cuts.restarting = true;
    EXPECT_TRUE(sees("The server is restarting"));
    game().tap({Key::Escape});
    EXPECT_TRUE(game().shows("Leave") && game().shows("The server is restarting"));
    cuts = {};
    EXPECT_TRUE(until([&] { return !game().shows("restarting") && joined->on_ice(); }));
}

TEST_F(Together, ACountdownIsSeenFromAnyPage) {
    serve();
    join();
    OtherClient& bob = add_other("Bob");
    OtherClient& cat = add_other("Cat");
    game().tap({Key::Tab});
    game().click("More");
    game().click("Team names");
    for (OtherClient* other : {&bob, &cat}) other->session.send(SetReady{true});
    EXPECT_TRUE(sees("The match starts in"));
    EXPECT_TRUE(game().shows("Names and colours"));
}

TEST_F(Together, AnIdlePlayerIsWarnedMovedAndCanComeBack) {
    serve({.port = 0, .idle_seconds = 3});
    join();
    game().tap({Key::R});
    EXPECT_TRUE(sees("Still there?"));
    ASSERT_TRUE(sees("moved to the stands"));
    ASSERT_TRUE(until([&] { return !joined->on_ice(); }));
    game().tap({Key::Escape});
    game().click("Play");
    EXPECT_TRUE(until([&] { return joined->on_ice(); }));
}

}  // namespace
}  // namespace bankshot
