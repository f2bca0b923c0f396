#include "server/web/site.hpp"

#include <cctype>

namespace bankshot {
namespace {

const std::map<std::string, std::string> default_headers{
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; "
     "font-src 'self'; worker-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; "
     "frame-ancestors 'none'"},
    // An unlisted room's name is in the address.
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-cache"}};

constexpr Rate failure_log_rate{.per_second = 0.1, .burst = 5};

// Such as favicon.ico. A chat may leave a full stop after a room's name, but puts nothing behind it.
bool looks_like_a_file(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    return dot != std::string_view::npos && dot + 1 < name.size() &&
           (name[dot + 1] == '%' || std::isalnum(static_cast<unsigned char>(name[dot + 1])) != 0);
}

}  // namespace

Site::Site(std::filesystem::path client_folder, const Log& log)
    : client_{std::move(client_folder)}, log_{log} {
    add_route("GET", "/", [this](const HttpRequest& request) { return game_page(request); });
    add_route("GET", std::string{client_files_path},
              [this](const HttpRequest& request) { return client_.file(request); });
}

void Site::add_route(std::string method, std::string path, HttpHandler handler, Pace pace) {
    const std::scoped_lock lock{mutex_};
    routes_.push_back({std::move(method), std::move(path), std::move(handler), pace});
}

HttpResponse Site::answer(const HttpRequest& request) {
    HttpResponse response;
    try {
        response = dispatch(request);
    } catch (const std::exception& error) {
        const std::scoped_lock lock{mutex_};
        if (logged_failures_.take(failure_log_rate, Clock::now()))
            log_.error("A web page failed: {}", error.what());
        response = error_response(500, "The server could not make this page. Its log says why.");
    }
    response.headers.insert(default_headers.begin(), default_headers.end());
    return response;
}

Site::Route Site::route_for(const HttpRequest& request) {
    const std::scoped_lock lock{mutex_};
    Route best;
    for (const Route& route : routes_) {
        const bool matches =
            route.path.ends_with('/') ? request.path.starts_with(route.path) : request.path == route.path;
        if (matches && route.path.size() > best.path.size()) best = route;
    }
    return best;
}

HttpResponse Site::dispatch(const HttpRequest& request) {
    const Route best = route_for(request);
    if (!best.handler) return error_response(400, "A path starts with a slash.");
    if (best.method == (request.method == "HEAD" ? "GET" : request.method)) return best.handler(request);
    HttpResponse response = error_response(405, "This address takes " + best.method + ".");
    response.headers["Allow"] = best.method == "GET" ? "GET, HEAD" : best.method;
    return response;
}

HttpResponse Site::game_page(const HttpRequest& request) {
    const std::string name = request.path.substr(1, request.path.find('/', 1) - 1);
    if (name != "-" && !looks_like_a_file(name)) {
        if (request.path == "/" + name) return client_.page();
        // The page names its files relative to itself.
        if (request.path == "/" + name + "/")
            return {308, {{"Location", "../" + name + (request.query.empty() ? "" : "?") + request.query}}};
    }
    return error_response(404, "There is no such page.");
}

}  // namespace bankshot
