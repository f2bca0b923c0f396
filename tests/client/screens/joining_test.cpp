#include <fstream>

#include <gmock/gmock.h>

#include "common/net/known_keys.hpp"
#include "tests/client/screens/together.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

TEST_F(Together, HostingIsOneClickAndEachNetworkGetsAnInvite) {
    const auto ip = [](const char* text) { return parse_endpoint(text, 0).value_or(Endpoint{}).ip; };
    interfaces = {{ip("100.64.0.7")}, {ip("192.168.1.20"), ip("192.168.1.255")}};
    game().click("Host");
    arrive();
    EXPECT_TRUE(joined->on_ice());
    game().click("LAN");
    EXPECT_THAT(game().all_text(), HasSubstr("http://100.64.0.7:"));
    game().click("VPN");
    expect_tidy("invites");
    game().click("Copy");
    address = joined->address();
    EXPECT_EQ(parse_address(game().clipboard),
              (Address{"192.168.1.20", address.port, "", address.server_key}));

    const OtherClient& bob = add_other("Bob");
    game().tap({Key::Escape, Key::Escape});
    game().click("Leave");
    game().click("Cancel");
    EXPECT_EQ(bob.session.state(), SessionState::Joined);
    game().click("Leave");
    game().click("Leave");
    EXPECT_TRUE(until([&] { return bob.session.state() == SessionState::Ended; }));
}

TEST_F(Together, AHostsMatchOutlivesACrashOfHisGameButNotHisLeaving) {
    const auto host = [&] {
        game().click("Host");
        arrive();
        game().click("Done");
    };
    const auto leave = [&] {
        game().tap({Key::Escape});
        while (game().shows("Leave")) game().click("Leave");
    };
    const auto phase = [&] { return joined->session().confirmed().match.phase; };
    host();
    game().tap({Key::Tab});
    game().click("Start now");
    ASSERT_TRUE(until([&] { return phase() == Phase::Live; }));
    // A crash leaves what is on the disk. The faceoff's save was made over a second ago.
    fs::create_directory(folder / "crashed");
    for (const auto& file : fs::directory_iterator{folder / "rooms"}) {
        if (file.path().extension() == ".room") fs::copy(file, folder / "crashed");
    }
    leave();

    host();
    EXPECT_EQ(phase(), Phase::WarmUp);
    leave();

    fs::copy(folder / "crashed", folder / "rooms");
    host();
    EXPECT_TRUE(until([&] { return phase() == Phase::Live; }));
    EXPECT_TRUE(joined->on_ice() && room().owner);
    EXPECT_EQ(room().players.size(), 1);
}

TEST_F(Together, AHostWhosePortIsTakenIsToldAndPicksAnotherWithAPassword) {
    serve({.port = static_cast<std::uint16_t>(game().app.settings().host_port)});
    game().click("Host");
    EXPECT_TRUE(sees("in use"));
    game().tap({Key::Enter, Key::Enter});
    game().type(U"sesame");
    game().tap({Key::Down, Key::Enter});
    const std::string port = "31000";
    game().type(std::u32string{port.begin(), port.end()});
    game().click("Host");
    arrive();
    EXPECT_EQ(std::to_string(joined->address().port), port);
    EXPECT_TRUE(joined->session().welcome().has_password);
}

TEST_F(Together, LeavingTheHostsOptionsUnchangedLeadsBackToTheInvite) {
    game().click("Host");
    arrive();
    const HostedServer* const first = joined->hosted();
    for (const bool escape : {true, false}) {
        game().click("Password and port");
        expect_tidy("the host's options");
        escape ? game().tap({Key::Escape}) : game().click("Host");
        ASSERT_TRUE(sees("Invite friends"));
        EXPECT_EQ(joined->hosted(), first);
    }
}

TEST_F(Together, AHostBehindCarrierNatIsOfferedATunnelAndInvitesWithItsLink) {
    network.port_report = PortReport{PortOutcome::CarrierNat};
    game().click("Host");
    arrive();
    const Address before = joined->address();
    game().click("Use a tunnel");
    game().click("Public address");
    game().type(U"ftp://rink.example");
    game().click("Host");
    EXPECT_TRUE(sees("is not a Bankshot address"));
    game().tap({Key::Escape});

    game().click("Use a tunnel");
    game().click("Public address");
    game().type(U" https://Rink.example/ ");
    game().click("Host");
    ASSERT_TRUE(sees("https://rink.example/"));
    arrive();
    EXPECT_EQ(joined->address(), before);
    game().click("Copy");
    EXPECT_EQ(game().clipboard, "https://rink.example/#" + before.server_key);
    EXPECT_EQ(joined->plan().server.stun.host, "");
}

TEST_F(Together, TheLanIsSearchedOnlyUnderJoinAndAServerFoundIsRemembered) {
    serve({.port = 0, .name = "Garage rink"});
    network.lan_port = address.port;
    add_other("Bob");
    EXPECT_EQ(network.searched_seconds, 0);
    game().click("Join");
    EXPECT_TRUE(sees("1 playing"));
    game().click("Garage rink");
    arrive();

    const double before = network.searched_seconds;
    const Tick start = joined->session().confirmed().tick;
    ASSERT_TRUE(until([&] { return ticks_between(start, joined->session().confirmed().tick) > 80; }));
    EXPECT_EQ(network.searched_seconds, before);

    network.lan_port = 0;
    start_game(game().app.settings());
    game().click("Watch");
    game().click("Garage rink");
    arrive();
    EXPECT_FALSE(joined->on_ice());
}

