#pragma once

#include <atomic>
#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <thread>

#include "common/net/enet/udp.hpp"
#include "server/dedicated/admin_queue.hpp"

// How `bankshot-server admin` reaches a running server: by a UDP port on loopback, with a token that the
// server leaves in its data folder. Whoever can read that file is admin.
namespace bankshot {

struct RunningServer {
    Address game;
    std::uint16_t admin_port = 0;
    std::string token;
};

class AdminSocket {
public:
    // Throws std::runtime_error if the file cannot be written.
    AdminSocket(const std::filesystem::path& data_dir, const Address& game,
                std::shared_ptr<AdminQueue> queue);
    // Closes the queue, and removes the file.
    ~AdminSocket();

private:
    void serve();
    void answer(const Datagram& request);

    std::shared_ptr<AdminQueue> queue_;
    std::filesystem::path file_;
    std::string token_;
    UdpSocket socket_{loopback()};

    // Kept because they are fetched a page at a time, and a repeated request must not run twice.
    std::map<std::string, std::string> answers_;
    std::deque<std::string> ids_;  // oldest first

    std::atomic<bool> closing_ = false;
    std::thread thread_;
};

// The one on this port if there is one, else the last to have started. Throws std::runtime_error if its file
// cannot be read.
[[nodiscard]] std::optional<RunningServer> find_running_server(const std::filesystem::path& data_dir,
                                                               std::uint16_t port);

// Throws std::runtime_error with a sentence for the user if there is no answer.
[[nodiscard]] AdminAnswer ask_admin(const RunningServer& server, const std::string& line);

// Takes commands from standard input, and answers on standard output, until the input ends.
void serve_terminal(std::shared_ptr<AdminQueue> queue);

}  // namespace bankshot
