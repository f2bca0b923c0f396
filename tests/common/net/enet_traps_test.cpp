// A real Listener on loopback, against peers that write ENet's datagrams by hand. Our clock is a pretend one.
#include <fstream>

#include <enet/enet.h>
#include <gmock/gmock.h>

#include "common/net/cipher.hpp"
#include "common/net/dialer.hpp"
#include "common/net/enet/listener.hpp"
#include "tests/support/enet_bytes.hpp"

namespace bankshot {
namespace {

namespace raw = enet_bytes;
using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

constexpr std::size_t largest_message = max_message_bytes + Cipher::overhead_bytes;

struct SeenCommand {
    int kind = 0;
    std::uint32_t channel = 0;
    std::uint32_t sequence = 0;
    std::uint32_t sent_time = 0;
    std::size_t payload = 0;
};

struct HandPeer {
    void send(const Bytes& commands) const { socket.send(server, raw::datagram(slot, commands)); }

    void acknowledge(const SeenCommand& seen, std::uint32_t pretended_delay_ms = 0) const {
        send(raw::command(raw::Ack, seen.channel, seen.sequence,
                          {seen.sequence, seen.sent_time - pretended_delay_ms}));
    }

    // The commands of one kind that have come. The rest are thrown away.
    std::vector<SeenCommand> read(int wanted) {
        std::vector<SeenCommand> commands;
        while (const auto datagram = socket.receive()) {
            const Bytes& bytes = datagram->bytes;
            EXPECT_LE(bytes.size(), max_datagram_bytes);
            if (const auto reply = decode_reply(bytes)) {
                refusals.push_back(static_cast<DisconnectReason>(std::get<TurnedAway>(*reply).cause));
                continue;
            }
            const bool timed = (raw::short_at(bytes, 0) & raw::has_time) != 0;
            for (std::size_t at = timed ? 4 : 2; at < bytes.size();) {
                SeenCommand seen{bytes[at] & 0x0F, bytes[at + 1], raw::short_at(bytes, at + 2),
                                 raw::short_at(bytes, 2)};
                if (seen.kind == raw::Fragment) throw std::logic_error{"the server sent a fragment"};
                if (seen.kind == raw::Verify)
                    slot = raw::short_at(bytes, at + 4) | std::uint32_t{bytes[at + 7]} << 12;
                if (seen.kind == raw::Reliable) seen.payload = raw::short_at(bytes, at + 4);
                if (seen.kind == raw::Unsequenced) seen.payload = raw::short_at(bytes, at + 6);
                at += enet_protocol_command_size(bytes[at]) + seen.payload;
                if (seen.kind == wanted) commands.push_back(seen);
            }
        }
        return commands;
    }

    Endpoint server;
    UdpSocket socket{loopback()};
    std::uint32_t slot = 0;
    PeerId id = 0;
    std::vector<DisconnectReason> refusals;
};

class EnetTraps : public testing::Test {
protected:
    EnetTraps() { listen(4, 4); }

    void listen(std::size_t slots, std::size_t per_address) {
        server.emplace("127.0.0.1", 0, slots, per_address);
        peer.server = other.server = server->local();
    }

    // Moves our clock on, and gives the server's events.
    std::vector<TransportEvent> serve(double seconds = 0) {
        now = after_seconds(now, seconds);
        std::vector<TransportEvent> events;
        while (auto event = server->poll(now)) events.push_back(std::move(*event));
        server->flush();
        return events;
    }

    std::vector<Bytes> messages(double seconds = 0) {
        std::vector<Bytes> all;
        for (const TransportEvent& event : serve(seconds)) all.push_back(std::get<Received>(event).bytes);
        return all;
    }

    std::uint32_t fetch_cookie(const HandPeer& asker) {
        asker.socket.send(server->local(), encode(Knock{}));
        serve();
        return std::get<Cookie>(decode_reply(asker.socket.receive().value().bytes).value()).value;
    }

    // The server's offers of a slot.
    std::vector<SeenCommand> try_connect(HandPeer& caller, std::uint32_t cookie, std::uint32_t mtu = 1400) {
        caller.socket.send(server->local(), raw::connect(cookie, ++connects, mtu));
        serve();
        return caller.read(raw::Verify);
    }

    void connect(HandPeer& caller, std::uint32_t mtu = 1400) {
        caller.acknowledge(try_connect(caller, fetch_cookie(caller), mtu).at(0));
        caller.id = std::get<Opened>(serve().at(0)).peer;
    }

