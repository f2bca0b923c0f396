#include "tests/browser_links/data_channel_client.hpp"

#include <utility>

#include "common/net/webrtc/stun.hpp"

namespace bankshot {
namespace {

const DtlsContext& client_context() {
    static const DtlsContext context;
    return context;
}

}  // namespace

Bytes binding_request_for(const IceCredentials& credentials) {
    const std::string username = credentials.ufrag + ":abc";
    Bytes request{0, 1, 0, 0, 0x21, 0x12, 0xA4, 0x42, 1, 2, 3, 4,
                  5, 6, 7, 8, 9,    10,   11,   12,   0, 6, 0, static_cast<std::uint8_t>(username.size())};
    for (const char letter : username) request.push_back(static_cast<std::uint8_t>(letter));
    sign_stun(request, credentials.password);
    return request;
}

DataChannelClient::DataChannelClient(const IceCredentials& credentials, const SendBytes& send_datagram)
    : binding_request_{binding_request_for(credentials)},
      send_datagram_{send_datagram},
      dtls_{client_context(), send_datagram} {}

DataChannelClient::~DataChannelClient() {
    const auto lock = lock_sctp();
    sctp_.reset();
}

void DataChannelClient::receive(ByteView datagram, Time now) {
    const auto lock = lock_sctp();
    if (!is_dtls(datagram)) {
        if (!std::exchange(answered_, true)) dtls_.connect();
        return;
    }
    dtls_.receive(datagram, [&](ByteView packet) {
        if (sctp_)
            sctp_->receive(packet, now,
                           [this](ByteView frame) { frames.emplace_back(frame.begin(), frame.end()); });
    });
    if (sctp_ || !dtls_.established()) return;
    sctp_.emplace([this](ByteView packet) {
        sctp_header_.assign(packet.begin(), packet.begin() + 12);
        dtls_.send(packet);
    });
}

void DataChannelClient::run_timers(Time now) {
    const auto lock = lock_sctp();
    run_sctp_timers();
    if (sctp_ && now >= next_consent_) {
        // As Chromium does on a link that is up.
        constexpr double consent_seconds = 2.5;
        if (std::exchange(next_consent_, after_seconds(now, consent_seconds)) != Time{})
            send_datagram_(binding_request_);
    }
    if (now < next_resend_) return;
    next_resend_ = after_seconds(now, sctp_ ? 1 : 0.1);
    if (sctp_) {
        sctp_->measure_round_trip(now);
    } else if (answered_) {
        dtls_.shake_hands();
    } else {
        send_datagram_(binding_request_);
    }
}

void DataChannelClient::send(ByteView frame, bool reliable) {
    const auto lock = lock_sctp();
    sctp_->send(frame, reliable);
}

void DataChannelClient::send_chunks(ByteView chunks) {
    const auto lock = lock_sctp();
    Bytes packet = sctp_header_;
    packet.insert(packet.end(), chunks.begin(), chunks.end());
    dtls_.send(packet);
}

}  // namespace bankshot
