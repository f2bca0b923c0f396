#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/net/nat/http_client.hpp"

// One request, with libcurl.
namespace bankshot {

struct PostUrl {
    std::string text;
};

// None unless it is an http or https URL with no user name.
[[nodiscard]] std::optional<PostUrl> parse_post_url(const std::string& text);

// With NAME=VALUE in its query, unless it has that name already.
[[nodiscard]] PostUrl with_parameter(const PostUrl& url, const std::string& name, const std::string& value);

// Blocks, and asks `give_up` ten times a second.
[[nodiscard]] HttpAnswer post_json(const PostUrl& url, const std::string& json,
                                   const std::function<bool()>& give_up);

}  // namespace bankshot
