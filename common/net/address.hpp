#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace bankshot {

inline constexpr std::uint16_t default_port = 27183;
inline constexpr std::uint16_t default_stun_port = 3478;

struct Address {
    std::string host;
    std::uint16_t port = default_port;
    std::string room;          // empty: the server's default room
    std::string server_key;    // the fingerprint that the server must have; empty: any
    std::string proxy_origin;  // such as https://rink.example, unless the page is at http://host:port

    bool operator==(const Address&) const = default;
};

// An address with what only a web link says about it.
struct ParsedLink {
    Address address;
    bool gives_port = false;  // for UDP
};

// Reads these as people paste them, and as chats and browsers hand them over:
//
//   host[:port][/room]
//   bankshot://host:port/room#server-key
//   http://host:port/room#server-key
//   https://host/room?udp=port#server-key    behind a proxy, whose own port says nothing about the game's
//
// Throws std::invalid_argument with a sentence for the user.
[[nodiscard]] ParsedLink parse_link(std::string_view text);
[[nodiscard]] Address parse_address(std::string_view text);

// Reads HOST or HOST:PORT, where some other program listens. None if the text is anything else.
[[nodiscard]] std::optional<Address> parse_host_and_port(std::string_view text, std::uint16_t usual_port);

// The first is for the desktop game alone, and the second opens in a browser too. Behind a proxy they are the
// same, because the game may need the proxy to introduce it.
[[nodiscard]] std::string to_invite(const Address& address);
[[nodiscard]] std::string to_link(const Address& address);

// Such as http://rink.example:27183.
[[nodiscard]] std::string origin_of(const Address& address);

// A percent sign without two hexadecimal digits stays as it is.
[[nodiscard]] std::string percent_decoded(std::string_view text);

// Sentences for the user about an address that leads nowhere.
[[nodiscard]] std::string unknown_host(const Address& address);
[[nodiscard]] std::string no_answer(const Address& address, std::error_code send_error = {});

}  // namespace bankshot
