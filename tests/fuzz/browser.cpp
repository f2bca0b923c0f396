// What a browser, or someone posing as one, can send before our own handshake.
#include "common/net/browser_frames.hpp"
#include "common/net/webrtc/stun.hpp"
#include "common/net/webrtc/webrtc_listener.hpp"
#include "server/web/site.hpp"
#include "tests/browser_links/data_channel_client.hpp"
#include "tests/fuzz/script.hpp"
#include "tests/fuzz/targets.hpp"

namespace bankshot::fuzz {
namespace {

enum HttpMove : std::uint8_t { Path, Query, Header, Range, HttpMoves };

void run_http(ByteView input) {
    static const Log log;
    static Site site{"no-such-folder", log};
    const IpAddress peer = *parse_ip("127.0.0.1");
    for (const Move& move : moves_in(input)) {
        const std::string text = text_of(move.bytes);
        if (move.code % HttpMoves == Path) {
            const HttpResponse response =
                site.answer({.method = "GET", .path = text, .headers = {{"accept-encoding", text}}});
            promise(response.status != 200 && response.status != 500,
                    "a path led out of the client's folder");
        } else if (move.code % HttpMoves == Query) {
            promise(HttpRequest{.query = text}.parameter("page").size() <= text.size(), "a parameter grew");
        } else if (move.code % HttpMoves == Header) {
            std::ignore = is_same_origin({.headers = {{"origin", text}, {"host", text}}});
            promise(forwarded_client(peer, text, {}) == peer, "a stranger named another address");
            const IpAddress client = forwarded_client(peer, text, {IpRange{peer}});
            promise(parse_ip_range(client.subscriber()).value().contains(client),
                    "an address cannot be banned");
        } else if (const auto range = parse_ip_range(text)) {
            promise(range->contains(range->first), "a network lacks its own address");
        }
    }
}

std::vector<Bytes> http_seeds() {
    return {script({{Path, bytes_of("/-/client/game-1.wasm")},
                    {Path, bytes_of("/caf%C3%A9/")},
                    {Query, bytes_of("a=b&page=1+%41")},
                    {Header, bytes_of("10.0.0.1:80, [2001:db8::1]:80")},
                    {Header, bytes_of("https://rink.example:8443")},
                    {Range, bytes_of("172.16.0.0/12")},
                    {Range, bytes_of("2001:db8::/64")}})};
}

// The first three come from a stranger, and the rest through a real DTLS connection.
enum WebRtcMove : std::uint8_t { Raw, SignedStun, AfterStun, Frame, Chunks, Split, WebRtcMoves };

void run_webrtc(ByteView input) {
    static const Time now = Clock::now();
    static IceCredentialIssuer issuer{now};
    const Endpoint stranger = loopback(2);
    std::vector<Bytes> up;
    std::vector<Bytes> down;
    std::size_t to_stranger = 0;
    WebRtcListener listener{issuer,
                            [&](Endpoint to, ByteView bytes) {
                                if (to == stranger)
                                    to_stranger += bytes.size();
                                else
                                    down.emplace_back(bytes.begin(), bytes.end());
                            },
                            4, 4};
    DataChannelClient page{issuer.issue(now),
                           [&](ByteView bytes) { up.emplace_back(bytes.begin(), bytes.end()); }};
    const auto exchange = [&] {
        for (int round = 0; round < 16; ++round) {
            for (const Bytes& datagram : std::exchange(up, {})) listener.receive(loopback(1), datagram, now);
            for (const Bytes& datagram : std::exchange(down, {})) page.receive(datagram, now);
        }
    };
    const auto from_stranger = [&](ByteView datagram) {
        listener.receive(stranger, datagram, now);
        promise(std::exchange(to_stranger, 0) <= datagram.size(), "a reply is larger than its request");
    };
    const IceCredentials credentials = issuer.issue(now);
    for (const Move& move : moves_in(input)) {
        const int code = move.code % WebRtcMoves;
        if (code == Frame || code == Chunks) {
            if (!page.open()) page.run_timers(now);
            exchange();
            promise(page.open(), "a stranger kept a page from connecting");
            code == Frame ? page.send(move.bytes, true) : page.send_chunks(move.bytes);
            exchange();
        } else if (code == SignedStun) {
            Bytes request = binding_request_for(credentials);
            request.resize(decode_binding_request(request).value().signed_bytes);
            request.insert(request.end(), move.bytes.begin(), move.bytes.end());
            sign_stun(request, credentials.password);
            from_stranger(request);
        } else if (code == Split) {
            split_sctp_packet(move.bytes,
                              [](ByteView part) { promise(part.size() < 1200, "a packet is too large"); });
        } else {
            if (code == AfterStun) from_stranger(binding_request_for(credentials));
            from_stranger(move.bytes);
        }
    }
    while (const auto event = listener.poll(now)) {
        if (const auto* message = std::get_if<Received>(&*event))
            promise(message->bytes.size() < max_frame_bytes, "a message is over the limit");
    }
}

std::vector<Bytes> webrtc_seeds() {
    Bytes hello;
    DtlsLink{DtlsContext{}, [&](ByteView bytes) { hello.assign(bytes.begin(), bytes.end()); }}.connect();
    const Bytes heartbeat{4, 0, 0, 12, 0, 1, 0, 8, 1, 2, 3, 4};
    const Bytes forward_tsn{192, 0, 0, 12, 0, 0, 0, 9, 0, 1, 0, 0};
    return {script({{Raw, binding_request_for({std::string(24, 'f'), "password"})},
                    {SignedStun, {0, 0x25, 0, 0}},
                    {AfterStun, hello}}),
            script({{Frame, {0, 1, 2}},
                    {Frame, {ping_frame, 1}},
                    {Chunks, heartbeat},
                    {Chunks, forward_tsn},
                    {Split, Bytes(40, 4)},
                    {Frame, {goodbye_frame, 1}}})};
}

}  // namespace

FuzzTarget http_target() {
    return {"http", run_http, http_seeds};
}

FuzzTarget webrtc_target() {
    return {"webrtc", run_webrtc, webrtc_seeds};
}

}  // namespace bankshot::fuzz
