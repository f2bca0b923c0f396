#pragma once

#include <atomic>
#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <thread>

#include "common/net/enet/udp.hpp"
#include "server/dedicated/admin_queue.hpp"
#include "server/dedicated/running_file.hpp"

// How `bankshot-server admin` reaches a running server: by a UDP port on loopback, with a token that the
// server leaves in its data folder. Whoever can read that file is admin.
namespace bankshot {

class AdminSocket {
public:
    // If the file cannot be written, it goes on trying.
    AdminSocket(std::filesystem::path data_dir, const Address& game, std::shared_ptr<AdminQueue> queue);
    // Closes the queue.
    ~AdminSocket();

    // Why the first try failed, if it did.
    [[nodiscard]] std::error_code fault() const { return fault_; }

private:
    [[nodiscard]] std::error_code write_file() const;
    void serve();
    void answer(const Datagram& request);

    std::shared_ptr<AdminQueue> queue_;
    std::filesystem::path data_dir_;
    UdpSocket socket_{loopback()};
    RunningServer self_;
    std::error_code fault_;

    // Kept because they are fetched a page at a time, and a repeated request must not run twice.
    std::map<std::string, std::string> answers_;
    std::deque<std::string> ids_;  // oldest first

    std::atomic<bool> closing_ = false;
    std::thread thread_;
};

// Throws std::runtime_error with a sentence for the user if there is no answer.
[[nodiscard]] AdminAnswer ask_admin(const RunningServer& server, const std::string& line);

// Takes commands from standard input, and answers on standard output, until the input ends.
void serve_terminal(std::shared_ptr<AdminQueue> queue);

}  // namespace bankshot
