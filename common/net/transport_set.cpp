#include "common/net/transport_set.hpp"

#include <cassert>

namespace bankshot {

TransportSet::~TransportSet() {
    while (!parts_.empty()) parts_.pop_back();
}

void TransportSet::add(TransportKind kind, std::unique_ptr<Transport> transport) {
    assert(parts_.size() < max_parts);
    parts_.push_back({kind, std::move(transport)});
}

std::optional<TransportEvent> TransportSet::poll(Time now) {
    for (; polled_ < parts_.size(); ++polled_) {
        auto event = parts_[polled_].transport->poll(now);
        if (!event) continue;
        std::visit([this](auto& kind) { kind.peer = kind.peer * max_parts + polled_; }, *event);
        if (auto* opened = std::get_if<Opened>(&*event)) opened->transport = parts_[polled_].kind;
        return event;
    }
    polled_ = 0;
    return std::nullopt;
}

void TransportSet::send(PeerId peer, Channel channel, ByteView bytes) {
    parts_[peer % max_parts].transport->send(peer / max_parts, channel, bytes);
}

void TransportSet::flush() {
    for (const Part& part : parts_) part.transport->flush();
}

void TransportSet::close(PeerId peer, DisconnectReason cause) {
    parts_[peer % max_parts].transport->close(peer / max_parts, cause);
}

LinkStats TransportSet::stats(PeerId peer) const {
    const Part& own = parts_[peer % max_parts];
    LinkStats stats = own.transport->stats(peer / max_parts);
    for (const Part& part : parts_) {
        if (&part == &own) continue;
        const LinkStats other = part.transport->stats({});
        stats.bytes_in += other.bytes_in;
        stats.bytes_out += other.bytes_out;
    }
    return stats;
}

std::uint64_t TransportSet::dropped() const {
    std::uint64_t sum = 0;
    for (const Part& part : parts_) sum += part.transport->dropped();
    return sum;
}

}  // namespace bankshot
