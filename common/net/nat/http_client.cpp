#include "common/net/nat/http_client.hpp"

#include <cstdlib>

#include <curl/curl.h>

#include "common/cli/allowed_values.hpp"

namespace bankshot {
namespace {

constexpr std::size_t max_answer_bytes = std::size_t{256} * 1024;

std::size_t keep_answer(char* bytes, std::size_t /*one*/, std::size_t count, void* kept) {
    std::string& body = *static_cast<std::string*>(kept);
    if (body.size() + count > max_answer_bytes) return 0;
    body.append(bytes, count);
    return count;
}

}  // namespace

struct HttpClient::Transfer {
    void stop() const { curl_multi_remove_handle(connections.get(), request.get()); }

    void start(const std::string& url) {
        body.clear();
        curl_easy_setopt(request.get(), CURLOPT_URL, url.c_str());
        curl_multi_add_handle(connections.get(), request.get());
    }

    std::string body;
    std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> json_heading{
        curl_slist_append(nullptr, "Content-Type: application/json"), curl_slist_free_all};
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> request{curl_easy_init(), curl_easy_cleanup};
    std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> connections{curl_multi_init(), curl_multi_cleanup};
};

HttpClient::HttpClient(double patience_seconds, const char* user_agent)
    : transfer_{std::make_unique<Transfer>()} {
    CURL* const request = transfer_->request.get();
    curl_easy_setopt(request, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(request, CURLOPT_PROXY, "");
    curl_easy_setopt(request, CURLOPT_NOSIGNAL, 1L);
    // Otherwise abandoning a request would wait for its name to be looked up.
    curl_easy_setopt(request, CURLOPT_QUICK_EXIT, 1L);
    curl_easy_setopt(request, CURLOPT_TIMEOUT_MS, static_cast<long>(patience_seconds * 1000));
    curl_easy_setopt(request, CURLOPT_USERAGENT, user_agent);
    curl_easy_setopt(request, CURLOPT_WRITEFUNCTION, keep_answer);
    curl_easy_setopt(request, CURLOPT_WRITEDATA, &transfer_->body);
    // The curl program heeds OpenSSL's two variables, but its library does not.
    if (const char* file = std::getenv("SSL_CERT_FILE")) curl_easy_setopt(request, CURLOPT_CAINFO, file);
    if (const char* folder = std::getenv("SSL_CERT_DIR")) curl_easy_setopt(request, CURLOPT_CAPATH, folder);
}

HttpClient::~HttpClient() {
    transfer_->stop();
}

void HttpClient::get(const std::string& url) {
    transfer_->stop();
    curl_easy_setopt(transfer_->request.get(), CURLOPT_HTTPGET, 1L);
    transfer_->start(url);
}

void HttpClient::post(const std::string& url, const std::string& json) {
    transfer_->stop();
    curl_easy_setopt(transfer_->request.get(), CURLOPT_HTTPHEADER, transfer_->json_heading.get());
    curl_easy_setopt(transfer_->request.get(), CURLOPT_COPYPOSTFIELDS, json.c_str());
    transfer_->start(url);
}

std::optional<HttpAnswer> HttpClient::poll(int wait_ms) {
    if (wait_ms > 0) curl_multi_poll(transfer_->connections.get(), nullptr, 0, wait_ms, nullptr);
    int count = 0;
    curl_multi_perform(transfer_->connections.get(), &count);
    const CURLMsg* const done = curl_multi_info_read(transfer_->connections.get(), &count);
    if (done == nullptr) return std::nullopt;
    // Unlike libcurl's detailed messages, these name no host.
    return answer_so_far(curl_easy_strerror(done->data.result));
}

HttpAnswer HttpClient::answer_so_far(const char* problem) const {
    // A status counts even if the rest was lost, because a second try could post a message twice.
    CURL* const request = transfer_->request.get();
    long status = 0;
    curl_easy_getinfo(request, CURLINFO_RESPONSE_CODE, &status);
    if (status < 200) return {.problem = problem};
    HttpAnswer answer{static_cast<unsigned>(status), transfer_->body,
                      "it answered with status " + std::to_string(status)};
    for (curl_header* header = nullptr;
         (header = curl_easy_nextheader(request, CURLH_HEADER, -1, header)) != nullptr;)
        answer.headers[plain_word(header->name)] = header->value;
    return answer;
}

}  // namespace bankshot
