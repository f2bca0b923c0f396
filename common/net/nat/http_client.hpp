#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

namespace bankshot {

struct HttpAnswer {
    unsigned status = 0;  // zero if there was no answer
    std::string body;
    std::string problem;                         // never holds any of the URL
    std::map<std::string, std::string> headers;  // by name in lower case
};

// Makes one small request at a time, with libcurl. It uses no proxy and follows no
// redirect.
class HttpClient {
public:
    // A patience of zero has no end.
    explicit HttpClient(double patience_seconds, const char* user_agent = "Bankshot");
    ~HttpClient();

    // Each abandons the request before it.
    void get(const std::string& url);
    void post(const std::string& url, const std::string& json = {});

    // Moves the request along, and gives its answer once. Until then it waits this long for news.
    [[nodiscard]] std::optional<HttpAnswer> poll(int wait_ms = 0);
    // For a caller who waits no longer. It has this problem if no status has come.
    [[nodiscard]] HttpAnswer answer_so_far(const char* problem) const;

private:
    struct Transfer;
    std::unique_ptr<Transfer> transfer_;
};

}  // namespace bankshot
