#include <filesystem>
#include <fstream>
#include <list>
#include <random>

#include <gmock/gmock.h>

#include "client/screens/lobby/invite_page.hpp"
#include "client/screens/lobby/lobby_page.hpp"
#include "client/screens/match/match_screen.hpp"
#include "client/screens/menus/main_menu.hpp"
#include "client/screens/menus/message_page.hpp"
#include "common/net/known_keys.hpp"
#include "tests/client/screens/headless_game.hpp"

// The game's pages against real servers on loopback, with other people as bare sessions.
namespace bankshot {
namespace {

namespace fs = std::filesystem;
using testing::AssertionResult;
using testing::HasSubstr;
using testing::Not;

struct Guest {
    Session session;
    std::vector<ChatLine> chat;
    bool frozen = false;

    [[nodiscard]] bool heard(std::string_view text) const {
        return std::ranges::count(chat, text, &ChatLine::text) > 0;
    }
};

std::uint16_t free_port() {
    return UdpSocket{loopback()}.local().port;
}

class Together : public testing::Test {
protected:
    Together() { start_game(); }
    void TearDown() override {
        game_.reset();
        fs::remove_all(folder);
    }

    void start_game(Settings settings = {}) {
        settings.names[0] = "Ann";
        settings.host_port = free_port();
        game_.reset();
        game_ = std::make_unique<HeadlessGame>(
            settings, Surroundings{.data_folder = folder,
                                   .interfaces = [this] { return interfaces; },
                                   .searched =
                                       [this] {
                                           ++searches;
                                           return searched_port == 0 ? std::vector<Endpoint>{}
                                                                     : std::vector{loopback(searched_port)};
                                       }});
        game().each_frame = [this] {
            for (Guest& guest : guests) {
                if (guest.frozen) continue;
                guest.session.update(Clock::now(),
                                     [](OwnSeat /*seat*/, const World& /*world*/) { return Input{}; });
                for (ChatLine& line : guest.session.take_chat()) guest.chat.push_back(std::move(line));
            }
        };
        game().open<MainMenu>();
    }

    HeadlessGame& game() { return *game_; }
    [[nodiscard]] const RoomState& room() const { return visit->session().room(); }

    void serve(ServerConfig config = {.port = 0}) {
        config.bind = "127.0.0.1";
        server.reset();
        address = server.emplace(config).address();
    }

    AssertionResult until(const std::function<bool()>& done) {
        if (game().play_until(done)) return testing::AssertionSuccess();
        return testing::AssertionFailure() << "the screen reads:\n" << game().all_text();
    }

    AssertionResult sees(std::string_view text) {
        return until([&] { return game().shows(text); });
    }

    Guest& add_guest(const std::string& name, Role role = Role::Player) {
        Join join{.room = address.room, .name = name};
        if (role == Role::Player) join.seats.push_back({.name = name});
        guests.push_back({Session{address, join}});
        Guest& guest = guests.back();
        if (!until([&] { return guest.session.state() == SessionState::Joined; }))
            throw std::runtime_error{name + " did not get in: " + guest.session.end_reason()};
        return guest;
    }

    void fill_in_address(const std::string& text) {
        game().click("Join");
        game().clipboard = text;
        game().click("Paste");
    }

    void dial(const std::string& text) {
        fill_in_address(text);
        game().click("Join");
    }

    void arrive() {
        const auto joined = [&] {
            const auto* screen = game().beneath<MatchScreen>();
            visit = screen != nullptr ? &screen->visit() : nullptr;
            return visit != nullptr && visit->session().state() == SessionState::Joined;
        };
        if (!until(joined)) throw std::runtime_error{"no match began:\n" + game().all_text()};
        game().settle();
    }

    void join() {
        dial(to_invite(address));
        arrive();
    }

    void say(std::u32string_view text, Key opener = Key::T) {
        game().settle({KeyChanged{opener, true}, TextTyped{U't'}, KeyChanged{opener, false}});
        game().type(text);
        game().tap({Key::Enter});
    }

