#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/net/ip_address.hpp"

// Requests and responses as plain values, so that nothing outside this folder includes Boost.
namespace bankshot {

struct HttpRequest {
    std::string method;
    std::string path;                            // as it was sent, with its percent signs
    std::string query;                           // after the question mark
    std::map<std::string, std::string> headers;  // by name in lower case; repeats are joined by commas
    IpAddress client;                            // as a trusted proxy gives it, if there is one
    bool proxied = false;
    IpAddress peer;     // the other end of the connection
    IpAddress reached;  // our own end

    // Each is empty if there is none.
    [[nodiscard]] std::string header(const std::string& name) const;
    [[nodiscard]] std::string parameter(std::string_view name) const;
};

struct HttpResponse {
    unsigned status = 200;
    std::map<std::string, std::string> headers;
    std::shared_ptr<const std::string> body;  // shared, so that many downloads of a file hold one copy
};

using HttpHandler = std::function<HttpResponse(const HttpRequest&)>;

[[nodiscard]] HttpResponse respond(std::string content_type, std::string body, unsigned status = 200);

// An error, with a sentence for whoever reads it.
[[nodiscard]] HttpResponse error_response(unsigned status, const std::string& sentence);

// The items of a header such as "a, b".
[[nodiscard]] std::vector<std::string> list_items(std::string_view list);

// Who is really asking. Each proxy appends its own peer to X-Forwarded-For, and all before that may be made
// up, so the list is read from the right for as long as it names trusted proxies.
[[nodiscard]] IpAddress forwarded_client(IpAddress peer, std::string_view forwarded_for,
                                         const std::vector<IpRange>& trusted_proxies);

// The host in the address of the page that sent it, or else the host that it asks for.
[[nodiscard]] std::string page_host(const HttpRequest& request);

inline constexpr std::string_view foreign_page_refusal =
    "The server does not take this page for its own. Its host must set public_address, or have the proxy "
    "pass "
    "Host on.";

// False if another site's page sent it, which must not be able to make its visitors connect here.
[[nodiscard]] bool is_same_origin(const HttpRequest& request);

}  // namespace bankshot
