#pragma once

#include <string>
#include <vector>

#include "common/net/transport.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

// A connection that the room has done with, and that its host must close.
struct Ejected {
    PeerId peer = 0;
    DisconnectReason cause = DisconnectReason::Kicked;
    std::string reason;
};

// The one way out of a room. Its parts put messages here, and its host takes them to the network.
class Outbox {
public:
    void send(PeerId peer, Channel channel, ByteView bytes);
    void tell(PeerId peer, const ServerMessage& message) { send(peer, Channel::Control, encode(message)); }
    void eject(Ejected ejected) { ejected_.push_back(std::move(ejected)); }

    [[nodiscard]] bool ejects_anyone() const { return !ejected_.empty(); }

    // Sends every message in order, and returns the connections that are to be closed after them.
    [[nodiscard]] std::vector<Ejected> deliver(Transport& transport);

private:
    struct Envelope {
        PeerId peer;
        Channel channel;
        std::size_t size;
    };

    std::vector<Envelope> envelopes_;
    Bytes contents_;  // end to end, so that a tick's snapshots cost no allocation
    std::vector<Ejected> ejected_;
};

}  // namespace bankshot
