#include "common/wire/negotiation.hpp"

#include "common/game/rules.hpp"

namespace bankshot {

Features own_features() {
    // A test holds the two counts to proto/control.proto.
    return {.revision = simulation_revision,
            .capabilities = 0,
            .match_settings_fields = 14,
            .room_options_fields = 5};
}

Negotiated negotiate(std::uint32_t protocol, const Features& own, Features peer) {
    peer.capabilities &= own.capabilities;
    return {protocol, peer};
}

}  // namespace bankshot
