#include "server/league/webhook/http_post.hpp"

#include <memory>

#include <curl/curl.h>

namespace bankshot {
namespace {

constexpr int give_up_poll_ms = 100;
// Discord may block a client that does not give this form. Bankshot has no site, so the URL is a reserved
// one.
constexpr const char* user_agent = "DiscordBot (https://bankshot.invalid, " BANKSHOT_VERSION ") Bankshot";

template <typename Object, typename Free>
std::unique_ptr<Object, Free> owned(Object* object, Free free) {
    return {object, free};
}

// Empty if the URL has no such part.
std::string part_of(CURLU* url, CURLUPart part) {
    char* text = nullptr;
    return curl_url_get(url, part, &text, 0) == CURLUE_OK ? owned(text, curl_free).get() : std::string{};
}

}  // namespace

std::optional<PostUrl> parse_post_url(const std::string& text) {
    const auto url = owned(curl_url(), curl_url_cleanup);
    if (text.find('\0') != std::string::npos ||
        curl_url_set(url.get(), CURLUPART_URL, text.c_str(), CURLU_DISALLOW_USER) != CURLUE_OK)
        return std::nullopt;
    const std::string scheme = part_of(url.get(), CURLUPART_SCHEME);
    if ((scheme != "http" && scheme != "https") || part_of(url.get(), CURLUPART_PORT) == "0")
        return std::nullopt;
    return PostUrl{text};
}

PostUrl with_parameter(const PostUrl& url, const std::string& name, const std::string& value) {
    const auto parts = owned(curl_url(), curl_url_cleanup);
    curl_url_set(parts.get(), CURLUPART_URL, url.text.c_str(), 0);
    if (("&" + part_of(parts.get(), CURLUPART_QUERY)).find("&" + name + "=") != std::string::npos) return url;
    curl_url_set(parts.get(), CURLUPART_QUERY, (name + "=" + value).c_str(), CURLU_APPENDQUERY);
    return {part_of(parts.get(), CURLUPART_URL)};
}

HttpAnswer post_json(const PostUrl& url, const std::string& json, const std::function<bool()>& give_up) {
    HttpClient http{0, user_agent};
    http.post(url.text, json);
    while (!give_up()) {
        if (auto answer = http.poll(give_up_poll_ms)) return std::move(*answer);
    }
    return http.answer_so_far(curl_easy_strerror(CURLE_OPERATION_TIMEDOUT));
}

}  // namespace bankshot
