#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/net/address.hpp"
#include "common/wire/handshake.hpp"

namespace bankshot {

struct FoundServer {
    Address address;
    ServerStatus status;
    double ping_s = 0;
};

// Looks for servers for as long as it lives.
class ServerSearch {
public:
    virtual ~ServerSearch() = default;

    // Those that have answered lately, each once, in the order in which they were found.
    [[nodiscard]] virtual std::vector<FoundServer> servers() const = 0;
};

// One question to one server. Both answers are empty until it has finished, and then one is.
class StatusRequest {
public:
    virtual ~StatusRequest() = default;

    [[nodiscard]] virtual std::optional<FoundServer> found_server() const = 0;
    [[nodiscard]] virtual std::string failure() const = 0;
};

// Why this game cannot join the server at that address, who must update, and the link that plays in a browser
// meanwhile. Empty if it can join.
[[nodiscard]] std::string version_mismatch(const ServerVersion& server, const Address& address,
                                           Version own = {});

}  // namespace bankshot
