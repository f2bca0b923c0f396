#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>

namespace bankshot {

inline constexpr std::uint16_t default_port = 27183;

struct Address {
    std::string host;
    std::uint16_t port = default_port;
    std::string room;        // empty: the server's default room
    std::string server_key;  // the fingerprint that the server must have; empty: any

    bool operator==(const Address&) const = default;
};

// Reads `host[:port][/room]` or an invite, `bankshot://host:port/room#server-key`, as people paste them.
// Throws std::invalid_argument with a sentence for the user.
[[nodiscard]] Address parse_address(std::string_view text);

[[nodiscard]] std::string to_invite(const Address& address);

// Sentences for the user about an address that leads nowhere.
[[nodiscard]] std::string unknown_host(const Address& address);
[[nodiscard]] std::string no_answer(const Address& address, std::error_code send_error = {});

}  // namespace bankshot
