#include "server/web/client_files.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/os/files.hpp"
#include "common/physics/fnv.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_client_file_bytes = std::size_t{64} << 20;

const std::map<std::string, std::string> content_types{{".js", "text/javascript; charset=utf-8"},
                                                       {".css", "text/css; charset=utf-8"},
                                                       {".wasm", "application/wasm"},
                                                       {".otf", "font/otf"},
                                                       {".svg", "image/svg+xml"},
                                                       {".png", "image/png"}};

// Nothing is decoded, and no separator passes, so no name leads out of the folder.
bool is_plain_name(std::string_view name) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_";
    return name.size() <= 100 && !name.starts_with('.') &&
           name.find_first_not_of(allowed) == std::string_view::npos;
}

bool accepts_gzip(const HttpRequest& request) {
    return std::ranges::any_of(list_items(request.header("accept-encoding")), [](const std::string& item) {
        return item == "gzip" ||
               (item.starts_with("gzip;") && item.find_first_of("123456789") != std::string::npos);
    });
}

}  // namespace

bool ClientFiles::installed() const {
    std::error_code unreachable;
    return fs::exists(folder() / "index.html", unreachable);
}

HttpResponse ClientFiles::page() {
    // In a build folder, a link stands where the client will be.
    if (!installed())
        return error_response(
            503, "This server has no browser client installed. The desktop game joins by the same link.");
    return respond("text/html; charset=utf-8",
                   read_named_file(folder() / "index.html", max_client_file_bytes));
}

HttpResponse ClientFiles::file(const HttpRequest& request) {
    const std::string name = request.path.substr(client_files_path.size());
    const auto type = content_types.find(name.substr(std::min(name.rfind('.'), name.size())));
    if (!is_plain_name(name) || type == content_types.end())
        return error_response(404, "There is no such file.");

    HttpResponse response{.headers = {{"Content-Type", type->second},
                                      {"Cache-Control", "public, max-age=31536000, immutable"},
                                      {"Vary", "Accept-Encoding"}}};
    const fs::path files = folder() / "-" / "client";
    if (accepts_gzip(request)) response.body = load(files / (name + ".gz"));
    if (response.body) {
        response.headers["Content-Encoding"] = "gzip";
    } else {
        response.body = load(files / name);
    }
    return response.body
               ? response
               : error_response(404, "There is no such file. If the server was upgraded, reload the page.");
}

std::string ClientFiles::version() {
    if (!installed()) return {};
    Fnv1a<std::uint64_t> hash;
    for (const char letter : read_named_file(folder() / "index.html", max_client_file_bytes))
        hash.add(static_cast<unsigned char>(letter));
    return fmt::format("{:016x}", hash.hash());
}

fs::path ClientFiles::folder() const {
    if (!folder_.empty()) return folder_;
    const fs::path program = program_path();
    const fs::path top = program.parent_path().parent_path();
    // A zip's, a macOS app's and a package's places. Each package has a copy, so that it installs alone.
    for (const fs::path& place :
         {program.parent_path(), top / "Resources", top / "share" / program.filename()}) {
        std::error_code unreachable;
        if (fs::exists(place / "web" / "index.html", unreachable)) return place / "web";
    }
    return top / "web";  // a checkout's
}

// A file is in memory only while someone downloads it.
std::shared_ptr<const std::string> ClientFiles::load(const fs::path& path) {
    std::erase_if(being_sent_, [](const auto& entry) { return entry.second.expired(); });
    if (auto shared = being_sent_[path].lock()) return shared;
    auto bytes = read_file(path, max_client_file_bytes);
    if (!bytes) return nullptr;
    auto shared = std::make_shared<const std::string>(std::move(*bytes));
    being_sent_[path] = shared;
    return shared;
}

}  // namespace bankshot
