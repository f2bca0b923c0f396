#include "server/runtime/public_address.hpp"

#include <utility>

namespace bankshot {
namespace {

constexpr double public_name_seconds = 300;
constexpr std::string_view without_stun = "Unless the UDP port is open, friends can play only in a browser";

}  // namespace

PublicAddress::PublicAddress(const ServerConfig& config, SocketHandle socket, std::uint16_t port,
                             const Log& log)
    : own_stun_{config.stun}, tunnel_stun_{config.tunnel_stun}, socket_{socket}, log_{log} {
    if (!config.public_host.empty())
        facts_.named = name_.emplace(Address{config.public_host}, public_name_seconds).poll(Clock::now());
    if (!config.tunnel.host.empty()) tunnel_.emplace(config.tunnel, port, log);
}

void PublicAddress::poll(Time now) {
    PublicFacts next;
    if (name_) next.named = name_->poll(now);
    if (tunnel_) next.tunnel = tunnel_->poll(now);
    probe(own_stun_.host.empty() && next.tunnel ? tunnel_stun_ : own_stun_, next, now);
    const std::scoped_lock lock{mutex_};
    facts_ = std::move(next);
}

void PublicAddress::probe(const Address& stun, PublicFacts& next, Time now) {
    if (stun.host.empty()) return stun_.reset();
    if (!stun_) stun_.emplace(stun, public_name_seconds);
    const auto server = stun_->poll(now);
    if (const auto request = server ? probe_.poll(now) : std::nullopt)
        send_datagram(socket_, *server, *request);
    const auto mapped = server ? probe_.mapped() : std::nullopt;
    if (mapped && ip_of(*mapped).is_public()) {
        next.mapped = mapped;
        next.stun = *server;
    }

    std::string problem;
    if (stun_->unknown()) {
        problem = "its name has no IPv4 address";
    } else if (probe_.unanswered()) {
        problem = "it does not answer, so UDP may be blocked";
    } else if (!mapped) {
        return;
    } else if (!next.mapped) {
        problem = fmt::format("it sees this server at {}, which is not on the internet", mapped->text());
    }
    const std::string report = problem.empty() ? mapped->text() : problem;
    if (std::exchange(last_report_, report) == report) return;
    if (problem.empty()) return log_.info("The internet sees the UDP port as {}, says {}", report, stun.host);
    log_.warn("The STUN server {} is of no use: {}. {}", stun.host, problem, without_stun);
}

PublicFacts PublicAddress::facts() const {
    const std::scoped_lock lock{mutex_};
    return facts_;
}

}  // namespace bankshot
