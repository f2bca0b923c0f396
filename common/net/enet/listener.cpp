#include "common/net/enet/listener.hpp"

#include <stdexcept>

#include <sodium.h>

#include "common/net/secrets.hpp"

namespace bankshot {
namespace {

// A cookie is good in the span of this length that it was made in, and in the next.
constexpr std::chrono::seconds cookie_span{15};

constexpr Rate max_status_rate{.per_second = 1000, .burst = 1000};

// Low, so that even hundreds of addresses leave a newcomer a slot for longer than a slow round trip.
Rate eviction_rate(std::size_t connections) {
    const auto count = static_cast<double>(connections);
    return {.per_second = count / 144, .burst = std::max(count / 4, 2.0)};
}

}  // namespace

Listener::Listener(const std::string& ip, std::uint16_t port, std::size_t slots,
                   std::size_t slots_per_address)
    : EnetTransport{slots + max_unfinished},
      max_finished_{std::min(slots, capacity())},
      max_per_address_{slots_per_address},
      cookie_key_{random_array<decltype(cookie_key_)>()},
      reply_{.instance = random_array<std::array<std::uint64_t, 1>>()[0]},
      connects_by_address_{connect_rate(slots_per_address)},
      evictions_by_address_{AddressBuckets{eviction_rate(slots_per_address)},
                            AddressBuckets{eviction_rate(slots_per_address)}},
      statuses_by_address_{connect_rate(slots_per_address, 1)} {
    const auto endpoint = parse_endpoint(ip, port);
    if (!endpoint) throw std::runtime_error{"Cannot listen on '" + ip + "': it is not an IPv4 address."};
    local_ = bind_socket(socket(), *endpoint);
}

bool Listener::answer_knock(Endpoint from, ByteView datagram, Time now) {
    const auto request = decode_request(datagram);
    if (!request) return false;
    Bytes reply;
    if (request->kind == Knock::Kind::Cookie) {
        // With no limit, which a forger could use up in someone else's name.
        reply = encode(Cookie{request->echo, cookie_for(from, now)});
    } else if (statuses_by_address_.take(from.ip, now) &&
               // A flood from outside must not fail the health check.
               (from.is_loopback() || statuses_.take(max_status_rate, now))) {
        reply_.echo = request->echo;
        reply = encode(reply_, datagram.size());
    }
    // The sender's address may be forged, so the reply must not amplify.
    if (reply.empty() || reply.size() > datagram.size()) return false;
    send_datagram(socket(), from, reply);
    return true;
}

bool Listener::admit_connect(Endpoint from, ConnectCommand connect, Time now) {
    if (connect.cookie != cookie_for(from, now) && connect.cookie != cookie_for(from, now - cookie_span))
        return false;
    // The client sends it again, so it is only delayed.
    if (!connects_by_address_.take(from.ip, now)) return false;

    const SlotCounts counts = count_slots(from, connect);
    if (counts.repeat) return true;
    if (counts.from_address >= max_per_address_ || counts.finished >= max_finished_) {
        refuse(from, connect.cookie,
               counts.from_address >= max_per_address_ ? DisconnectReason::TooManyFromAddress
                                                       : DisconnectReason::ServerFull);
        return false;
    }
    // The oldest gives way, because an honest client needs only a round trip or two.
    if (counts.unfinished >= std::min(max_unfinished + max_per_address_, capacity() - counts.finished)) {
        if (!may_evict(from, now)) return false;
        const auto [owner, cookie] = evict(counts.oldest_unfinished);
        refuse(owner, cookie, DisconnectReason::Swamped);
    }
    expect_connect();
    return true;
}

bool Listener::may_evict(Endpoint from, Time now) {
    const bool first = evictions_by_address_[0].take(from.ip, now);
    const bool second = evictions_by_address_[1].take(from.ip, now);
    return first || second;
}

// ENet itself would say nothing.
void Listener::refuse(Endpoint to, std::uint32_t cookie, DisconnectReason cause) const {
    send_datagram(socket(), to, encode(TurnedAway{cookie, static_cast<std::uint32_t>(cause)}));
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
