#include <gmock/gmock.h>

#include "common/net/browser_frames.hpp"
#include "common/net/webrtc/webrtc_listener.hpp"
#include "tests/browser_links/data_channel_client.hpp"

namespace bankshot {
namespace {

// A listener and one page, with the datagrams between them in memory.
struct WebRtcPair {
    // Returns what the server has to report.
    std::vector<TransportEvent> exchange() {
        page.run_timers(now);
        while (!up.empty() || !down.empty()) {
            for (const Bytes& datagram : std::exchange(up, {})) listener.receive(loopback(1), datagram, now);
            for (const Bytes& datagram : std::exchange(down, {})) page.receive(datagram, now);
        }
        std::vector<TransportEvent> events;
        while (auto event = listener.poll(now)) events.push_back(*event);
        return events;
    }

    Time now = Clock::now();
    std::vector<Bytes> up;
    std::vector<Bytes> down;
    IceCredentialIssuer issuer{now};
    IceCredentials credentials = issuer.issue(now);
    WebRtcListener listener{
        issuer, [this](Endpoint, ByteView bytes) { down.emplace_back(bytes.begin(), bytes.end()); }, 4, 4};
    DataChannelClient page{credentials,
                           [this](ByteView bytes) { up.emplace_back(bytes.begin(), bytes.end()); }};
};

TEST(WebRtc, NoReplyIsLargerThanItsRequestUntilTheCookieComesBack) {
    WebRtcPair pair;
    pair.page.run_timers(pair.now);
    for (const char* step : {"STUN", "the first hello"}) {
        const Bytes request = std::exchange(pair.up, {}).at(0);
        pair.listener.receive(loopback(1), request, pair.now);
        ASSERT_EQ(pair.down.size(), 1) << step;
        EXPECT_LE(pair.down[0].size(), request.size()) << step;
        pair.page.receive(std::exchange(pair.down, {})[0], pair.now);
    }
    EXPECT_TRUE(std::holds_alternative<Opened>(pair.exchange().at(0)));
}

TEST(WebRtc, CredentialsThatAreForgedExpiredOrUsedElsewhereGetNoAnswer) {
    WebRtcPair pair;
    pair.exchange();
    const IceCredentials fresh = pair.issuer.issue(pair.now);
    pair.listener.receive(loopback(2), binding_request_for(pair.credentials), pair.now);
    pair.listener.receive(loopback(2), binding_request_for({fresh.ufrag, pair.credentials.password}),
                          pair.now);
    pair.listener.receive(loopback(1), binding_request_for(fresh), pair.now);
    pair.listener.receive(loopback(2), binding_request_for(fresh), pair.now + IceCredentialIssuer::lifetime);
    EXPECT_THAT(pair.down, testing::IsEmpty());
    // A browser goes on asking for as long as it plays.
    pair.listener.receive(loopback(1), binding_request_for(pair.credentials),
                          pair.now + IceCredentialIssuer::lifetime);
    EXPECT_EQ(pair.down.size(), 1);
}

TEST(WebRtc, TheLargestMessagesArriveInDatagramsThatEveryPathCarries) {
    WebRtcPair pair;
    const PeerId peer = std::get<Opened>(pair.exchange().at(0)).peer;
    const Bytes message(max_frame_bytes - 1, 7);
    for (const Channel channel : {Channel::Control, Channel::Snapshots})
        pair.listener.send(peer, channel, message);
    EXPECT_THAT(pair.down, testing::Each(testing::SizeIs(testing::Le(1200))));
    pair.page.send(Bytes{ping_frame, 9}, false);
    pair.exchange();
    EXPECT_THAT(pair.page.frames,
                testing::ElementsAre(frame_of(Channel::Control, message),
                                     frame_of(Channel::Snapshots, message), Bytes{ping_frame, 9}));
}

TEST(WebRtc, SilenceOrAnOversizedMessageEndsTheLink) {
    for (const bool silent : {true, false}) {
        WebRtcPair pair;
        pair.exchange();
        if (silent) {
            pair.now = after_seconds(pair.now, browser_silence_seconds + 1);
        } else {
            pair.page.send(Bytes(max_frame_bytes + 1, 0), true);
        }
        const TransportEvent event = silent ? pair.listener.poll(pair.now).value() : pair.exchange().at(0);
        EXPECT_EQ(std::get<Closed>(event).cause, DisconnectReason::TimedOut);
    }
}

}  // namespace
}  // namespace bankshot
