#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/net/address.hpp"
#include "common/os/file_lock.hpp"

// How a command finds the servers of a data folder. Each holds the lock running-PORT.lock for as long as it
// lives, and says in running-PORT how to reach it. The lock is an empty file, so even a full disk takes it.
namespace bankshot {

struct RunningServer {
    Address game;
    std::uint16_t admin_port = 0;
    std::string token;
};

// A server's right to the files that are named after its port.
class PortClaim {
public:
    PortClaim(const std::filesystem::path& data_dir, std::uint16_t port);
    // Removes both files.
    ~PortClaim();

    // False if a server on another address, or in another container, has this port number and this folder.
    [[nodiscard]] bool held() const { return !lock_ || lock_->held(); }

private:
    std::filesystem::path file_;
    std::optional<FileLock> lock_;  // none if the folder takes no file
};

// Throws std::system_error.
void write_running_file(const std::filesystem::path& data_dir, const RunningServer& server);

// The rest throw std::runtime_error, with a sentence for the user, if something is there and cannot be read.
[[nodiscard]] std::vector<std::uint16_t> running_ports(const std::filesystem::path& data_dir);

// The port of the server that a command is for: the one that is `wanted`; or else the default port's, or the
// folder's only one. None if that one does not run. It throws rather than guess among several.
[[nodiscard]] std::optional<std::uint16_t> choose_server(const std::filesystem::path& data_dir,
                                                         std::optional<std::uint16_t> wanted);

// None if the server could not write it.
[[nodiscard]] std::optional<RunningServer> read_running_file(const std::filesystem::path& data_dir,
                                                             std::uint16_t port);

// Why nothing can be written in this folder, or in the nearest one above it if it is not there yet.
[[nodiscard]] std::error_code write_fault_in(std::filesystem::path folder);

}  // namespace bankshot
