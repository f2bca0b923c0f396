#include "server/dedicated/running_file.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>
#include <thread>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/net/secrets.hpp"
#include "common/os/files.hpp"
#include "common/os/stored_file.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

constexpr FileFormat running_format{"bankshot-running"};
constexpr std::string_view running_prefix = "running-";
constexpr std::size_t max_running_bytes = 4096;

// A command that looks for servers holds each free lock for an instant.
constexpr int max_claim_tries = 10;
constexpr std::chrono::milliseconds claim_pause{20};

fs::path running_file(const fs::path& data_dir, std::uint16_t port) {
    return data_dir / fmt::format("{}{}", running_prefix, port);
}

fs::path lock_beside(fs::path file) {
    return file += ".lock";
}

}  // namespace

PortClaim::PortClaim(const fs::path& data_dir, std::uint16_t port) : file_{running_file(data_dir, port)} {
    try {
        for (int tries = 0; tries < max_claim_tries; ++tries) {
            if (lock_.emplace(lock_beside(file_), FileLock::IfTaken::GiveUp).held()) break;
            std::this_thread::sleep_for(claim_pause);
        }
    } catch (const std::system_error&) {
        // Whatever is written there next will say why.
    }
    std::error_code ignored;
    if (held()) fs::remove(file_, ignored);
}

PortClaim::~PortClaim() {
    if (!held()) return;
    std::error_code ignored;
    fs::remove(file_, ignored);
    fs::remove(lock_beside(file_), ignored);
}

void write_running_file(const fs::path& data_dir, const RunningServer& server) {
    replace_private_file(running_file(data_dir, server.game.port),
                         fmt::format("{}\n{} {} {} {}\n", running_format.heading(), server.game.host,
                                     server.game.port, server.admin_port, server.token),
                         Outlasts::Process);
}

std::vector<std::uint16_t> running_ports(const fs::path& data_dir) {
    if (is_missing(data_dir)) return {};
    std::vector<std::uint16_t> ports;
    try {
        for (const fs::directory_entry& entry : fs::directory_iterator{data_dir}) {
            const std::string name = path_to_utf8(entry.path().filename());
            std::uint16_t port = 0;
            if (!name.starts_with(running_prefix)) continue;
            std::from_chars(name.data() + running_prefix.size(), name.data() + name.size(), port);
            if (entry.path() == lock_beside(running_file(data_dir, port)) &&
                !FileLock{entry.path(), FileLock::IfTaken::GiveUp}.held())
                ports.push_back(port);
        }
    } catch (const std::system_error& error) {
        throw std::runtime_error{fmt::format("Cannot look for a server's files in {}: {}.",
                                             path_to_utf8(data_dir), error.code().message())};
    }
    std::ranges::sort(ports);
    return ports;
}

std::optional<std::uint16_t> choose_server(const fs::path& data_dir, std::optional<std::uint16_t> wanted) {
    const std::vector<std::uint16_t> ports = running_ports(data_dir);
    if (std::ranges::count(ports, wanted.value_or(default_port)) > 0) return wanted.value_or(default_port);
    if (wanted || ports.empty()) return std::nullopt;
    if (ports.size() == 1) return ports.front();
    throw std::runtime_error{fmt::format("The servers on ports {} share {}. Choose one with --port.",
                                         fmt::join(ports, ", "), path_to_utf8(data_dir))};
}

std::optional<RunningServer> read_running_file(const fs::path& data_dir, std::uint16_t port) {
    const fs::path file = running_file(data_dir, port);
    const auto text = read_file(file, max_running_bytes);
    if (!text) return std::nullopt;
    try {
        std::istringstream stream{std::string{running_format.body_of(*text)}};
        RunningServer server;
        if (stream >> server.game.host >> server.game.port >> server.admin_port >> server.token)
            return server;
        throw std::runtime_error{"it is damaged"};
    } catch (const std::runtime_error& error) {
        throw std::runtime_error{
            fmt::format("Cannot read {}: {}. Restart the server.", path_to_utf8(file), error.what())};
    }
}

std::error_code write_fault_in(fs::path folder) {
    folder = fs::absolute(folder);
    while (is_missing(folder) && folder.has_relative_path()) folder = folder.parent_path();
    const fs::path probe = folder / ("probe-" + random_token());
    try {
        replace_private_file(probe, "Bankshot removes this file at once.\n");
        fs::remove(probe);
        return {};
    } catch (const std::system_error& error) {
        return error.code();
    }
}

}  // namespace bankshot
