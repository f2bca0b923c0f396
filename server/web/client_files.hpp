#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "common/net/websocket/http.hpp"

namespace bankshot {

inline constexpr std::string_view client_files_path = "/-/client/";

// The browser client: index.html, and in -/client the files that it names, each with a hash of its content in
// its name. So only the page is ever asked for again, and an upgrade never runs a stale client.
class ClientFiles {
public:
    // With an empty path they are looked for beside the program, at each request: a build may still be
    // making them.
    explicit ClientFiles(std::filesystem::path folder) : folder_{std::move(folder)} {}

    [[nodiscard]] bool installed() const;

    [[nodiscard]] HttpResponse page();
    [[nodiscard]] HttpResponse file(const HttpRequest& request);

    // Changes whenever any of the files does. Empty if there are none.
    [[nodiscard]] std::string version();

private:
    [[nodiscard]] std::filesystem::path folder() const;
    [[nodiscard]] std::shared_ptr<const std::string> load(const std::filesystem::path& path);

    std::filesystem::path folder_;
    std::map<std::filesystem::path, std::weak_ptr<const std::string>> being_sent_;
};

}  // namespace bankshot
