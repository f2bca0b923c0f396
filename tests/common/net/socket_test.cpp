// Real sockets, on loopback only. Nothing here asserts how long anything took, but for the least that lag
// adds.
#include <thread>

#include <gmock/gmock.h>

#include "common/net/dialer.hpp"
#include "common/net/enet/listener.hpp"

namespace bankshot {
namespace {

using testing::HasSubstr;

class Loopback : public testing::Test {
protected:
    void connect(const Faults& faults = {}) {
        client = dial({"127.0.0.1", server.local().port}, faults);
        ASSERT_TRUE(pump_until([&] { return !at_server.empty() && !at_client.empty(); }));
        at_server.clear();
        at_client.clear();
    }

    bool pump_until(const std::function<bool()>& done, double max_seconds = 60) {
        const Time deadline = after_seconds(Clock::now(), max_seconds);
        while (!done() && Clock::now() < deadline) {
            while (auto event = server.poll(Clock::now())) at_server.push_back(std::move(*event));
            while (auto event = client ? client->poll(Clock::now()) : std::nullopt)
                at_client.push_back(std::move(*event));
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        }
        return done();
    }

    Listener server{"127.0.0.1", 0, 4, 4};
    std::unique_ptr<Transport> client;
    std::vector<TransportEvent> at_server;
    std::vector<TransportEvent> at_client;
};

TEST_F(Loopback, APortInUseIsNamed) {
    const std::uint16_t port = server.local().port;
    EXPECT_THAT([&] { Listener("127.0.0.1", port, 1, 1); },
                testing::ThrowsMessage<std::runtime_error>(
                    HasSubstr("UDP port " + std::to_string(port) + " is already in use")));
}

TEST_F(Loopback, AHostThatDoesNotAnswerIsNamed) {
    const UdpSocket mute{*parse_endpoint("127.0.0.1", 0)};
    client = dial({"127.0.0.1", mute.local().port});
    EXPECT_FALSE(client->poll(Time{}));
    EXPECT_THAT(std::get<Closed>(client->poll(after_seconds(Time{}, 6)).value()).reason,
                HasSubstr("No answer from 127.0.0.1 on UDP port " + std::to_string(mute.local().port)));
}

TEST_F(Loopback, AGoodbyeArrivesAfterWhatWasSentBeforeIt) {
    connect({.loss_pct = 10});
    server.send(0, Channel::Control, Bytes{7});
    server.close(0, DisconnectReason::WrongPassword);
    ASSERT_TRUE(pump_until([&] { return at_client.size() == 2; }));
    EXPECT_EQ(std::get<Received>(at_client[0]).bytes, Bytes{7});
    EXPECT_EQ(std::get<Closed>(at_client[1]).reason, "Wrong password.");
}

TEST_F(Loopback, LagActsOnRealDatagrams) {
    connect({.lag_ms = 120});
    const Time sent = Clock::now();
    client->send(0, Channel::InputBatches, Bytes{1});
    ASSERT_TRUE(pump_until([&] { return !at_server.empty(); }));
    EXPECT_GE(seconds_between(sent, Clock::now()), 0.06);
    // ENet sees it too, so the faults are beneath it.
    EXPECT_GE(client->stats(0).round_trip_s, 0.11);
}

TEST_F(Loopback, LossTakesUnreliableMessagesAndNoReliableOnes) {
    connect({.loss_pct = 15});
    for (int count = 0; count < 200; ++count) {
        client->send(0, Channel::InputBatches, Bytes{1});
        client->flush();
    }
    client->send(0, Channel::Control, Bytes{2});
    ASSERT_TRUE(pump_until(
        [&] { return !at_server.empty() && std::get<Received>(at_server.back()).bytes == Bytes{2}; }));
    EXPECT_THAT(at_server.size(), testing::AllOf(testing::Gt(100), testing::Lt(198)));
}

TEST_F(Loopback, JunkIsDroppedAndCountedAndTheConnectionLives) {
    connect();
    const UdpSocket stranger{*parse_endpoint("127.0.0.1", 0)};
    stranger.send(server.local(), Bytes(5000, 0x41));
    for (const Bytes& junk : {Bytes{1}, Bytes(64, 0xFF), Bytes(300, 0x0F)})
        stranger.send(server.local(), junk);
    client->send(0, Channel::Control, Bytes{2});
    ASSERT_TRUE(pump_until([&] { return !at_server.empty(); }));
    EXPECT_GE(server.dropped(), 3);
    EXPECT_FALSE(stranger.receive());
}

}  // namespace
}  // namespace bankshot