    void expect_tidy(const std::string& page) {
        for (const Vec2 size : {Vec2{1024, 600}, Vec2{1280, 1024}, Vec2{1280, 720}}) {
            game().window_size = size;
            game().settle();
            const auto& texts = game().texts;
            const Box screen = game().shell.ui().screen();
            for (auto one = texts.begin(); one != texts.end(); ++one) {
                const Box& box = one->box;
                EXPECT_TRUE(screen.contains(box.top_left()) && screen.contains(box.bottom_right()))
                    << page << ": " << one->text;
                EXPECT_TRUE(!one->text.ends_with("…") || one->text.find("WW") != std::string::npos)
                    << page << " cuts short " << one->text;
                for (auto other = texts.begin(); other != one; ++other) {
                    const bool apart = box.x >= other->box.right() - 1 || other->box.x >= box.right() - 1 ||
                                       box.y >= other->box.bottom() - 1 || other->box.y >= box.bottom() - 1;
                    EXPECT_TRUE(apart) << page << ": " << one->text << " lies on " << other->text;
                }
            }
        }
    }

    fs::path folder = fs::temp_directory_path() / ("bankshot-" + std::to_string(std::random_device{}()));
    std::vector<Interface> interfaces;
    std::atomic<std::uint16_t> searched_port = 0;
    std::atomic<int> searches = 0;
    std::optional<EmbeddedServer> server;
    Address address;
    std::list<Guest> guests;
    const Visit* visit = nullptr;

private:
    std::unique_ptr<HeadlessGame> game_;
};

TEST_F(Together, HostingIsOneClickAndEachNetworkGetsAnInvite) {
    const auto ip = [](const char* text) { return parse_endpoint(text, 0).value_or(Endpoint{}).ip; };
    interfaces = {{ip("100.64.0.7")}, {ip("192.168.1.20"), ip("192.168.1.255")}};
    game().click("Host");
    arrive();
    EXPECT_TRUE(visit->on_ice());
    EXPECT_THAT(game().all_text(), HasSubstr("VPN\nbankshot://100.64.0.7:"));
    expect_tidy("invites");
    game().click("Copy");
    address = visit->address();
    EXPECT_EQ(parse_address(game().clipboard),
              (Address{"192.168.1.20", address.port, "", address.server_key}));

    const Guest& bob = add_guest("Bob");
    game().tap({Key::Escape, Key::Escape});
    game().click("Leave");
    game().click("Cancel");
    EXPECT_EQ(bob.session.state(), SessionState::Joined);
    game().click("Leave");
    game().click("Leave");
    EXPECT_TRUE(until([&] { return bob.session.state() == SessionState::Ended; }));
}

TEST_F(Together, AHostWhosePortIsTakenIsToldAndPicksAnotherWithAPassword) {
    const UdpSocket taken{loopback(static_cast<std::uint16_t>(game().shell.settings().host_port))};
    game().click("Host");
    EXPECT_TRUE(sees("in use"));
    game().tap({Key::Enter, Key::Enter});
    game().type(U"sesame");
    game().tap({Key::Down, Key::Enter});
    const std::string port = std::to_string(free_port());
    game().type(std::u32string{port.begin(), port.end()});
    game().click("Host");
    arrive();
    EXPECT_EQ(std::to_string(visit->address().port), port);
    EXPECT_TRUE(visit->session().welcome().has_password);
}

TEST_F(Together, TheLanIsSearchedOnlyUnderJoinAndAServerFoundIsRemembered) {
    serve({.port = 0, .name = "Garage rink"});
    searched_port = address.port;
    add_guest("Bob");
    EXPECT_EQ(searches, 0);
    game().click("Join");
    EXPECT_TRUE(sees("1 playing"));
    game().click("Garage rink");
    arrive();

    // Longer than a search waits between its rounds.
    const int before = searches;
    const Tick start = visit->session().confirmed().tick;
    ASSERT_TRUE(until([&] { return ticks_between(start, visit->session().confirmed().tick) > 80; }));
    EXPECT_EQ(searches, before);

    searched_port = 0;
    start_game(game().shell.settings());
    game().click("Watch");
    game().click("Garage rink");
    arrive();
    EXPECT_FALSE(visit->on_ice());
}

TEST_F(Together, ACallThatNobodyAnswersCanBeCancelled) {
    const UdpSocket deaf{loopback()};
    dial("127.0.0.1:" + std::to_string(deaf.local().port));
    game().click("Cancel");
    EXPECT_TRUE(game().shows("Join a match"));
    EXPECT_TRUE(game().shell.settings().recent_servers.empty());
}

TEST_F(Together, APasswordIsAskedForUntilItIsRight) {
    serve({.port = 0, .password = "sesame"});
    dial(to_invite(address));
    ASSERT_TRUE(sees("Password needed"));
    game().type(U"barley");
    game().tap({Key::Enter});
    ASSERT_TRUE(sees("Wrong password"));
    expect_tidy("password");
    game().type(U"sesame");
    game().tap({Key::Enter});
    arrive();
    EXPECT_TRUE(visit->on_ice());
}

TEST_F(Together, ARoomOpenedByCodeIsEnteredWithItsInviteAndPassword) {
    serve();
    fill_in_address(to_invite(address));
    game().click("Rooms");
    game().click("Open a room");
    expect_tidy("open a room");
    game().click("Password");
    game().type(U"sesame");
    game().click("Open");
    arrive();
    game().click("Copy");
    const Address invite = parse_address(game().clipboard);
    ASSERT_FALSE(invite.room.empty());
    guests.push_back(
        {Session{invite, {.room = invite.room, .password = "sesame", .seats = {{.name = "Bob"}}}}});
    EXPECT_TRUE(until([&] { return room().players.size() == 2; }));
    EXPECT_TRUE(room().owner);
}

TEST_F(Together, AListedRoomIsOpenedAndFoundAgain) {
    serve();
    fill_in_address(to_invite(address));
    game().click("Rooms");
    game().click("Open a room");
    game().click("By code");
    game().click("Room name");
    game().type(U" Friday Night ");
    game().click("Open");
    arrive();
    address = visit->address();
    add_guest("Bob");

    game().tap({Key::Escape, Key::Escape});
    game().click("Leave");
    game().click("Join");
    game().click("Rooms");
    ASSERT_TRUE(sees("Main room"));
    expect_tidy("rooms");
    game().click(address.room);
    arrive();
    EXPECT_EQ(room().players.size(), 2U);
}

TEST_F(Together, NothingGoesToAServerWithANewKeyUntilItIsTrusted) {
    serve();
    const std::string bare = "127.0.0.1:" + std::to_string(address.port);
    const Address old = address;
    dial(bare);
    arrive();
    start_game();
    serve({.port = old.port});
    const Guest& witness = add_guest("Wit", Role::Spectator);

    dial(to_invite(old));
    ASSERT_TRUE(sees("Could not join"));
    game().tap({Key::Enter, Key::Escape});
    dial(bare);
    ASSERT_TRUE(sees("key has changed"));
    EXPECT_TRUE(game().shows(address.server_key));
    game().tap({Key::Enter});
    game().click("Join");
    ASSERT_TRUE(sees("key has changed"));
    EXPECT_FALSE(witness.heard("Ann joined."));

    game().click("Trust the new key");
    arrive();
    EXPECT_EQ(KnownKeys{folder / "known_servers.txt"}.pin(parse_address(bare)).server_key,
              address.server_key);
}

TEST_F(Together, OurOwnServerLeavesNoKeyAndNoTicket) {
    game().click("Host");
    arrive();
    EXPECT_FALSE(fs::exists(folder / "known_servers.txt"));
    EXPECT_FALSE(fs::exists(folder / "tickets"));
}

TEST_F(Together, ATicketLastsAsLongAsTheSeatAndGoesToNoOtherKey) {
    serve();
    join();
    const Tickets tickets{folder, "Ann"};
    EXPECT_EQ(tickets.token_for(address), visit->session().welcome().token);
    EXPECT_EQ(tickets.token_for({address.host, address.port}), "");
    EXPECT_EQ(Tickets(folder, "Bob").token_for(address), "");
    EXPECT_FALSE(tickets.abandoned());
    start_game();
    EXPECT_EQ(tickets.token_for(address), "");
}

TEST_F(Together, AfterACrashTheMenuOffersTheSeatBack) {
    serve({.port = 0, .password = "sesame"});
    guests.push_back(
        {Session{address, {.password = "sesame", .seats = {{.name = "Ann", .team = Team::Away}}}}});
    Guest& crashed = guests.back();
    ASSERT_TRUE(until([&] { return crashed.session.state() == SessionState::Joined; }));
    crashed.frozen = true;
    const Time restart = after_seconds(Clock::now(), 1);
    Tickets{folder, "Ann"}.keep({address, crashed.session.welcome().token});
    for (const auto& file : fs::directory_iterator{folder / "tickets"})
        fs::last_write_time(file, fs::last_write_time(file) - std::chrono::seconds{10});
    std::ofstream{folder / "tickets" / "damaged.ticket"} << "not a ticket";

    ASSERT_TRUE(until([&] { return Clock::now() > restart; }));
    expect_tidy("menu");
    game().click("Rejoin");
    arrive();
    EXPECT_EQ(room().own_seats, crashed.session.room().own_seats);
    EXPECT_TRUE(room().owner);
}

TEST_F(Together, TheOwnerRunsTheEveningFromTheLobby) {
    serve({.port = 0, .match = {.periods = 1, .period_seconds = 2, .overtime_seconds = 0}});
    join();
    const Guest& bob = add_guest("Bob");
    const auto match = [&] { return bob.session.confirmed().match; };
    game().tap({Key::Tab});
    game().click("Match settings");
    expect_tidy("match settings");
    game().click("Classic");
    game().click("Pause for a player who drops");
    game().click("Apply");
    EXPECT_TRUE(until([&] { return bob.session.rules().puck.aerial && room().options.pause_for_dropped; }));
    game().click("Match settings");
    game().click("Duel");
    EXPECT_TRUE(sees("1 a side"));
    game().click("Shuffle teams");
    EXPECT_TRUE(sees("were shuffled"));
    game().click("Balance teams");
    EXPECT_TRUE(sees("were balanced"));
    game().click("Lock teams");
    EXPECT_TRUE(until([&] { return bob.session.room().options.teams_locked; }));

    game().click("Start now");
    ASSERT_TRUE(until([&] { return game().showing<MatchScreen>() != nullptr; }));
    game().tap({Key::Tab});
    game().click("Pause");
    EXPECT_TRUE(until([&] { return match().paused; }));
    game().click("Resume");
    EXPECT_TRUE(sees("Play resumes in"));
    ASSERT_TRUE(until([&] { return visit->session().standings().rows.size() == 2; }));
    EXPECT_TRUE(sees("Bob\n1\n"));
    game().click("Rematch");
    EXPECT_TRUE(until([&] { return visit->is_ready(); }));
}

TEST_F(Together, APadAlonePicksATeamGetsReadyAndSaysAPhrase) {
    constexpr auto a = SDL_CONTROLLER_BUTTON_A;
    constexpr auto up = SDL_CONTROLLER_BUTTON_DPAD_UP;
    constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    constexpr auto left = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
    constexpr auto right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    serve();
    const Guest& bob = add_guest("Bob");
    join();
    const auto team = visit->team_of_seat(0);
    VirtualPad pad;
    game().settle();
    game().tap(pad, {SDL_CONTROLLER_BUTTON_RIGHTSTICK, right, a});
    EXPECT_TRUE(until([&] { return bob.heard("Great pass!"); }));
    game().tap(pad, {SDL_CONTROLLER_BUTTON_RIGHTSTICK, up, a, a, SDL_CONTROLLER_BUTTON_B});
    EXPECT_TRUE(until([&] { return bob.heard("1"); }));

    game().tap(pad, {SDL_CONTROLLER_BUTTON_START, down, a, a});
    EXPECT_TRUE(until([&] { return visit->is_ready(); }));
    ASSERT_EQ(team, Team::Away);
    game().tap(pad, {down, left, left, a});
    EXPECT_TRUE(until([&] { return visit->team_of_seat(0) == Team::Home; }));
    game().tap(pad, {right, right, a});
    EXPECT_TRUE(until([&] { return !visit->on_ice(); }));
}

TEST_F(Together, ANewNameDoesNotUndoTheOwnersTeams) {
    serve();
    Guest& owner = add_guest("Bob");
    join();
    game().tap({Key::Escape});
    game().click("Switch team");
    ASSERT_TRUE(until([&] { return visit->team_of_seat(0) == Team::Home; }));
    game().tap({Key::Escape});
    game().click("Switch team");
    ASSERT_TRUE(until([&] { return visit->team_of_seat(0) == Team::Away; }));
    owner.session.send(OwnersCall::PresetUsAgainstBots);
    ASSERT_TRUE(until([&] { return visit->team_of_seat(0) == Team::Home; }));
    owner.session.send(SetOptions{});
    ASSERT_TRUE(until([&] { return !room().options.people_at_home; }));
    const auto team = visit->team_of_seat(0);

    game().tap({Key::Tab});
    game().click("Name and players");
    game().click("Name");
    game().type(U"Анна");
    game().tap({Key::Enter});
    ASSERT_TRUE(until([&] { return std::ranges::count(room().players, "Анна", &Player::name) == 1; }));
    EXPECT_EQ(visit->team_of_seat(0), team);
}

TEST_F(Together, ChatIsTextGoesToWhomItIsMeantForAndLetsGoOfKeys) {
    serve();
    join();
    Guest& opponent = add_guest("Bob");
    const Guest& mate = add_guest("Cat");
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
    EXPECT_FALSE(visit->is_ready());

    say(std::u32string(201, U'x'));
    EXPECT_TRUE(game().shows("at most 200 characters"));
}

TEST_F(Together, AnAdminLogsInFromChatAndThePasswordIsNeverShownOrSaid) {
    serve({.port = 0, .admin_password = "hunter2"});
    join();
    const Guest& bob = add_guest("Bob");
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
    for (const auto& entry : visit->chat().entries()) EXPECT_THAT(entry.line.text, Not(HasSubstr("hunter2")));
}

TEST_F(Together, ANuisanceIsMutedAndThenVotedOut) {
    serve();
    Guest& bob = add_guest("Bob");
    join();
    Guest& troll = add_guest("Troll");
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
    EXPECT_TRUE(until([&] { return troll.session.state() == SessionState::Ended; }));
}

TEST_F(Together, TheOwnersReasonReachesWhoeverIsKicked) {
    serve();
    join();
    const Guest& bob = add_guest("Bob", Role::Spectator);
    game().tap({Key::Tab});
    game().click("Bob");
    expect_tidy("person");
    game().click("Reason");
    game().type(U"bed time");
    game().click("Kick now");
    EXPECT_TRUE(until([&] { return bob.session.end_reason().ends_with("bed time"); }));
}

TEST_F(Together, AKickClosesEveryPageAndShowsItsReason) {
    serve();
    Guest& owner = add_guest("Bob");
    join();
    game().tap({Key::Tab});
    game().click("Bob");
    owner.session.send(Kick{visit->session().welcome().member, "100% {rude}"});
    EXPECT_TRUE(sees("100% {rude}"));
    game().tap({Key::Enter});
    EXPECT_TRUE(game().shows("Join a match"));
}

TEST_F(Together, AFullRoomWithTheWidestNamesIsTidyAndShowsTheQueue) {
    serve({.port = 0, .name = std::string(48, 'W')});
    for (int number = 0; number < 17; ++number)
        add_guest(std::string(24, 'W'), number < 11 ? Role::Player : Role::Spectator);
    join();
    EXPECT_TRUE(sees("number 2 in the queue"));
    guests.back().session.send(Say{std::string(200, 'W'), true});
    guests.front().session.send(CallVote{guests.back().session.welcome().member});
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
    Guest& bob = add_guest("Bob");
    start_game({.streamer = true});
    std::string seen;
    game().each_frame = [&, go_on = game().each_frame] {
        seen += game().all_text();
        go_on();
    };
    dial("http://127.0.0.1/hideout");
    game().tap({Key::Enter, Key::Escape});
    join();
    bob.session.send(Say{"boo"});
    ASSERT_TRUE(until([&] { return bob.heard("boo") && visit->chat().entries().back().line.text == "boo"; }));
    game().tap({Key::Tab, Key::T, Key::Escape});
    game().click("All invites");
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

using LongTogether = Together;

TEST_F(LongTogether, AnIdlePlayerIsWarnedMovedAndCanComeBack) {
    serve({.port = 0, .idle_seconds = 3});
    join();
    game().tap({Key::R});
    EXPECT_TRUE(sees("Still there?"));
    ASSERT_TRUE(sees("moved to the stands"));
    ASSERT_TRUE(until([&] { return !visit->on_ice(); }));
    game().tap({Key::Escape});
    game().click("Play");
    EXPECT_TRUE(until([&] { return visit->on_ice(); }));
}

}  // namespace
}  // namespace bankshot
