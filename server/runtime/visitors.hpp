#pragma once

#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "common/net/token_bucket.hpp"
#include "common/net/websocket/http.hpp"
#include "server/runtime/public_address.hpp"

namespace bankshot {

// Decides what a visitor of the TCP port may be told, and may have the server do. Any thread may ask.
//
// A proxy that the server has not been told to trust makes the whole internet look like one neighbour. So a
// private address never earns a visitor more than the one address of ours that they have already reached.
class Visitors {
public:
    // `own_addresses` gives this machine's, as local_addresses() does.
    Visitors(ServerConfig config, std::function<std::vector<std::string>()> own_addresses, const Log& log);

    // False, with the cause in the log, if another site's page has sent the request.
    [[nodiscard]] bool admit(const HttpRequest& request, const PublicFacts& facts);

    // Whether strangers have been seen to share this address, because it is a proxy's.
    [[nodiscard]] bool is_proxy(const std::string& address) const;

    // Where the visitor's browser may try the UDP port, beside the host in its own address.
    [[nodiscard]] std::vector<std::string> candidates(const HttpRequest& request,
                                                      const PublicFacts& facts) const;

    // Whether a datagram may ever be sent to an address that a visitor names.
    [[nodiscard]] bool may_name(const HttpRequest& request, Endpoint target, const PublicFacts& facts) const;

    // Whether one more of each is within the limits, in which case it is counted.
    [[nodiscard]] bool take_offer(const HttpRequest& request, Time now);
    [[nodiscard]] bool take_punch(const HttpRequest& request, Endpoint target, Time now);

private:
    ServerConfig config_;
    std::function<std::vector<std::string>()> own_addresses_;
    const Log& log_;

    mutable std::mutex mutex_;
    std::set<std::string> proxies_;
    TokenBucket warnings_;
    AddressBuckets offers_;
    AddressBuckets punches_;
    AddressBuckets other_punches_by_visitor_;
    AddressBuckets other_punches_by_target_;
};

}  // namespace bankshot
