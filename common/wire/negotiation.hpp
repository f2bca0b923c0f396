#pragma once

#include <cstdint>

// What the two ends of a connection tell each other about themselves in their hellos, so that each sends
// only what the other can read. Release 1 tells nothing but its protocol version, so every default here
// describes release 1.
namespace bankshot {

// Raised only when old peers would misread something: added fields and messages need no new version.
// A server goes on speaking every released version.
inline constexpr std::uint32_t protocol_version = 1;
inline constexpr std::uint32_t oldest_protocol_version = 1;

// A form of message that is used only when both ends have it. These values travel on the wire: never change
// or reuse one.
enum class Capability : std::uint8_t {
    SteppedSnapshots,  // snapshots coded against step(), bots' coming inputs, and pings without the frame
                       // time
    Organiser,         // people's keys, kits, shirt numbers, and the owner's moves, holds and hand-overs
    League,            // the season's table and the cup
};

struct Features {
    std::uint32_t revision = 1;      // of the simulation
    std::uint64_t capabilities = 0;  // a bit for each Capability
    // The highest field numbers that it knows in these two messages, which an owner sends back whole.
    std::uint32_t match_settings_fields = 10;
    std::uint32_t room_options_fields = 5;

    [[nodiscard]] bool has(Capability capability) const {
        return (capabilities >> static_cast<unsigned>(capability) & 1) != 0;
    }

    bool operator==(const Features&) const = default;
};

[[nodiscard]] Features own_features();

// The outcome of one handshake, as one end sees it.
struct Negotiated {
    std::uint32_t protocol = oldest_protocol_version;  // the newest that both speak
    Features peer;                                     // with only the capabilities that both have

    bool operator==(const Negotiated&) const = default;
};

[[nodiscard]] Negotiated negotiate(std::uint32_t protocol, const Features& own, Features peer);

}  // namespace bankshot
