#include "server/league/webhook/http_post.hpp"

#include <cctype>
#include <cstdlib>
#include <memory>

#include <curl/curl.h>
#include <fmt/format.h>

namespace bankshot {
namespace {

constexpr std::size_t max_reply_bytes = std::size_t{64} * 1024;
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

std::size_t keep_body(char* bytes, std::size_t /*one*/, std::size_t count, void* kept) {
    std::string& body = *static_cast<std::string*>(kept);
    if (body.size() + count > max_reply_bytes) return 0;
    body.append(bytes, count);
    return count;
}

// curl_easy_perform() could be stopped only once a second.
CURLcode perform(CURL* request, const std::function<bool()>& give_up) {
    const auto transfers = owned(curl_multi_init(), curl_multi_cleanup);
    curl_multi_add_handle(transfers.get(), request);
    int count = 0;
    while (curl_multi_perform(transfers.get(), &count) == CURLM_OK && count > 0 && !give_up())
        curl_multi_poll(transfers.get(), nullptr, 0, give_up_poll_ms, nullptr);
    const CURLMsg* done = curl_multi_info_read(transfers.get(), &count);
    const CURLcode result = done != nullptr ? done->data.result : CURLE_OPERATION_TIMEDOUT;
    curl_multi_remove_handle(transfers.get(), request);
    return result;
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

PostReply post_json(const PostUrl& url, const std::string& json, const std::function<bool()>& give_up) {
    PostReply reply;
    const auto headers =
        owned(curl_slist_append(nullptr, "Content-Type: application/json"), curl_slist_free_all);
    const auto handle = owned(curl_easy_init(), curl_easy_cleanup);
    CURL* const request = handle.get();
    curl_easy_setopt(request, CURLOPT_URL, url.text.c_str());
    curl_easy_setopt(request, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(request, CURLOPT_PROXY, "");
    curl_easy_setopt(request, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(request, CURLOPT_USERAGENT, user_agent);
    curl_easy_setopt(request, CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(request, CURLOPT_POSTFIELDS, json.c_str());
    curl_easy_setopt(request, CURLOPT_WRITEFUNCTION, keep_body);
    curl_easy_setopt(request, CURLOPT_WRITEDATA, &reply.body);
    // The curl program heeds OpenSSL's two variables, but its library does not.
    if (const char* file = std::getenv("SSL_CERT_FILE")) curl_easy_setopt(request, CURLOPT_CAINFO, file);
    if (const char* folder = std::getenv("SSL_CERT_DIR")) curl_easy_setopt(request, CURLOPT_CAPATH, folder);
    const CURLcode result = perform(request, give_up);

    // A status counts even if the rest of the reply was lost, because a second try could post the message
    // twice.
    long status = 0;
    curl_easy_getinfo(request, CURLINFO_RESPONSE_CODE, &status);
    // Unlike libcurl's detailed messages, these name no host.
    if (status < 200) return {.problem = curl_easy_strerror(result)};
    reply.status = static_cast<unsigned>(status);
    reply.problem = fmt::format("it answered with status {}", status);
    for (curl_header* header = nullptr;
         (header = curl_easy_nextheader(request, CURLH_HEADER, -1, header)) != nullptr;) {
        std::string name = header->name;
        for (char& letter : name)
            letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        reply.headers[name] = header->value;
    }
    return reply;
}

}  // namespace bankshot
