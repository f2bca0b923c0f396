#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "common/wire/bytes.hpp"

namespace bankshot {

// A decoder, with whatever trusts its results behind it.
struct FuzzTarget {
    std::string_view name;
    void (*run)(ByteView input);    // throws std::logic_error when a promise is broken
    std::vector<Bytes> (*seeds)();  // honest inputs, made by today's encoders
};

namespace fuzz {

[[nodiscard]] FuzzTarget address_target();
[[nodiscard]] FuzzTarget discovery_target();
[[nodiscard]] FuzzTarget handshake_target();
[[nodiscard]] FuzzTarget http_target();
[[nodiscard]] FuzzTarget webrtc_target();
[[nodiscard]] FuzzTarget nat_target();
[[nodiscard]] FuzzTarget to_server_target();
[[nodiscard]] FuzzTarget to_client_target();
[[nodiscard]] FuzzTarget snapshot_target();
[[nodiscard]] FuzzTarget replay_target();
[[nodiscard]] FuzzTarget saved_room_target();
[[nodiscard]] FuzzTarget league_pages_target();

}  // namespace fuzz

[[nodiscard]] inline std::span<const FuzzTarget> fuzz_targets() {
    static const std::array targets{
        fuzz::address_target(),   fuzz::discovery_target(),  fuzz::handshake_target(),
        fuzz::http_target(),      fuzz::webrtc_target(),     fuzz::nat_target(),
        fuzz::to_server_target(), fuzz::to_client_target(),  fuzz::snapshot_target(),
        fuzz::replay_target(),    fuzz::saved_room_target(), fuzz::league_pages_target()};
    return targets;
}

}  // namespace bankshot
