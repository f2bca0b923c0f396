#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace bankshot {

enum class PortOutcome : std::uint8_t { Asking, Opened, Refused, NoRouter, CarrierNat };

struct PortReport {
    PortOutcome outcome = PortOutcome::Asking;
    std::string sentence;    // for the user: what happened, and what to do
    std::string outside_ip;  // once Opened: with the port, where friends on the internet find the server
    std::uint16_t outside_port = 0;

    bool operator==(const PortReport&) const = default;
};

struct PortRequest {
    std::uint16_t port = 0;
    int lease_seconds = 1200;  // how long the port stays open after a crash
    std::string router_url;    // of the router's description; empty: search the network for it
    // Called on the mapping's thread, and never once its destructor has begun. It must not call report().
    std::function<void(const PortReport&)> on_change;
    bool tcp = false;  // as well, for browsers
};

// Asks the home router by UPnP to forward a port to this machine, for as long as it lives.
// The work is done on a thread of its own.
class PortMapping {
public:
    explicit PortMapping(const PortRequest& request);
    PortMapping(const PortMapping&) = delete;
    PortMapping& operator=(const PortMapping&) = delete;
    // Has an open port closed, and waits a second at most for that.
    ~PortMapping();

    // It may change at each renewal, such as when the provider hands out a new address.
    [[nodiscard]] PortReport report() const;

private:
    struct RouterTask;
    std::shared_ptr<RouterTask> task_;
};

}  // namespace bankshot
