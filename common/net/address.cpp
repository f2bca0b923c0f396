#include "common/net/address.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "common/net/identity.hpp"
#include "common/os/ip.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr std::string_view scheme = "bankshot://";
constexpr std::size_t max_host_bytes = 253;  // as in DNS, and it leaves room for the rest of an invite
constexpr TextLimit address_limit{2000, 2000};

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
    if (const auto port = parse_whole<std::uint16_t>(text); port && *port != 0) return *port;
    throw std::invalid_argument{fmt::format("The port must be a number from 1 to 65535, not '{}'.", text)};
}

bool has_only(std::string_view text, std::string_view allowed) {
    return text.find_first_not_of(allowed) == std::string_view::npos;
}

// Takes off what a sentence, a chat program or a shell has put around it.
std::string_view unwrapped(std::string_view text) {
    constexpr std::array<std::string_view, 30> marks{" ", "<", ">",  "\"", "'",  "`",  "(",  ")",  "*",  "|",
                                                     ".", ",", ";",  "!",  "?",  "“",  "”",  "„",  "‘",  "’",
                                                     "«", "»", "（", "）", "「", "」", "。", "，", "！", "…"};
    for (std::size_t size = 0; std::exchange(size, text.size()) != text.size();) {
        for (const std::string_view mark : marks) {
            if (text.starts_with(mark)) text.remove_prefix(mark.size());
            if (text.ends_with(mark)) text.remove_suffix(mark.size());
        }
    }
    return text;
}

// Removes the scheme from the text, with any words before it. Empty if there is none.
std::string_view take_scheme(std::string_view& text) {
    // In [label](link) the label may be the link cut short.
    const std::size_t markdown = text.find("](");
    if (markdown != std::string_view::npos) text = unwrapped(text.substr(markdown + 2));
    const std::size_t at = text.find("://");
    if (at == std::string_view::npos) return {};
    for (const std::string_view known : {"bankshot", "http", "https"}) {
        if (!text.substr(0, at).ends_with(known)) continue;
        text.remove_prefix(at + 3);
        text = unwrapped(
            text.substr(0, text.find_first_of("|>]", text.starts_with('[') ? text.find(']') + 1 : 0)));
        return known;
    }
    throw std::invalid_argument{fmt::format(
        "'{}' is not a Bankshot address: an invite starts with http://, https:// or {}", text, scheme)};
}

std::string_view parameter_in(std::string_view query, std::string_view start) {
    while (!query.empty()) {
        const std::string_view rest = cut_off(query, '&');
        if (query.starts_with(start)) return query.substr(start.size());
        query = rest;
    }
    return {};
}

std::string checked_host(std::string_view host) {
    if (host.empty()) throw std::invalid_argument{"The address has no host name or IP."};
    if (host.size() > max_host_bytes)
        throw std::invalid_argument{fmt::format("A host name has at most {} characters.", max_host_bytes)};
    const bool ipv6 =
        host.starts_with('[') && host.ends_with(']') && parse_ipv6(std::string{trimmed(host, "[]")});
    if (!ipv6 && !has_only(host, "abcdefghijklmnopqrstuvwxyz0123456789.-_"))
        throw std::invalid_argument{fmt::format("'{}' is not a host name or an IP address.", host)};
    return std::string{host};
}

std::string checked_room(std::string_view path) {
    const auto room = clean_text(unwrapped(percent_decoded(trimmed(path, " /"))), name_limit);
    if (!room) {
        throw std::invalid_argument{fmt::format("A room's name has at most {} characters, and is UTF-8 text.",
                                                name_limit.characters)};
    }
    return room_name(*room);
}

// The sentence may go on after it.
std::string checked_key(std::string_view fragment) {
    const std::string_view key =
        fragment.substr(0, fragment.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789"));
    if (!fragment.empty() && !is_fingerprint(key))
        throw std::invalid_argument{"The server key after # is damaged or cut short: copy the whole invite."};
    return std::string{key};
}

}  // namespace

