#pragma once

#include <mutex>
#include <vector>

#include "common/net/token_bucket.hpp"
#include "server/host/log.hpp"
#include "server/web/client_files.hpp"

namespace bankshot {

// Which address gives what. The game is at / and at every room's name, and all else is under /-/, which no
// room's name can be.
class Site {
public:
    Site(std::filesystem::path client_folder, const Log& log);

    // A path that ends in a slash takes all beneath it, and the longest match wins. GET brings HEAD. Handlers
    // run one at a time on a thread of their own, and may block. A header that one sets replaces ours.
    void add_route(std::string method, std::string path, HttpHandler handler);

    [[nodiscard]] HttpResponse answer(const HttpRequest& request);

    // Only handlers may load from it.
    [[nodiscard]] ClientFiles& client() { return client_; }

private:
    struct Route {
        std::string method;
        std::string path;
        HttpHandler handler;
    };

    [[nodiscard]] HttpResponse dispatch(const HttpRequest& request);
    [[nodiscard]] HttpResponse game_page(const HttpRequest& request);

    ClientFiles client_;
    const Log& log_;
    std::mutex mutex_;
    std::vector<Route> routes_;
    TokenBucket logged_failures_;
};

}  // namespace bankshot
