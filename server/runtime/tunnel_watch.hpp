#pragma once

#include <optional>
#include <string>

#include "common/net/ip_address.hpp"
#include "common/net/nat/http_client.hpp"
#include "server/host/log.hpp"
#include "server/runtime/name_watch.hpp"

namespace bankshot {

struct Tunnel {
    IpAddress ip;      // from which it hands us its visitors
    std::string host;  // its name on the internet; empty until it has one

    bool operator==(const Tunnel&) const = default;
};

// Asks cloudflared's metrics port for the tunnel's name, again and again: a quick tunnel gets a new name at
// each start, and its container may get a new address. Only an address that answers there counts as the
// tunnel's.
class TunnelWatch {
public:
    // `port` is the server's own, to which the tunnel leads.
    TunnelWatch(const Address& metrics, std::uint16_t port, const Log& log);

    // Never blocks. None while no tunnel runs.
    [[nodiscard]] const std::optional<Tunnel>& poll(Time now);

private:
    enum class Question : std::uint8_t { None, QuickTunnel, NamedTunnel };

    void ask(Question question);
    void hear(const HttpAnswer& answer, Time now);

    NameWatch metrics_;
    std::uint16_t port_;
    const Log& log_;
    HttpClient http_;
    Endpoint asked_;
    Question question_ = Question::None;
    Time next_question_ = Time::min();
    int failures_ = 0;
    int nameless_answers_ = 0;
    std::optional<Tunnel> tunnel_;
};

}  // namespace bankshot
