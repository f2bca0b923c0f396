#include "common/net/enet/introducer.hpp"

#include "common/net/nat/answers.hpp"

namespace bankshot {
namespace {

// A server whose port is open has usually answered by then, and needs no introduction. A link that names no
// proxy seldom leads to a tunnel.
constexpr double head_start_seconds = 0.15;
constexpr double plain_head_start_seconds = 1;
constexpr double introduction_seconds = 5;

}  // namespace

Introducer::Introducer(const Address& address, SocketHandle socket, Time now)
    : origin_{address.proxy_origin.empty() ? origin_of(address) : address.proxy_origin},
      socket_{socket},
      start_{
          after_seconds(now, address.proxy_origin.empty() ? plain_head_start_seconds : head_start_seconds)} {}

void Introducer::poll(Time now) {
    if (now < start_) return;
    if (stage_ == Stage::Waiting) {
        http_.emplace(introduction_seconds).get(origin_ + "/-/api/server");
        stage_ = Stage::AskingServer;
    }
    if (const auto answer = http_->poll(); answer && stage_ == Stage::AskingServer) hear_server(*answer);
    if (stage_ == Stage::Probing) probe(now);
}

void Introducer::hear_server(const HttpAnswer& answer) {
    const auto introduction = read_introduction(answer.body);
    if (!introduction) return;
    server_ = introduction->mapped;
    stun_ = introduction->stun;
    stage_ = Stage::Probing;
}

void Introducer::probe(Time now) {
    if (const auto own = probe_.mapped()) {
        http_->post(origin_ + "/-/punch/1?to=" + own->text());
        stage_ = Stage::Punching;
    } else if (const auto request = probe_.poll(now)) {
        send_datagram(socket_, stun_, *request);
    }
}

bool Introducer::receive(ByteView datagram, Time now) {
    return probe_.receive(datagram, now) || is_punch(datagram);
}

}  // namespace bankshot
