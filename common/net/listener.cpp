#include "common/net/listener.hpp"

#include <stdexcept>

#include <sodium.h>

#include "common/net/secrets.hpp"
#include "common/wire/handshake.hpp"

namespace bankshot {
namespace {

// A cookie is good in the span of this length that it was made in, and in the next.
constexpr std::chrono::seconds cookie_span{15};

constexpr Rate all_statuses{.per_second = 1000, .burst = 1000};

Rate one_each_second(std::size_t connections) {
    const auto count = static_cast<double>(connections);
    return {.per_second = count, .burst = 2 * count};
}

}  // namespace

Listener::Listener(const std::string& ip, std::uint16_t port, std::size_t slots,
                   std::size_t slots_per_address)
    : EnetTransport{slots, slots_per_address},
      cookie_key_{random_array<decltype(cookie_key_)>()},
      reply_{.instance = random_array<std::array<std::uint64_t, 1>>()[0]},
      statuses_by_address_{one_each_second(slots_per_address)} {
    const auto endpoint = parse_endpoint(ip, port);
    if (!endpoint) throw std::runtime_error{"Cannot listen on '" + ip + "': it is not an IPv4 address."};
    local_ = bind_socket(socket(), *endpoint);
}

bool Listener::answer_knock(Endpoint from, ByteView datagram, Time now) {
    const auto knock = decode_knock(datagram);
    if (!knock) return false;
    Bytes reply;
    if (std::holds_alternative<CookieRequest>(*knock)) reply = encode(Cookie{cookie_for(from, now)});
    if (const auto* request = std::get_if<StatusRequest>(&*knock)) {
        // A flood from outside must not fail the health check.
        if (!statuses_by_address_.take(from.ip, now) ||
            !(from.is_loopback() || statuses_.take(all_statuses, now)))
            return false;
        reply_.echo = request->echo;
        reply = encode(reply_, datagram.size());
    }
    // The sender's address may be forged, so the reply must not amplify.
    if (reply.empty() || reply.size() > datagram.size()) return false;
    send_datagram(socket(), from, reply);
    return true;
}

bool Listener::admit_connect(Endpoint from, std::uint32_t cookie, Time now) {
    return cookie == cookie_for(from, now) || cookie == cookie_for(from, now - cookie_span);
}

std::uint32_t Listener::cookie_for(Endpoint from, Time now) const {
    const std::array<std::int64_t, 3> bound_to{from.ip, from.port, now.time_since_epoch() / cookie_span};
    std::array<std::uint32_t, crypto_shorthash_BYTES / 4> hash{};
    crypto_shorthash(reinterpret_cast<std::uint8_t*>(hash.data()),
                     reinterpret_cast<const std::uint8_t*>(bound_to.data()), sizeof bound_to,
                     cookie_key_.data());
    return hash[0];
}

}  // namespace bankshot
