// The client's end of a WebRTC or WebSocket connection. page/link.js opens it and moves the bytes.
//
// A browser tells a page late or never that a connection has died, and a data channel can stall while it
// still counts as open. So we ping once a second, the same way that inputs go. Pings that stay
// unanswered end the link, and the session then dials a new one. The answers also give the round trip.
#include <array>
#include <utility>

#include <fmt/format.h>

#include "client/platform/browser/browser.hpp"
#include "common/net/browser_frames.hpp"

namespace bankshot {
namespace {

// As in TCP: one late answer moves the estimate an eighth of the way.
constexpr double round_trip_gain = 0.125;
// Over two seconds of inputs. Anything sent behind that would arrive too late to be of use.
constexpr int max_queued_bytes = 8192;

struct Carrier {
    TransportKind kind;
    // A data channel that is 3 s behind does not catch up. TCP does, and is given as long as ENet gives.
    std::uint8_t max_unanswered_pings;
    // Of all the headers around a message, which a page cannot count.
    std::size_t overhead_bytes;
};
constexpr Carrier data_channel{TransportKind::WebRtc, 2, 94};
constexpr Carrier web_socket{TransportKind::WebSocket, 9, 58};

class BrowserLink final : public Transport {
public:
    explicit BrowserLink(JsValue link) : link_{std::move(link)} {}
    ~BrowserLink() override { BrowserLink::close(0, DisconnectReason::Left); }

    std::optional<TransportEvent> poll(Time now) override {
        while (!closed_) {
            const auto event = link_.call<JsValue>("take");
            if (event.isUndefined()) return keep_pinging(now);
            if (auto translated = translate(event)) return translated;
        }
        return std::nullopt;
    }

    void send(PeerId /*peer*/, Channel channel, ByteView bytes) override {
        const bool reliable = channel == Channel::Control;
        if (!reliable && link_["queued"].as<int>() > max_queued_bytes) return;
        transmit(frame_of(channel, bytes), reliable);
    }

    void flush() override {}

    void close(PeerId /*peer*/, DisconnectReason cause) override {
        if (carrier_ == &data_channel) transmit({goodbye_frame, static_cast<std::uint8_t>(cause)}, true);
        if (!std::exchange(closed_, true))
            link_.call<void>("close", first_close_code + static_cast<int>(cause));
    }

    [[nodiscard]] LinkStats stats(PeerId /*peer*/) const override { return stats_; }
    [[nodiscard]] std::uint64_t dropped() const override { return dropped_; }

private:
    std::optional<TransportEvent> translate(const JsValue& event) {
        const auto kind = event["kind"].as<std::string>();
        if (kind == "opened") {
            carrier_ = link_["transport"].as<std::string>() == "webrtc" ? &data_channel : &web_socket;
            return Opened{.transport = carrier_->kind};
        }
        if (kind == "closed") {
            if (const JsValue reason = event["reason"]; carrier_ == nullptr && reason.isString())
                refusal_ = reason.as<std::string>();
            const int cause = event["code"].as<int>() - first_close_code;
            return end(cause < 0 ? DisconnectReason::TimedOut : static_cast<DisconnectReason>(cause));
        }

        Bytes bytes(event["bytes"]["length"].as<std::size_t>());
        JsValue{emscripten::typed_memory_view(bytes.size(), bytes.data())}.call<void>("set", event["bytes"]);
        stats_.bytes_in += bytes.size() + carrier_->overhead_bytes;
        if (auto message = message_in(0, bytes)) return std::move(*message);
        if (bytes.size() == 2 && bytes[0] == goodbye_frame)
            return end(static_cast<DisconnectReason>(bytes[1]));
        if (bytes.size() == 2 && bytes[0] == ping_frame) {
            hear_answer(bytes[1], event["at"].as<double>());
        } else {
            ++dropped_;
        }
        return std::nullopt;
    }

    // Pings are counted, not timed, so that a page that was frozen does not blame the link.
    std::optional<TransportEvent> keep_pinging(Time now) {
        if (carrier_ == nullptr || now < next_ping_) return std::nullopt;
        if (pings_since(answered_) > carrier_->max_unanswered_pings) return end(DisconnectReason::TimedOut);
        next_ping_ = after_seconds(now, browser_ping_seconds);
        sent_at_ms_[++pinged_] = JsValue::global("performance").call<double>("now");
        transmit({ping_frame, pinged_}, false);
        return std::nullopt;
    }

    void hear_answer(std::uint8_t ping, double at_ms) {
        if (pings_since(ping) >= pings_since(answered_)) return;
        answered_ = ping;
        const double gain = stats_.round_trip_s > 0 ? round_trip_gain : 1;
        stats_.round_trip_s += ((at_ms - sent_at_ms_[ping]) / 1000 - stats_.round_trip_s) * gain;
    }

    [[nodiscard]] std::uint8_t pings_since(std::uint8_t ping) const {
        return static_cast<std::uint8_t>(pinged_ - ping);
    }

    void transmit(const Bytes& message, bool reliable) {
        if (closed_ || carrier_ == nullptr) return;
        link_.call<void>("send", emscripten::typed_memory_view(message.size(), message.data()), reliable);
        stats_.bytes_out += message.size() + carrier_->overhead_bytes;
    }

    Closed end(DisconnectReason cause) {
        close(0, cause);
        if (carrier_ != nullptr || cause != DisconnectReason::TimedOut) return {0, explain(cause), cause};
        if (!refusal_.empty()) return {.reason = refusal_};
        return {.reason = fmt::format("No answer from {}. Is the server still running, is its port open, "
                                      "and does any proxy in front of it pass WebSockets on?",
                                      JsValue::global("location")["host"].as<std::string>())};
    }

    JsValue link_;
    const Carrier* carrier_ = nullptr;  // until it opens
    bool closed_ = false;
    std::string refusal_;  // as the server put it
    LinkStats stats_;
    std::uint64_t dropped_ = 0;

    Time next_ping_ = Time::min();
    std::uint8_t pinged_ = 0;
    std::uint8_t answered_ = 0;
    std::array<double, 256> sent_at_ms_{};
};

}  // namespace

std::unique_ptr<Transport> open_link(const JsValue& page) {
    return std::make_unique<BrowserLink>(page.call<JsValue>("connect"));
}

}  // namespace bankshot
