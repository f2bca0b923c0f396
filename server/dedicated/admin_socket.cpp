#include "server/dedicated/admin_socket.hpp"

#include <iostream>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/net/secrets.hpp"
#include "common/os/process.hpp"

// A request is "TOKEN ID PAGE COMMAND", and its reply "ID PAGE\n" and that page of the answer, which ends
// with the first page that is not full. An answer is a line that says "done" or "refused", and then its own
// lines.
namespace bankshot {
namespace {

constexpr std::size_t page_bytes = 3000;
constexpr double retry_seconds = 0.5;
// Well beyond the time for which the server holds back an answer that waits for the disk.
constexpr int max_tries = 10;
constexpr std::size_t max_answers_kept = 16;

void send_text(const UdpSocket& socket, Endpoint to, const std::string& text) {
    socket.send(to, Bytes{text.begin(), text.end()});
}

std::optional<std::string> fetch(const UdpSocket& socket, Endpoint admin_socket, const std::string& request,
                                 const std::string& heading) {
    for (int tries = 0; tries < max_tries; ++tries) {
        send_text(socket, admin_socket, request);
        for (const Time deadline = after_seconds(Clock::now(), retry_seconds); Clock::now() < deadline;) {
            wait_for_datagram({socket.handle()}, deadline);
            const auto reply = socket.receive();
            if (!reply || reply->from != admin_socket) continue;
            const std::string text{reply->bytes.begin(), reply->bytes.end()};
            if (text.starts_with(heading)) return text.substr(heading.size());
        }
    }
    return std::nullopt;
}

}  // namespace

AdminSocket::AdminSocket(std::filesystem::path data_dir, const Address& game,
                         std::shared_ptr<AdminQueue> queue)
    : queue_{std::move(queue)},
      data_dir_{std::move(data_dir)},
      self_{game, socket_.local().port, random_token()},
      fault_{write_file()},
      thread_{[this] { serve(); }} {}

AdminSocket::~AdminSocket() {
    closing_ = true;
    queue_->close();
    send_text(socket_, socket_.local(), "wake up");
    thread_.join();
}

std::error_code AdminSocket::write_file() const {
    try {
        write_running_file(data_dir_, self_);
        return {};
    } catch (const std::system_error& error) {
        return error.code();
    }
}

void AdminSocket::serve() {
    for (bool written = !fault_; !closing_; written = written || !write_file()) {
        wait_for_datagram({socket_.handle()}, after_seconds(Clock::now(), written ? 10 : 1));
        if (const auto request = socket_.receive()) answer(*request);
    }
}

void AdminSocket::answer(const Datagram& request) {
    std::istringstream words{std::string{request.bytes.begin(), request.bytes.end()}};
    std::string token;
    std::string id;
    std::uint16_t page = 0;
    if (!(words >> token >> id >> page) || !same_secret(token, self_.token)) return;
    if (!answers_.contains(id)) {
        if (page != 0) return;
        std::string line;
        std::getline(words >> std::ws, line, '\0');
        const AdminAnswer answer = queue_->ask(line);
        answers_[id] = fmt::format("{}\n{}", answer.done ? "done" : "refused", fmt::join(answer.lines, "\n"));
        ids_.push_back(id);
        if (ids_.size() > max_answers_kept) {
            answers_.erase(ids_.front());
            ids_.pop_front();
        }
    }
    const std::string& text = answers_.at(id);
    send_text(socket_, request.from,
              fmt::format("{} {}\n{}", id, page,
                          text.substr(std::min(page * page_bytes, text.size()), page_bytes)));
}

AdminAnswer ask_admin(const RunningServer& server, const std::string& line) {
    const UdpSocket socket{loopback()};
    const std::string id = random_token();
    std::string text;
    for (std::size_t page = 0; text.size() == page * page_bytes; ++page) {
        // What is cut off is far past the limit on a command, which the server then names.
        const auto part =
            fetch(socket, loopback(server.admin_port),
                  fmt::format("{} {} {} {}", server.token, id, page, line.substr(0, page_bytes)),
                  fmt::format("{} {}\n", id, page));
        if (!part)
            throw std::runtime_error{fmt::format(
                "The server of UDP port {} does not answer. Is it still running?", server.game.port)};
        text += *part;
    }
    std::istringstream lines{text};
    std::string next;
    AdminAnswer answer{.done = std::getline(lines, next) && next == "done"};
    while (std::getline(lines, next)) answer.lines.push_back(next);
    return answer;
}

void serve_terminal(std::shared_ptr<AdminQueue> queue) {
    // Detached, because a read from the terminal cannot be cancelled.
    std::thread{[queue = std::move(queue)] {
        while (const auto line = read_terminal_line()) {
            if (line->find_first_not_of(" \t\r") == std::string::npos) continue;
            for (const std::string& answer : queue->ask(*line).lines) std::cout << answer << '\n';
            std::cout.flush();
        }
    }}.detach();
}

}  // namespace bankshot
