#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

// One request, with libcurl.
namespace bankshot {

struct PostUrl {
    std::string text;
};

// None unless it is an http or https URL with no user name.
[[nodiscard]] std::optional<PostUrl> parse_post_url(const std::string& text);

// With NAME=VALUE in its query, unless it has that name already.
[[nodiscard]] PostUrl with_parameter(const PostUrl& url, const std::string& name, const std::string& value);

struct PostReply {
    unsigned status = 0;                         // zero if there was no reply
    std::string problem;                         // never holds any of the URL
    std::map<std::string, std::string> headers;  // by name in lower case
    std::string body;
};

// Blocks, and asks `give_up` ten times a second. It uses no proxy and follows no redirect.
[[nodiscard]] PostReply post_json(const PostUrl& url, const std::string& json,
                                  const std::function<bool()>& give_up);

}  // namespace bankshot
