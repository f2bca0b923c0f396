#pragma once

#include <memory>
#include <vector>

#include "common/net/transport.hpp"

namespace bankshot {

// Several transports as one, so that their peers can share a room.
class TransportSet final : public Transport {
public:
    // The last to be added goes first, since it may send through an earlier one's socket.
    ~TransportSet() override;

    void add(TransportKind kind, std::unique_ptr<Transport> transport);

    // Empties each in turn, in the order of their adding.
    std::optional<TransportEvent> poll(Time now) override;
    void send(PeerId peer, Channel channel, ByteView bytes) override;
    void flush() override;
    void close(PeerId peer, DisconnectReason cause) override;
    [[nodiscard]] LinkStats stats(PeerId peer) const override;
    [[nodiscard]] std::uint64_t dropped() const override;

private:
    struct Part {
        TransportKind kind;
        std::unique_ptr<Transport> transport;
    };

    // A PeerId is the part's own, and then the part's index.
    static constexpr std::size_t max_parts = 4;

    std::vector<Part> parts_;
    std::size_t polled_ = 0;
};

}  // namespace bankshot
