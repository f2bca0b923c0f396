#include "common/net/memory_link.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "common/net/endpoint.hpp"

namespace bankshot {
namespace {

constexpr std::size_t header_bytes = udp_header_bytes + 10;  // and ENet's
constexpr double queue_seconds = 0.5;
constexpr double give_up_seconds = 5;
constexpr int max_resends = 30;

using Inbox = std::multimap<Time, TransportEvent>;

struct Direction {
    Time control_clear;  // a control message never overtakes another
    Time wire_clear;
    std::uint64_t bytes = 0;
    bool closed = false;
    bool control_stuck = false;  // behind a message that cannot get through
};

struct Connection {
    std::shared_ptr<const MemoryPath> path;
    Inbox client_inbox;
    Direction up;
    Direction down;
    bool client_gone = false;
};

}  // namespace

struct MemoryLink::Network {
    Dice dice;
    Time now;
    Inbox server_inbox;
    std::map<PeerId, Connection> connections;
    PeerId next_peer = 0;

    // Each loss costs a round trip, as a resend would.
    void post_reliably(PeerId peer, bool down, TransportEvent event) {
        Connection& connection = connections.at(peer);
        if (connection.path->cut || (down ? connection.down.control_stuck : connection.path->up_cut)) return;
        const Faults& faults = connection.path->faults;
        double seconds = 0;
        std::optional<double> transit;
        for (int sent = 0; sent < max_resends && !(transit = draw_transit(faults, dice)); ++sent) {
            seconds += (faults.lag_ms + 2 * faults.jitter_ms + 20) / 1000;
        }
        Time& clear = (down ? connection.down : connection.up).control_clear;
        clear = std::max(clear, after_seconds(now, seconds + transit.value_or(0)));
        (down ? connection.client_inbox : server_inbox).emplace(clear, std::move(event));
    }

    void post(bool down, const Received& message) {
        Connection& connection = connections.at(message.peer);
        Direction& direction = down ? connection.down : connection.up;
        if (direction.closed || connection.path->cut || (!down && connection.path->up_cut)) return;
        const std::size_t size = message.bytes.size() + header_bytes;
        if (down && size > connection.path->mtu) {
            direction.control_stuck = direction.control_stuck || message.channel == Channel::Control;
            return;
        }
        direction.bytes += size;
        if (message.channel == Channel::Control) return post_reliably(message.peer, down, message);

        direction.wire_clear = std::max(direction.wire_clear, now);
        if (const double rate = connection.path->down_bytes_per_s; down && rate > 0) {
            if (seconds_between(now, direction.wire_clear) > queue_seconds) return;
            direction.wire_clear = after_seconds(direction.wire_clear, static_cast<double>(size) / rate);
        }
        if (MemoryUplink* uplink = connection.path->uplink.get(); uplink != nullptr && !down) {
            if (seconds_between(now, uplink->clear_at) > uplink->queue_seconds) return;
            uplink->clear_at = after_seconds(std::max(uplink->clear_at, now),
                                             static_cast<double>(size) / uplink->bytes_per_s);
            direction.wire_clear = uplink->clear_at;
        }
        for (const double seconds : draw_arrivals(connection.path->faults, dice)) {
            (down ? connection.client_inbox : server_inbox)
                .emplace(after_seconds(direction.wire_clear, seconds), message);
        }
    }
};

namespace {

// The server's end if it has no `own` connection.
class MemoryEnd final : public Transport {
public:
    MemoryEnd(std::shared_ptr<MemoryLink::Network> network, std::optional<PeerId> own)
        : network_{std::move(network)}, own_{own} {}

    ~MemoryEnd() override {
        if (!own_) return;
        close(*own_, DisconnectReason::Left);
        network_->connections.at(*own_).client_gone = true;
    }

    std::optional<TransportEvent> poll(Time /*now*/) override {
        Inbox& inbox = own_ ? network_->connections.at(*own_).client_inbox : network_->server_inbox;
        while (!inbox.empty() && inbox.begin()->first <= network_->now) {
            TransportEvent event = std::move(inbox.extract(inbox.begin()).mapped());
            const PeerId peer = std::visit([](const auto& kind) { return kind.peer; }, event);
            if (!network_->connections.contains(peer)) continue;
            Direction& back = outgoing(peer);
            if (back.closed) continue;
            back.closed = std::holds_alternative<Closed>(event);
            return event;
        }
        return std::nullopt;
    }

    void send(PeerId peer, Channel channel, ByteView bytes) override {
        network_->post(!own_, {peer, channel, {bytes.begin(), bytes.end()}});
    }

    void flush() override {}

    void close(PeerId peer, DisconnectReason cause) override {
        if (std::exchange(outgoing(peer).closed, true)) return;
        network_->post_reliably(peer, !own_, Closed{peer, explain(cause), cause});
    }

    [[nodiscard]] LinkStats stats(PeerId peer) const override {
        const Connection& connection = network_->connections.at(peer);
        return {.round_trip_s = (connection.path->faults.lag_ms + connection.path->reported_extra_ms) / 1000,
                .bytes_in = (own_ ? connection.down : connection.up).bytes,
                .bytes_out = (own_ ? connection.up : connection.down).bytes};
    }

    [[nodiscard]] std::uint64_t dropped() const override { return 0; }

private:
    Direction& outgoing(PeerId peer) {
        Connection& connection = network_->connections.at(peer);
        return own_ ? connection.up : connection.down;
    }

    std::shared_ptr<MemoryLink::Network> network_;
    std::optional<PeerId> own_;
};

}  // namespace

MemoryLink::MemoryLink(std::uint32_t seed)
    : network_{std::make_shared<Network>(Network{.dice = {seed, 0, 0}})} {}

std::unique_ptr<Transport> MemoryLink::listen() {
    return std::make_unique<MemoryEnd>(network_, std::nullopt);
}

std::unique_ptr<Transport> MemoryLink::dial(std::shared_ptr<const MemoryPath> path, std::string address) {
    std::erase_if(network_->connections,
                  [](const auto& entry) { return entry.second.client_gone && entry.second.down.closed; });
    const PeerId peer = network_->next_peer++;
    network_->connections[peer].path = std::move(path);
    if (Connection& connection = network_->connections[peer]; connection.path->cut) {
        connection.client_inbox.emplace(after_seconds(network_->now, give_up_seconds),
                                        Closed{peer, "No answer."});
        connection.down.closed = true;
    }
    network_->post_reliably(peer, false, Opened{peer, std::move(address)});
    network_->post_reliably(peer, true, Opened{peer, "server"});
    return std::make_unique<MemoryEnd>(network_, peer);
}

void MemoryLink::set_time(Time now) {
    network_->now = now;
}

}  // namespace bankshot
