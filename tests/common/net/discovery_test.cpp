// Every search here is handed its endpoints, all on loopback. tests/e2e/lan_test.sh has the broadcasts.
#include "common/net/enet/discovery.hpp"

#include <thread>

#include <gmock/gmock.h>

#include "common/net/dialer.hpp"
#include "common/net/enet/listener.hpp"

namespace bankshot {
namespace {

using testing::HasSubstr;

ServerStatus busy_status(std::uint32_t rooms) {
    ServerStatus status{.name = "Каток %s {}",
                        .rooms = rooms,
                        .players = 7,
                        .spectators = 2,
                        .tick_ms_p99 = 0.25,
                        .needs_password = true};
    for (std::uint32_t room = 0; room < rooms; ++room)
        status.listed_rooms.push_back(
            {room == 0 ? "" : "friday " + std::to_string(room), room, 1, {3, 2}, room > 0});
    return status;
}

class Discovery : public testing::Test {
protected:
    // Runs `serve` until `done`, for a minute at most.
    static bool eventually(const std::function<void()>& serve, const std::function<bool()>& done) {
        for (const Time deadline = after_seconds(Clock::now(), 60); !done() && Clock::now() < deadline;) {
            serve();
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        }
        return done();
    }

    std::optional<Datagram> answer_to(ByteView request, Time now) {
        stranger.send(server.local(), request);
        EXPECT_FALSE(server.poll(now));
        return stranger.receive();
    }

    // Plays a server.
    static void answer(const UdpSocket& socket, StatusReply reply, std::uint32_t echo_error = 0) {
        while (const auto request = socket.receive()) {
            reply.echo = decode_request(request->bytes).value().echo + echo_error;
            socket.send(request->from, encode(reply));
        }
    }

