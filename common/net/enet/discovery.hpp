#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/net/enet/udp.hpp"
#include "common/net/found_server.hpp"

// Asking servers how they are, without joining. The classes work on threads of their own, so that a ping
// does not include the wait for the next frame; their owners may call them every frame.
namespace bankshot {

// Blocks until the server answers. Throws std::runtime_error with a sentence for the user.
[[nodiscard]] FoundServer ask_status(const Address& address, double max_seconds = 3);

// The same without blocking. It asks once: make a new one to refresh.
class StatusQuery {
public:
    explicit StatusQuery(const Address& address);

    // Both are empty until it has finished, and then one is.
    [[nodiscard]] std::optional<FoundServer> found_server() const;
    [[nodiscard]] std::string failure() const;

private:
    struct Outcome;
    std::shared_ptr<Outcome> outcome_;
};

// LAN search finds servers on the default port and the next few.
inline constexpr std::uint16_t searched_ports = 4;

// Those ports on this machine, and at the broadcast address of each of its networks. Sends nothing.
[[nodiscard]] std::vector<Endpoint> lan_endpoints();

// Asks once a second for as long as it lives.
class LanSearch {
public:
    // Throws std::runtime_error if there is no socket to be had.
    explicit LanSearch(std::function<std::vector<Endpoint>()> whom = lan_endpoints);
    ~LanSearch();

    // Those that have answered lately, each once, in the order in which they were found.
    [[nodiscard]] std::vector<FoundServer> servers() const;

private:
    class Searcher;
    std::unique_ptr<Searcher> searcher_;
};

}  // namespace bankshot
