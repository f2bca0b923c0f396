#include "tests/browser_links/browser_dialers.hpp"

#include <algorithm>
#include <utility>

#include "common/net/browser_frames.hpp"
#include "tests/browser_links/data_channel_client.hpp"

namespace bankshot {
namespace {

Closed closed_for(DisconnectReason cause) {
    return {.reason = explain(cause), .cause = cause};
}

IceCredentials fetch_credentials(Endpoint server) {
    const std::string response = http_request(server, "POST /-/webrtc/1");
    if (!response.starts_with("HTTP/1.1 200")) throw std::runtime_error{response};
    const auto field = [&](const std::string& name) {
        const std::size_t start = response.find('"' + name + "\":\"") + name.size() + 4;
        return response.substr(start, response.find('"', start) - start);
    };
    return {field("ufrag"), field("password")};
}

// A server takes only a few handshakes at once, and a program's dialers would all repeat theirs in step.
Time take_turn_to_dial() {
    constexpr double seconds_apart = 0.01;
    static Time last_turn;
    return last_turn = std::max(after_seconds(last_turn, seconds_apart), Clock::now());
}

class WebRtcDialer final : public Transport {
public:
    explicit WebRtcDialer(Endpoint server)
        : socket_{local_end_for(server)},
          client_{fetch_credentials(server), [this, server](ByteView datagram) {
                      stats_.bytes_out += datagram.size() + udp_header_bytes;
                      socket_.send(server, datagram);
                  }} {}
    ~WebRtcDialer() override { WebRtcDialer::close(0, DisconnectReason::Left); }

    std::optional<TransportEvent> poll(Time now) override {
        if (!turn_) turn_ = take_turn_to_dial();
        if (Clock::now() < *turn_) return std::nullopt;
        while (const auto datagram = socket_.receive()) {
            stats_.bytes_in += datagram->bytes.size() + udp_header_bytes;
            client_.receive(datagram->bytes, now);
        }
        client_.run_timers(now);
        if (closed_) return std::nullopt;
        if (!client_.open()) {
            closed_ = seconds_between(*turn_, Clock::now()) > max_opening_seconds;
            return closed_ ? std::optional{Closed{.reason = "The data channel did not open."}} : std::nullopt;
        }
        if (!std::exchange(opened_, true)) {
            next_ping_ = after_seconds(now, browser_ping_seconds);
            return Opened{};
        }
        if (now >= next_ping_) {
            next_ping_ = after_seconds(now, browser_ping_seconds);
            client_.send(Bytes{ping_frame, 0}, false);
        }
        std::erase_if(client_.frames, [](const Bytes& frame) { return is_ping(frame); });
        if (client_.frames.empty() && !client_.ended()) return std::nullopt;
        const Bytes frame = client_.frames.empty() ? Bytes{goodbye_frame, 0} : client_.frames.front();
        if (!client_.frames.empty()) client_.frames.pop_front();
        if (auto message = message_in(0, frame)) return message;
        closed_ = true;
        return closed_for(static_cast<DisconnectReason>(frame.at(1)));
    }

    void send(PeerId /*peer*/, Channel channel, ByteView bytes) override {
        client_.send(frame_of(channel, bytes), channel == Channel::Control);
    }
    void flush() override {}
    void close(PeerId /*peer*/, DisconnectReason cause) override {
        if (opened_ && !std::exchange(closed_, true))
            client_.send(Bytes{goodbye_frame, static_cast<std::uint8_t>(cause)}, true);
    }
    [[nodiscard]] LinkStats stats(PeerId /*peer*/) const override {
        const auto lock = lock_sctp();
        return {client_.round_trip_s(), stats_.bytes_in, stats_.bytes_out};
    }
    [[nodiscard]] std::uint64_t dropped() const override { return 0; }

private:
    // The server has forgotten a link that is not open by then, and says nothing more to it.
    static constexpr double max_opening_seconds = 10;

