#pragma once

#include <memory>
#include <optional>
#include <string>

namespace bankshot {

struct HttpAnswer {
    unsigned status = 0;  // zero if there was no whole answer
    std::string body;
};

// Makes one small request at a time, with libcurl, and never blocks. It uses no proxy and follows no
// redirect.
class HttpClient {
public:
    explicit HttpClient(double patience_seconds);
    ~HttpClient();

    // Each abandons the request before it.
    void get(const std::string& url);
    void post(const std::string& url);

    // Moves the request along, and gives its answer once.
    [[nodiscard]] std::optional<HttpAnswer> poll();

private:
    struct Transfer;
    std::unique_ptr<Transfer> transfer_;
};

}  // namespace bankshot