TEST_F(Together, ACallThatNobodyAnswersCanBeCancelled) {
    dial("127.0.0.1:31000");
    game().click("Cancel");
    EXPECT_TRUE(game().shows("Join a match"));
    EXPECT_TRUE(game().app.settings().recent_servers.empty());
}

TEST_F(Together, APasswordIsAskedForUntilItIsRight) {
    serve({.port = 0, .password = "sesame"});
    dial(to_invite(address));
    ASSERT_TRUE(sees("Password needed"));
    EXPECT_EQ(KnownKeys{folder / "known_servers.txt"}.pin({address.host, address.port}).server_key,
              address.server_key);
    game().type(U"barley");
    game().tap({Key::Enter});
    ASSERT_TRUE(sees("Wrong password"));
    expect_tidy("password");
    game().type(U"sesame");
    game().tap({Key::Enter});
    arrive();
    EXPECT_TRUE(joined->on_ice());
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
    others.push_back(
        {Session{dialer(invite), {.room = invite.room, .password = "sesame", .seats = {{.name = "Bob"}}}}});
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
    address = joined->address();
    add_other("Bob");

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
    const OtherClient& witness = add_other("Wit", Role::Spectator);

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
    const RejoinTickets tickets{folder, "Ann"};
    EXPECT_EQ(tickets.ticket_for(address).token, joined->session().welcome().token);
    EXPECT_EQ(tickets.ticket_for({address.host, address.port}).token, "");
    EXPECT_EQ(RejoinTickets(folder, "Bob").ticket_for(address).token, "");
    EXPECT_FALSE(tickets.abandoned());
    start_game();
    EXPECT_EQ(tickets.ticket_for(address).token, "");
}

TEST_F(Together, AfterACrashTheMenuOffersEveryoneAtTheMachineTheirSeatsBack) {
    serve({.port = 0, .password = "sesame"});
    others.push_back(
        {Session{dialer(address),
                 {.password = "sesame",
                  .seats = {{.name = "Ann", .team = Team::Away}, {.seat = 2, .name = "Player 3"}}}}});
    OtherClient& crashed = others.back();
    ASSERT_TRUE(until([&] { return crashed.session.state() == SessionState::Joined; }));
    crashed.frozen = true;
    const Time restart = after_seconds(network.now(), 1);
    RejoinTickets{folder, "Ann"}.keep({address, crashed.session.welcome().token, 0b101});
    for (const auto& file : fs::directory_iterator{folder / "tickets"})
        fs::last_write_time(file, fs::last_write_time(file) - std::chrono::seconds{10});
    std::ofstream{folder / "tickets" / "damaged.ticket"} << "not a ticket";

    ASSERT_TRUE(until([&] { return network.now() > restart; }));
    expect_tidy("menu");
    game().click("Rejoin");
    arrive();
    EXPECT_EQ(room().own_seats, crashed.session.room().own_seats);
    EXPECT_TRUE(room().owner);
    game().tap({Key::W, Key::Up});
    EXPECT_TRUE(until([&] { return std::ranges::count(room().players, false, &Player::away) == 2; }));
}

TEST_F(Together, EnterInTheEmptyFieldJoinsTheOneServerInSight) {
    serve({.port = 0, .name = "Garage rink"});
    network.lan_port = address.port;
    game().click("Join");
    ASSERT_TRUE(sees("Garage rink"));
    game().tap({Key::Enter});
    arrive();
    EXPECT_EQ(joined->address().port, address.port);
}

TEST_F(Together, PeopleInANamedRoomAreCountedAndTheServersRowLeadsToThem) {
    serve({.port = 0, .name = "Garage rink", .permanent_rooms = {{.name = "friday", .listed = true}}});
    network.lan_port = address.port;
    address.room = "friday";
    for (const char* name : {"Bob", "Cat"}) add_other(name);
    game().click("Join");
    EXPECT_TRUE(sees("2 playing"));
    game().click("Garage rink");
    game().click("friday");
    arrive();
    EXPECT_EQ(room().players.size(), 3U);
}

TEST_F(Together, ALinkOutOfASentenceJoinsAndIsPassedOnAsItCame) {
    serve({.port = 0, .permanent_rooms = {{.name = "café"}}});
    const std::string link =
        "https://127.0.0.1/caf%C3%A9?udp=" + std::to_string(address.port) + "#" + address.server_key;
    dial("(" + link + ").");
    arrive();
    EXPECT_EQ(joined->address().room, "café");
    game().tap({Key::F3});
    EXPECT_EQ(std::ranges::count(game().window.paper.writings, "ENet", &PaperCanvas::Writing::text), 1);
    game().tap({Key::Tab});
    game().click("Invite");
    game().click("Copy");
    EXPECT_EQ(game().clipboard, link);
}

}  // namespace
}  // namespace bankshot
