#include "common/wire/negotiation.hpp"

#include "common/game/rules.hpp"

namespace bankshot {

Features own_features() {
    const auto bit = [](Capability capability) {
        return std::uint64_t{1} << static_cast<unsigned>(capability);
    };
    // A test holds the two counts to proto/control.proto.
    return {.revision = simulation_revision,
            .capabilities =
                bit(Capability::SteppedSnapshots) | bit(Capability::Organiser) | bit(Capability::League),
            .match_settings_fields = 14,
            .room_options_fields = 7};
}

Negotiated negotiate(std::uint32_t protocol, const Features& own, Features peer) {
    peer.capabilities &= own.capabilities;
    return {protocol, peer};
}

}  // namespace bankshot