ParsedLink parse_link(std::string_view text) {
    auto clean = clean_text(text, address_limit);
    if (!clean) throw std::invalid_argument{"That is not an address: it is too long, or is not text."};
    for (char& letter : *clean)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    // Some mail programs encode the # too.
    if (const std::size_t mark = clean->rfind("%23");
        mark != std::string::npos && clean->find('#') == std::string::npos &&
        is_fingerprint(std::string_view{*clean}.substr(mark + 3, fingerprint_digits)))
        clean->replace(mark, 3, "#");

    std::string_view rest = unwrapped(*clean);
    const std::string_view given_scheme = take_scheme(rest);
    const std::string_view fragment = trimmed(cut_off(rest, '#'));
    // A typed room's name may have a question mark.
    const std::string_view udp_port = given_scheme.empty() ? "" : parameter_in(cut_off(rest, '?'), "udp=");
    const std::string_view path = cut_off(rest, '/');
    const std::string_view authority = trimmed(rest);

    const std::size_t bracket = authority.starts_with('[') ? authority.find(']') : std::string_view::npos;
    if (bracket == std::string_view::npos ? std::count(rest.begin(), rest.end(), ':') > 1
                                          : given_scheme.empty())
        throw std::invalid_argument{"That is an IPv6 address, which only a browser can join."};
    const std::size_t colon = authority.find(':', bracket == std::string_view::npos ? 0 : bracket);
    std::string_view port = colon == std::string_view::npos ? "" : trimmed(authority.substr(colon + 1));

    ParsedLink link;
    if (!port.empty()) link.address.port = parse_port(port);
    link.address.host = checked_host(trimmed(authority.substr(0, colon)));
    link.address.room = checked_room(path);
    link.address.server_key = checked_key(fragment);
    if (given_scheme == "https" || (given_scheme == "http" && (port.empty() || !udp_port.empty()))) {
        link.address.proxy_origin =
            fmt::format("{}://{}{}{}", given_scheme, link.address.host, port.empty() ? "" : ":", port);
        port = udp_port;
        link.address.port = port.empty() ? default_port : parse_port(port);
    }
    link.gives_port = !port.empty();
    return link;
}

Address parse_address(std::string_view text) {
    return parse_link(text).address;
}

std::optional<Address> parse_host_and_port(std::string_view text, std::uint16_t usual_port) {
    if (text.find_first_of("/#") != std::string_view::npos) return std::nullopt;
    try {
        const ParsedLink link = parse_link(text);
        return Address{link.address.host, link.gives_port ? link.address.port : usual_port};
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        const auto byte = text.size() >= 3 && text[0] == '%'
                              ? parse_whole<std::uint8_t>(text.substr(1, 2), 16)
                              : std::nullopt;
        decoded += byte ? static_cast<char>(*byte) : text[0];
        text.remove_prefix(byte ? 3 : 1);
    }
    return decoded;
}

std::string origin_of(const Address& address) {
    return fmt::format("http://{}:{}", address.host, address.port);
}

std::string to_link(const Address& address) {
    const std::string& proxy_origin = address.proxy_origin;
    std::string link = fmt::format("{}/", proxy_origin.empty() ? origin_of(address) : proxy_origin);
    // Chats end a link at the first letter that they do not expect.
    for (const char letter : address.room) {
        const auto byte = static_cast<unsigned char>(letter);
        link += byte < 0x80 ? std::string{letter} : fmt::format("%{:02X}", byte);
    }
    // A browser's address bar drops :80, and the port of a plain-http proxy would pass for the game's.
    const bool other_port = proxy_origin.starts_with("http:") && proxy_origin.find_last_of(":]") > 4 &&
                            !proxy_origin.ends_with(']');
    if (proxy_origin.empty() ? address.port == 80 : address.port != default_port || other_port)
        link += fmt::format("?udp={}", address.port);
    return address.server_key.empty() ? link : link + "#" + address.server_key;
}

std::string to_invite(const Address& address) {
    if (!address.proxy_origin.empty()) return to_link(address);
    return fmt::format("{}{}:{}/{}{}{}", scheme, address.host, address.port, address.room,
                       address.server_key.empty() ? "" : "#", address.server_key);
}

std::string unknown_host(const Address& address) {
    if (address.host.starts_with('['))
        return "That is an IPv6 address, which only a browser can join. Open the link there, or ask for an "
               "IPv4 one.";
    return fmt::format("Unknown host: no IPv4 address was found for '{}'.", address.host);
}

std::string no_answer(const Address& address, std::error_code send_error) {
    if (send_error) {
        return fmt::format(
            "Cannot send to {}: {}. Is this computer on the network or VPN, and may the game use it?",
            address.host, send_error.message());
    }
    if (!address.proxy_origin.empty()) {
        return fmt::format(
            "No answer from {} over UDP, which the desktop game needs. Open the link in a browser, which can "
            "play without it. If that fails too, ask the host for the link again.",
            address.host);
    }
    return fmt::format(
        "No answer from {} on UDP port {}. Is the server running, and is that port open? "
        "If its link opens in a browser, you can play there.",
        address.host, address.port);
}

}  // namespace bankshot