    // With a first message, which finishes the connection.
    void enter(HandPeer& caller, std::uint32_t mtu = 1400) {
        connect(caller, mtu);
        caller.send(raw::reliable(1, {0}));
        ASSERT_THAT(messages(), SizeIs(1));
    }

    DisconnectReason only_closure(double seconds = 0) {
        const auto events = serve(seconds);
        EXPECT_THAT(events, SizeIs(1));
        return std::get<Closed>(events.at(0)).cause;
    }

    Time now = after_seconds(Time{}, 1000);
    std::optional<Listener> server;
    HandPeer peer;
    HandPeer other;
    std::uint32_t connects = 0;
};

TEST_F(EnetTraps, TheLargestSnapshotGoesWholeAndUnreliablyWhateverSizeThePeerAsksFor) {
    enter(peer, 576);
    enter(other, 4096);
    for (HandPeer* each : {&peer, &other}) {
        for (int count = 0; count < 3; ++count)
            server->send(each->id, Channel::Snapshots, Bytes(largest_message));
        serve();
        EXPECT_THAT(each->read(raw::Unsequenced),
                    testing::AllOf(SizeIs(3), Each(testing::Field(&SeenCommand::payload, largest_message))));
    }
}

TEST_F(EnetTraps, AMessageOverTheLimitPassesNeitherWayAndLeavesNothingQueued) {
    enter(peer);
    peer.send(raw::unsequenced(1, Bytes(largest_message + 1)));
    peer.send(raw::unsequenced(2, Bytes(largest_message)));
    EXPECT_THAT(messages(), ElementsAre(SizeIs(largest_message)));
    for (int count = 0; count < 1000; ++count)
        server->send(peer.id, Channel::Control, Bytes(largest_message + 1));
    EXPECT_THAT(serve(), IsEmpty());
    EXPECT_THAT(peer.read(raw::Reliable), IsEmpty());
}

TEST_F(EnetTraps, InputsWaitNeitherForALostControlMessageNorForEachOther) {
    enter(peer);
    peer.send(raw::reliable(3, {3}));
    peer.send(raw::unsequenced(2, {20}));
    peer.send(raw::unsequenced(1, {10}));
    EXPECT_THAT(messages(), ElementsAre(Bytes{20}, Bytes{10}));
    peer.send(raw::reliable(2, {2}));
    EXPECT_THAT(messages(), ElementsAre(Bytes{2}, Bytes{3}));
}

TEST_F(EnetTraps, SnapshotNumber65536IsAsUnreliableAsTheRest) {
    enter(peer);
    std::size_t unsequenced = 0;
    for (int batch = 0; batch < 66; ++batch) {
        for (int count = 0; count < 1000; ++count) server->send(peer.id, Channel::Snapshots, Bytes{1});
        server->flush();
        unsequenced += peer.read(raw::Unsequenced).size();
    }
    EXPECT_EQ(unsequenced, 66000);
}

TEST_F(EnetTraps, ARisingPingCostsNoSnapshots) {
    // ENet leaves a link alone whose first ping was next to nothing.
    peer.acknowledge(try_connect(peer, fetch_cookie(peer)).at(0), 50);
    peer.id = std::get<Opened>(serve().at(0)).peer;
    for (std::uint32_t delay_ms = 100; delay_ms <= 2000; delay_ms += 100) {
        server->send(peer.id, Channel::Control, Bytes{1});
        serve();
        peer.acknowledge(peer.read(raw::Reliable).back(), delay_ms);
        serve();
    }
    ASSERT_GT(server->stats(peer.id).round_trip_s, 1);
    for (int count = 0; count < 64; ++count) server->send(peer.id, Channel::Snapshots, Bytes{1});
    serve();
    EXPECT_THAT(peer.read(raw::Unsequenced), SizeIs(64));
}

TEST_F(EnetTraps, NothingThatEnetWouldHoldOnToReachesIt) {
    enter(peer);
    const std::vector<Bytes> hoards{raw::fragment(raw::Fragment | raw::wants_ack, 5),
                                    raw::fragment(raw::UnreliableFragment, 5),
                                    raw::command(raw::Sequenced, 2, 9, {1, 1}, {0}),
                                    raw::command(raw::Reliable | raw::wants_ack, 2, 9, {1}, {0}),
                                    raw::reliable(2 + max_early_messages, {})};
    for (const Bytes& hoard : hoards) {
        Bytes behind_an_input = raw::unsequenced(1, {1});
        std::ranges::copy(hoard, std::back_inserter(behind_an_input));
        peer.send(behind_an_input);
    }
    EXPECT_THAT(messages(), IsEmpty());
    EXPECT_EQ(server->dropped(), hoards.size());
    peer.send(raw::reliable(2, {2}));
    EXPECT_THAT(messages(), ElementsAre(Bytes{2}));
}

TEST_F(EnetTraps, EmptyMessagesCountAgainstTheSendersRateAndNobodyElses) {
    enter(peer);
    enter(other);
    std::uint32_t group = 0;
    const auto flood = [&](double seconds_later) {
        std::size_t delivered = messages(seconds_later).size();
        for (int datagram = 0; datagram < 200; ++datagram) {
            Bytes commands;
            for (int count = 0; count < 10; ++count)
                std::ranges::copy(raw::unsequenced(++group, {}), std::back_inserter(commands));
            peer.send(commands);
            delivered += messages().size();
        }
        return static_cast<double>(delivered);
    };
    EXPECT_EQ(flood(1), max_peer_rate.burst);
    other.send(raw::unsequenced(1, {1}));
    EXPECT_THAT(messages(), SizeIs(1));
    EXPECT_EQ(flood(1), max_peer_rate.per_second);
}

TEST_F(EnetTraps, APeerThatStopsReadingIsDroppedBeforeItsQueueGrowsLarge) {
    enter(peer);
    // One that reads can be sent any amount.
    for (std::size_t sent = 0; sent < 2 * max_queued_bytes; sent += 1000) {
        server->send(peer.id, Channel::Control, Bytes(1000));
        ASSERT_THAT(serve(0.1), IsEmpty());
        peer.acknowledge(peer.read(raw::Reliable).back());
    }
    for (std::size_t sent = 0; sent < max_queued_bytes; sent += 1000)
        server->send(peer.id, Channel::Control, Bytes(1000));
    EXPECT_EQ(only_closure(), DisconnectReason::FellBehind);
    EXPECT_THAT(peer.read(raw::Disconnect), SizeIs(1));
}

TEST_F(EnetTraps, AConnectNeedsAFreshCookieMadeForItsSender) {
    const std::uint32_t cookie = fetch_cookie(peer);
    EXPECT_THAT(try_connect(peer, cookie + 1), IsEmpty());
    EXPECT_THAT(try_connect(other, cookie), IsEmpty());
    serve(14);
    EXPECT_THAT(try_connect(peer, cookie), SizeIs(1));
    serve(17);
    EXPECT_THAT(try_connect(peer, cookie), IsEmpty());
    EXPECT_EQ(server->dropped(), 3);
    EXPECT_THAT(peer.refusals, IsEmpty());
    EXPECT_THAT(other.refusals, IsEmpty());
}

TEST_F(EnetTraps, HalfOpenSlotsCountAgainstTheirAddressUntilTheyAreFreed) {
    const std::uint32_t cookie = fetch_cookie(peer);
    for (int count = 0; count < 4; ++count) EXPECT_THAT(try_connect(peer, cookie), SizeIs(1));
    // Sent again, the last is no fifth.
    --connects;
    try_connect(peer, cookie);
    EXPECT_THAT(peer.refusals, IsEmpty());
    try_connect(peer, cookie);
    EXPECT_THAT(peer.refusals, ElementsAre(DisconnectReason::TooManyFromAddress));
    EXPECT_THAT(serve(max_unfinished_seconds + 1), IsEmpty());
    enter(other);
}

TEST_F(EnetTraps, ConnectsFromOneAddressAreSlowedByARateThatGrowsWithItsLimit) {
    for (const std::size_t per_address : {4U, 40U}) {
        listen(100, per_address);
        HandPeer caller{server->local()};
        const std::uint32_t cookie = fetch_cookie(caller);
        for (int count = 0; count < 200; ++count) try_connect(caller, cookie);
        // Twice the limit are heard at once: the first half get slots.
        EXPECT_THAT(caller.refusals, SizeIs(per_address));
    }
}

TEST_F(EnetTraps, UnfinishedConnectionsGiveWayToANewcomer) {
    listen(4, 4000);
    enter(other);
    const std::uint32_t cookie = fetch_cookie(peer);
    for (std::size_t count = 0; count < 2 * max_unfinished; ++count) try_connect(peer, cookie);
    EXPECT_THAT(peer.refusals, testing::AllOf(SizeIs(max_unfinished - 3), Each(DisconnectReason::Swamped)));
    HandPeer newcomer{server->local()};
    enter(newcomer);
    other.send(raw::reliable(2, {2}));
    EXPECT_THAT(messages(), ElementsAre(Bytes{2}));
}

TEST_F(EnetTraps, OneAddressCanPushOutOnlySoManyUnfinishedConnections) {
    listen(4, 4000);
    const std::uint32_t cookie = fetch_cookie(peer);
    for (int count = 0; count < 2000; ++count) try_connect(peer, cookie);
    EXPECT_THAT(peer.refusals, SizeIs(4000 / 4));
}

TEST_F(EnetTraps, APeerThatNeverSpeaksOrNeverLetsGoLosesItsSlot) {
    connect(peer);
    enter(other);
    EXPECT_EQ(only_closure(max_unfinished_seconds + 1), DisconnectReason::TimedOut);
    server->close(other.id, DisconnectReason::Kicked);
    EXPECT_TRUE(server->closing());
    EXPECT_THAT(serve(max_unfinished_seconds + 1), IsEmpty());
    EXPECT_FALSE(server->closing());
}

TEST_F(EnetTraps, AFullServerSaysSo) {
    listen(1, 4);
    enter(peer);
    const auto client = dial({"127.0.0.1", server->local().port});
    std::optional<TransportEvent> event;
    for (int round = 0; round < 10 && !(event = client->poll(now)); ++round) {
        client->flush();
        serve();
    }
    EXPECT_EQ(std::get<Closed>(event.value()).cause, DisconnectReason::ServerFull);
}

TEST_F(EnetTraps, ADeadPeerTimesOutAcrossTheWrapOfEnetsClockAndItsSlotGetsANewName) {
    enet_time_set(0xFFFFFFFF - 3000);
    enter(peer);
    std::vector<TransportEvent> events;
    int seconds = 0;
    for (; seconds < 60 && events.empty(); ++seconds) {
        enet_time_set(enet_time_get() + 1000);
        events = serve(1);
    }
    EXPECT_EQ(std::get<Closed>(events.at(0)).cause, DisconnectReason::TimedOut);
    EXPECT_THAT(seconds, testing::AllOf(testing::Ge(4), testing::Le(25)));

    enter(other);
    EXPECT_EQ(other.slot & raw::no_slot, peer.slot & raw::no_slot);
    server->send(peer.id, Channel::Snapshots, Bytes{1});
    server->close(peer.id, DisconnectReason::Kicked);
    server->send(other.id, Channel::Snapshots, Bytes{1, 2});
    serve();
    EXPECT_THAT(other.read(raw::Unsequenced), ElementsAre(testing::Field(&SeenCommand::payload, 2)));
}

// What docs/security.md admits to.
TEST_F(EnetTraps, ADisconnectCanBeForgedButOnlyFromThePeersAddressAndPort) {
    enter(peer);
    const Bytes goodbye = raw::command(raw::Disconnect, raw::no_channel, 0, {0, 1});
    other.socket.send(server->local(), raw::datagram(peer.slot, goodbye));
    EXPECT_THAT(serve(), IsEmpty());
    peer.send(goodbye);
    EXPECT_EQ(only_closure(), DisconnectReason::Left);
}

TEST_F(EnetTraps, EmptyAndOversizedDatagramsDoNotEndAPoll) {
    enter(peer);
    for (int count = 0; count < 5; ++count) {
        other.socket.send(server->local(), Bytes{});
        other.socket.send(server->local(), Bytes(5000, 1));
    }
    peer.send(raw::reliable(2, {2}));
    EXPECT_THAT(messages(), ElementsAre(Bytes{2}));
}

TEST_F(EnetTraps, ABurstIsKeptAndReadAFewHundredAtATime) {
    std::size_t granted = 0;
    std::ifstream{"/proc/sys/net/core/rmem_max"} >> granted;
    if (granted < 1'000'000) GTEST_SKIP() << "This system grants only a small socket buffer.";
    for (int count = 0; count < 1000; ++count) other.socket.send(server->local(), Bytes(100, 1));
    serve();
    EXPECT_THAT(server->dropped(), testing::AllOf(testing::Gt(256), testing::Lt(1000)));
    serve();
    serve();
    EXPECT_EQ(server->dropped(), 1000);
}

TEST_F(EnetTraps, AWaitNeverEndsBeforeItsDeadline) {
    serve();
    for (int count = 0; count < 20; ++count) {
        const Time deadline = after_seconds(Clock::now(), 0.0015);
        server->wait(deadline);
        EXPECT_GE(Clock::now(), deadline);
    }
}

}  // namespace
}  // namespace bankshot
