#pragma once

#include <deque>

#include "common/net/webrtc/ice_credentials.hpp"
#include "common/net/webrtc/sctp.hpp"

namespace bankshot {

[[nodiscard]] Bytes binding_request_for(const IceCredentials& credentials);

// What a browser does with its credentials. It has no socket, and is handed its datagrams.
class DataChannelClient {
public:
    DataChannelClient(const IceCredentials& credentials, const SendBytes& send_datagram);
    DataChannelClient(const DataChannelClient&) = delete;
    DataChannelClient& operator=(const DataChannelClient&) = delete;
    ~DataChannelClient();

    void receive(ByteView datagram, Time now);
    // Sends again what is due.
    void run_timers(Time now);

    [[nodiscard]] bool open() const { return sctp_.has_value(); }
    [[nodiscard]] bool ended() const { return sctp_ && sctp_->ended(); }
    [[nodiscard]] double round_trip_s() const { return sctp_ ? sctp_->round_trip_s() : 0; }

    void send(ByteView frame, bool reliable);
    // Any bytes, as an SCTP packet of this association with its own header before them.
    void send_chunks(ByteView chunks);

    std::deque<Bytes> frames;

private:
    Bytes binding_request_;
    SendBytes send_datagram_;
    DtlsLink dtls_;
    std::optional<SctpAssociation> sctp_;
    Bytes sctp_header_;
    bool answered_ = false;
    Time next_resend_;
    Time next_consent_;
};

}  // namespace bankshot
