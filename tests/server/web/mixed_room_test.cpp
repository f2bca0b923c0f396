// The real server on loopback, with a client on each transport.
#include <thread>

#include <gmock/gmock.h>

#include "client/sync/session.hpp"
#include "server/runtime/server.hpp"
#include "tests/browser_links/browser_dialers.hpp"
#include "tests/support/secure_dialer.hpp"

namespace bankshot {
namespace {

struct MixedRoom {
    explicit MixedRoom(ServerConfig config = {}) {
        config.bind = "127.0.0.1";
        config.port = 0;
        // The UDP port's number may be taken in TCP.
        while (!server || server->site() == nullptr) server.emplace(config, log);
    }

    Session& join(TransportKind kind, const std::string& name, const std::string& headers = {}) {
        const Address address = server->address();
        const auto connect = [=](const std::string& key) {
            const Endpoint to = loopback(address.port);
            return secure_client(kind == TransportKind::Enet     ? dial(address)
                                 : kind == TransportKind::WebRtc ? dial_webrtc(to)
                                                                 : dial_websocket(to, headers),
                                 key);
        };
        Session& session = sessions.emplace_back(connect, Join{.seats = {{.name = name}}});
        play_until([&] { return session.state() != SessionState::Connecting; });
        return session;
    }

    void play_until(const std::function<bool()>& done) {
        for (const Time deadline = after_seconds(Clock::now(), 60); !done();) {
            ASSERT_LT(Clock::now(), deadline);
            server->core().serve(Clock::now());
            for (Session& session : sessions)
                session.update(Clock::now(), [](OwnSeat, const World&) { return Input{}; });
            std::this_thread::sleep_for(std::chrono::milliseconds{2});
        }
    }

    std::vector<std::string> admin(const std::string& line) {
        return server->core().administer(line, Clock::now()).lines;
    }

    Log log;
    std::optional<Server> server;
    std::deque<Session> sessions;
};

TEST(MixedRoom, ThreeTransportsPlayTogetherAndEachHearsWhyItEnds) {
    MixedRoom room;
    room.join(TransportKind::Enet, "Ann");
    room.join(TransportKind::WebRtc, "Bob");
    room.join(TransportKind::WebSocket, "Cat");
    room.play_until([&] {
        return std::ranges::all_of(room.sessions, [](const Session& session) {
            return session.link_stats().snapshots_received > 30;
        });
    });
    using testing::EndsWith;
    EXPECT_THAT(room.admin("list"), testing::ElementsAre(testing::_, EndsWith(", enet"), EndsWith(", webrtc"),
                                                         EndsWith(", websocket")));

    room.admin("ban 127.0.0.1 for icing");
    for (const Session& session : room.sessions) {
        room.play_until([&] { return session.state() == SessionState::Ended; });
        EXPECT_EQ(session.cause(), DisconnectReason::Banned);
        EXPECT_THAT(session.end_reason(), EndsWith("for icing"));
    }
    EXPECT_EQ(room.join(TransportKind::WebRtc, "Bob").cause(), DisconnectReason::Banned);
}

TEST(MixedRoom, AGoodbyeFreesTheSeatOnEitherTransport) {
    MixedRoom room;
    for (const TransportKind kind : {TransportKind::WebRtc, TransportKind::WebSocket}) {
        EXPECT_EQ(room.join(kind, "Ann").state(), SessionState::Joined);
        room.sessions.clear();
        room.play_until([&] { return room.server->core().room() == nullptr; });
    }
}

TEST(MixedRoom, AnAddressHasOneLimitForAllTransportsAndIpv6CountsByItsNetwork) {
    MixedRoom room{{.max_per_address = 1, .trusted_proxies = {*parse_ip_range("127.0.0.1")}}};
    const auto from = [&](const std::string& ip) -> Session& {
        return room.join(TransportKind::WebSocket, "Bob", "X-Forwarded-For: " + ip + "\r\n");
    };
    room.join(TransportKind::Enet, "Ann");
    EXPECT_EQ(room.join(TransportKind::WebRtc, "Bob").cause(), DisconnectReason::TooManyFromAddress);
    EXPECT_EQ(from("::ffff:127.0.0.1").cause(), DisconnectReason::TooManyFromAddress);
    EXPECT_EQ(from("2001:db8::1").state(), SessionState::Joined);
    EXPECT_EQ(from("2001:db8::2").cause(), DisconnectReason::TooManyFromAddress);
    room.admin("ban 2001:db8:0:1::5");
    EXPECT_EQ(from("2001:db8:0:1::6").cause(), DisconnectReason::Banned);
}

TEST(MixedRoom, ABanByNameLeavesAnUntrustedTunnelOpenToThoseWhoComeLater) {
    MixedRoom room;
    const std::string tunnel = "X-Forwarded-For: 203.0.113.7\r\n";
    const Session& bob = room.join(TransportKind::WebSocket, "Bob", tunnel);
    room.admin("ban Bob");
    room.play_until([&] { return bob.state() == SessionState::Ended; });
    EXPECT_EQ(bob.cause(), DisconnectReason::Banned);
    EXPECT_EQ(room.join(TransportKind::WebSocket, "Cat", tunnel).state(), SessionState::Joined);
}

TEST(MixedRoom, WithItsTcpPortTakenTheServerSaysSoAndPlaysOn) {
    const WebListener squatter{{.bind = "127.0.0.1"}};
    const Log log;
    Server server{{.bind = "127.0.0.1", .port = squatter.port()}, log};
    EXPECT_EQ(server.site(), nullptr);
    EXPECT_THAT(server.web_problem(), testing::HasSubstr("is already in use"));
}

}  // namespace
}  // namespace bankshot
