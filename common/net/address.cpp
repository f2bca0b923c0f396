#include "common/net/address.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include <fmt/format.h>

#include "common/net/identity.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr std::string_view scheme = "bankshot://";
constexpr std::size_t max_host_bytes = 253;  // as in DNS, and it leaves room for the rest of an invite
constexpr TextLimit address_limit{400, 500};

// Removes the separator and all after it from the text, and returns what came after.
std::string_view cut_off(std::string_view& text, char separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) return {};
    const std::string_view tail = text.substr(at + 1);
    text = text.substr(0, at);
    return tail;
}

std::string_view trimmed(std::string_view text, std::string_view unwanted = " ") {
    text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::uint16_t parse_port(std::string_view text) {
    std::uint16_t port = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), port);
    if (error != std::errc{} || end != text.data() + text.size() || port == 0) {
        throw std::invalid_argument{
            fmt::format("The port must be a number from 1 to 65535, not '{}'.", text)};
    }
    return port;
}

bool has_only(std::string_view text, std::string_view allowed) {
    return text.find_first_not_of(allowed) == std::string_view::npos;
}

}  // namespace

Address parse_address(std::string_view text) {
    auto clean = clean_text(text, address_limit);
    if (!clean) throw std::invalid_argument{"That is not an address: it is too long, or is not text."};
    for (char& letter : *clean)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;

    // Chat programs and shells wrap an address in these.
    std::string_view rest = trimmed(*clean, " <>\"'`");
    if (rest.starts_with(scheme)) rest.remove_prefix(scheme.size());
    if (rest.find("://") != std::string_view::npos) {
        throw std::invalid_argument{
            fmt::format("'{}' is not a Bankshot address: an invite starts with {}", rest, scheme)};
    }

    Address address;
    address.server_key = trimmed(cut_off(rest, '#'));
    const std::string_view room = trimmed(cut_off(rest, '/'), " /");
    if (rest.starts_with('[') || std::ranges::count(rest, ':') > 1) {
        throw std::invalid_argument{"That is an IPv6 address, and Bankshot works over IPv4 only."};
    }
    if (const auto port = trimmed(cut_off(rest, ':')); !port.empty()) address.port = parse_port(port);
    address.host = trimmed(rest);

    if (address.host.empty()) throw std::invalid_argument{"The address has no host name or IP."};
    if (address.host.size() > max_host_bytes)
        throw std::invalid_argument{fmt::format("A host name has at most {} characters.", max_host_bytes)};
    if (!has_only(address.host, "abcdefghijklmnopqrstuvwxyz0123456789.-_")) {
        throw std::invalid_argument{fmt::format("'{}' is not a host name or an IP address.", address.host)};
    }
    if (!clean_text(room, name_limit)) {
        throw std::invalid_argument{
            fmt::format("A room's name has at most {} characters.", name_limit.characters)};
    }
    address.room = room_name(room);
    if (!address.server_key.empty() && !is_fingerprint(address.server_key)) {
        throw std::invalid_argument{"The server key after # is damaged or cut short: copy the whole invite."};
    }
    return address;
}

std::string to_invite(const Address& address) {
    return fmt::format("{}{}:{}/{}{}{}", scheme, address.host, address.port, address.room,
                       address.server_key.empty() ? "" : "#", address.server_key);
}

std::string unknown_host(const Address& address) {
    return fmt::format("Unknown host: no IPv4 address was found for '{}'.", address.host);
}

std::string no_answer(const Address& address, std::error_code send_error) {
    if (send_error) {
        return fmt::format(
            "Cannot send to {}: {}. Is this computer on the network or VPN, and may the game use it?",
            address.host, send_error.message());
    }
    return fmt::format("No answer from {} on UDP port {}. Is the server running, and is that port open?",
                       address.host, address.port);
}

}  // namespace bankshot
