#include "server/room/outbox.hpp"

#include <cassert>
#include <utility>

namespace bankshot {

void Outbox::send(PeerId peer, Channel channel, ByteView bytes) {
    assert(bytes.size() <= max_message_bytes);
    envelopes_.push_back({peer, channel, bytes.size()});
    contents_.insert(contents_.end(), bytes.begin(), bytes.end());
}

std::vector<Ejected> Outbox::deliver(Transport& transport) {
    ByteView rest = contents_;
    for (const auto& [peer, channel, size] : envelopes_) {
        transport.send(peer, channel, rest.first(size));
        rest = rest.subspan(size);
    }
    envelopes_.clear();
    contents_.clear();
    return std::exchange(ejected_, {});
}

}  // namespace bankshot
