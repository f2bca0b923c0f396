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

    // Handlers of one pace run one at a time, on one thread. Those that use the data folder are slow, and
    // must not keep anyone out of the game.
    enum class Pace : bool { Quick, Slow };

    // A path that ends in a slash takes all beneath it, and the longest match wins. GET brings HEAD. A header
    // that the handler sets replaces ours.
    void add_route(std::string method, std::string path, HttpHandler handler, Pace pace = Pace::Quick);

    [[nodiscard]] bool is_slow(const HttpRequest& request) { return route_for(request).pace == Pace::Slow; }
    [[nodiscard]] HttpResponse answer(const HttpRequest& request);

    // Only quick handlers may load from it.
    [[nodiscard]] ClientFiles& client() { return client_; }

private:
    struct Route {
        std::string method;
        std::string path;
        HttpHandler handler;
        Pace pace = Pace::Quick;
    };

    // It has no handler if none matches.
    [[nodiscard]] Route route_for(const HttpRequest& request);
    [[nodiscard]] HttpResponse dispatch(const HttpRequest& request);
    [[nodiscard]] HttpResponse game_page(const HttpRequest& request);

    ClientFiles client_;
    const Log& log_;
    std::mutex mutex_;  // for the next two
    std::vector<Route> routes_;
    TokenBucket logged_failures_;
};

}  // namespace bankshot