    Listener server{"127.0.0.1", 0, 4, 4};
    UdpSocket stranger{loopback()};
};

TEST_F(Discovery, AQueryBringsTheStatusAndAPing) {
    server.set_status(busy_status(3));
    const auto query = request_status({"127.0.0.1", server.local().port});
    ASSERT_TRUE(eventually([&] { EXPECT_FALSE(server.poll(Clock::now())); },
                           [&] { return query->found_server().has_value(); }));
    EXPECT_EQ(query->found_server().value().status, busy_status(3));
    EXPECT_GT(query->found_server().value().ping_s, 0);
    EXPECT_EQ(query->failure(), "");
}

TEST_F(Discovery, SilenceIsNamed) {
    const Address mute{"127.0.0.1", stranger.local().port};
    EXPECT_THAT(
        [&] { return ask_status(mute, 0.01); },
        testing::ThrowsMessage<std::runtime_error>(HasSubstr("No answer from 127.0.0.1 on UDP port")));
}

TEST_F(Discovery, NoReplyIsLargerThanItsRequest) {
    const ServerStatus status = busy_status(200);
    server.set_status(status);
    std::size_t max_rooms = 0;
    Time now;
    for (const std::uint8_t kind : Bytes{0x0A, 0x1A}) {
        for (std::size_t padding = 0; padding < 1300; ++padding) {
            Bytes request{0xFF, 0xFF, 0xFF, 0xFF, kind, 5, 0x0D, 1, 1, 1, 1, 0x7A};
            request.push_back(static_cast<std::uint8_t>(padding | 0x80));
            request.push_back(static_cast<std::uint8_t>(padding >> 7));
            request.resize(request.size() + padding);
            const auto reply = answer_to(request, now += std::chrono::seconds{1});
            if (!reply) continue;
            ASSERT_LE(reply->bytes.size(), request.size());
            const KnockReply decoded = decode_reply(reply->bytes).value();
            if (const auto* listing = std::get_if<StatusReply>(&decoded)) {
                const auto& rooms = listing->status.listed_rooms;
                ASSERT_TRUE(std::equal(rooms.begin(), rooms.end(), status.listed_rooms.begin()));
                max_rooms = std::max(max_rooms, rooms.size());
            }
        }
    }
    EXPECT_GE(max_rooms, 40);
}

TEST_F(Discovery, TwoServersCannotBeSetAnsweringEachOther) {
    for (const Bytes& reply :
         {encode(Cookie{1, 2}), encode(TurnedAway{1, 2}), encode(StatusReply{1, 2, busy_status(50)})})
        EXPECT_FALSE(answer_to(reply, Time{}));
}

TEST_F(Discovery, OneAddressGetsOnlySoManyStatusesButAlwaysACookie) {
    const auto answered = [&](Knock::Kind kind, double seconds) {
        int count = 0;
        for (int asked = 0; asked < 100; ++asked)
            count += answer_to(encode(Knock{kind, 1}), after_seconds(Time{}, seconds)) ? 1 : 0;
        return count;
    };
    EXPECT_EQ(answered(Knock::Kind::Status, 0), 8);
    EXPECT_EQ(answered(Knock::Kind::Status, 1), 4);
    EXPECT_EQ(answered(Knock::Kind::Cookie, 1), 100);
}

TEST_F(Discovery, AHostileStatusIsCleanedOrRefused) {
    const auto received = [](const ServerStatus& status) {
        return decode_reply(encode(StatusReply{1, 2, status}));
    };
    EXPECT_EQ(std::get<StatusReply>(received({.name = "a\n\x1B[2Jb"}).value()).status.name, "a [2Jb");
    EXPECT_FALSE(received({.name = "\xC0\x8A"}));
    EXPECT_FALSE(received({.name = std::string(500, 'a')}));
    EXPECT_FALSE(received({.listed_rooms = {{.score = {-1, 0}}}}));
}

TEST_F(Discovery, ASearchListsEachServerOnceForgetsTheGoneAndEndsWithItsObject) {
    const UdpSocket second_address{loopback()};
    const UdpSocket forger{loopback()};
    auto search = start_search([&] {
        return std::vector{stranger.local(), second_address.local(), forger.local(), server.local()};
    });
    server.set_status({.name = "real"});
    bool twin_is_up = true;
    const auto serve = [&] {
        answer(forger, {.instance = 8, .status = {.name = "forged"}}, 1);
        for (const UdpSocket* socket : {&std::as_const(stranger), &second_address}) {
            if (twin_is_up) answer(*socket, {.instance = 7, .status = {.name = "twin"}});
        }
        EXPECT_FALSE(server.poll(Clock::now()));
    };
    const auto names = [&] {
        std::vector<std::string> all;
        for (const FoundServer& found_server : search->servers()) all.push_back(found_server.status.name);
        return all;
    };
    ASSERT_TRUE(eventually(serve, [&] { return std::ranges::count(names(), "real") == 1; }));
    server.set_status({.name = "renamed"});
    ASSERT_TRUE(eventually(serve, [&] { return std::ranges::count(names(), "renamed") == 1; }));
    EXPECT_THAT(names(), testing::UnorderedElementsAre("twin", "renamed"));

    twin_is_up = false;
    EXPECT_TRUE(eventually(serve, [&] { return names() == std::vector<std::string>{"renamed"}; }));

    search.reset();
    serve();
    wait_for_datagram({forger.handle()}, after_seconds(Clock::now(), 1.2));
    EXPECT_FALSE(forger.receive());
}

TEST_F(Discovery, ADialerTakesOnlyACookieThatEchoesItsKnock) {
    const auto client = dial({"127.0.0.1", stranger.local().port});
    EXPECT_FALSE(client->poll(Time{}));
    const Datagram knock = stranger.receive().value();
    const std::uint32_t echo = decode_request(knock.bytes).value().echo;
    const auto reaction = [&](const Bytes& reply) {
        stranger.send(knock.from, reply);
        EXPECT_FALSE(client->poll(Time{}));
        return stranger.receive();
    };
    EXPECT_FALSE(reaction(encode(Cookie{echo + 1, 5})));
    EXPECT_FALSE(reaction(encode(TurnedAway{0, 1})));
    EXPECT_EQ(
        inspect_datagram(reaction(encode(Cookie{echo, 5})).value().bytes).value().connect.value().cookie, 5);
    EXPECT_THAT(std::get<Closed>(client->poll(after_seconds(Time{}, 11)).value()).reason,
                HasSubstr("answered, but did not take the connection"));
}

TEST(Versions, AMismatchSaysWhoMustUpdateAndGivesTheLinkForABrowser) {
    const Address den{"rink.example", 4000, "den", "0123"};
    EXPECT_EQ(version_mismatch({{3, 5}, ""}, den, {3, 5}), "");
    EXPECT_EQ(version_mismatch({{3, 5}, ""}, den, {3, 4}),
              "Version mismatch: this game is older than the server. Update your game, or you can play in a "
              "browser at "
              "http://rink.example:4000/den#0123");
    EXPECT_EQ(version_mismatch({{3, 5}}, den, {4, 1}),
              "Version mismatch: this game is newer than the server. The host must update the server.");
    EXPECT_THAT(version_mismatch({{3, 5}, "https://rink.example"}, den, {2, 9}),
                testing::EndsWith(" https://rink.example/den?udp=4000#0123"));
}

TEST(Versions, TheLinkNeverLeadsToAHostThatWasNotDialled) {
    for (const char* origin :
         {"https://elsewhere.example", "https://rink.example@elsewhere.example", "call us"})
        EXPECT_THAT(version_mismatch({{3, 5}, origin}, {"rink.example"}, {2, 2}),
                    testing::EndsWith(" at http://rink.example:27183/"));
}

}  // namespace
}  // namespace bankshot