    std::optional<Time> turn_;
    Time next_ping_;
    UdpSocket socket_;
    LinkStats stats_;
    DataChannelClient client_;
    bool opened_ = false;
    bool closed_ = false;
};

class WebSocketDialer final : public Transport {
public:
    WebSocketDialer(Endpoint server, const std::string& headers) : tcp_{server} {
        tcp_.send(
            "GET /-/play/1 HTTP/1.1\r\nHost: rink.example\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
            headers + "\r\n");
        const std::string response = tcp_.read_response();
        if (!response.starts_with("HTTP/1.1 101")) throw std::runtime_error{response};
    }
    ~WebSocketDialer() override { say_goodbye(DisconnectReason::Left); }

    std::optional<TransportEvent> poll(Time now) override {
        if (!std::exchange(opened_, true)) return Opened{};
        if (closed_) return std::nullopt;
        if (!pinged_ && now >= next_ping_) {
            write(binary, Bytes{ping_frame, 0});
            pinged_ = now;
        }
        tcp_.read();
        while (const auto frame = take_frame()) {
            const auto& [opcode, payload] = *frame;
            if (opcode == ping) {
                write(pong, payload);
            } else if (opcode == goodbye) {
                const auto cause = static_cast<DisconnectReason>(
                    std::max((payload.at(0) << 8 | payload.at(1)) - first_close_code, 0));
                say_goodbye(cause);
                return closed_for(cause);
            } else if (is_ping(payload)) {
                stats_.round_trip_s = seconds_between(std::exchange(pinged_, std::nullopt).value(), now);
                next_ping_ = after_seconds(now, browser_ping_seconds);
            } else {
                return message_in(0, payload).value();
            }
        }
        closed_ = tcp_.ended;
        return closed_ ? std::optional{closed_for(DisconnectReason::TimedOut)} : std::nullopt;
    }

    void send(PeerId /*peer*/, Channel channel, ByteView bytes) override {
        write(binary, frame_of(channel, bytes));
    }
    void flush() override {}
    void close(PeerId /*peer*/, DisconnectReason cause) override { say_goodbye(cause); }
    [[nodiscard]] LinkStats stats(PeerId /*peer*/) const override { return stats_; }
    [[nodiscard]] std::uint64_t dropped() const override { return 0; }

private:
    static constexpr std::uint8_t binary = 0x82, goodbye = 0x88, ping = 0x89, pong = 0x8A;
    static constexpr std::size_t long_form = 126;

    void say_goodbye(DisconnectReason cause) {
        const unsigned code = first_close_code + static_cast<unsigned>(cause);
        if (!std::exchange(closed_, true))
            write(goodbye, Bytes{static_cast<std::uint8_t>(code >> 8), static_cast<std::uint8_t>(code)});
    }

    // With a mask of zeros.
    void write(std::uint8_t opcode, ByteView payload) {
        std::string frame{static_cast<char>(opcode),
                          static_cast<char>(0x80 | std::min(payload.size(), long_form))};
        if (payload.size() >= long_form)
            frame += {static_cast<char>(payload.size() >> 8), static_cast<char>(payload.size())};
        frame.append(4, '\0').append(payload.begin(), payload.end());
        stats_.bytes_out += frame.size();
        tcp_.send(frame);
    }

    std::optional<std::pair<std::uint8_t, Bytes>> take_frame() {
        std::string& input = tcp_.input;
        if (input.size() < 2) return std::nullopt;
        const auto byte = [&](std::size_t at) { return std::size_t{static_cast<std::uint8_t>(input[at])}; };
        const std::size_t header = byte(1) == long_form ? 4 : 2;
        if (input.size() < header) return std::nullopt;
        const std::size_t size = header + (header == 4 ? byte(2) << 8 | byte(3) : byte(1));
        if (input.size() < size) return std::nullopt;
        std::pair frame{static_cast<std::uint8_t>(input[0]),
                        Bytes(input.data() + header, input.data() + size)};
        input.erase(0, size);
        stats_.bytes_in += size;
        return frame;
    }

    TcpClient tcp_;
    LinkStats stats_;
    std::optional<Time> pinged_;
    Time next_ping_;
    bool opened_ = false;
    bool closed_ = false;
};

}  // namespace

std::unique_ptr<Transport> dial_webrtc(Endpoint server) {
    return std::make_unique<WebRtcDialer>(server);
}

std::unique_ptr<Transport> dial_websocket(Endpoint server, const std::string& headers) {
    return std::make_unique<WebSocketDialer>(server, headers);
}

}  // namespace bankshot
