#include "server/dedicated/admin_socket.hpp"

#include <fstream>
#include <iostream>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/net/secrets.hpp"
#include "common/os/files.hpp"
#include "common/os/process.hpp"

// A request is "TOKEN ID PAGE COMMAND", and its reply "ID PAGE\n" and that page of the answer, which ends
// with the first page that is not full. An answer is a line that says "done" or "refused", and then its own
// lines.
namespace bankshot {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view file_heading = "bankshot-running 1";
constexpr std::string_view file_prefix = "running-";
constexpr std::size_t page_bytes = 3000;
constexpr double retry_seconds = 0.5;
constexpr int most_tries = 6;
constexpr std::size_t most_answers_kept = 16;

fs::path file_for(const fs::path& data_dir, std::uint16_t port) {
    return data_dir / fmt::format("{}{}", file_prefix, port);
}

void send_text(const UdpSocket& socket, Endpoint to, const std::string& text) {
    socket.send(to, Bytes{text.begin(), text.end()});
}

std::optional<std::string> fetch(const UdpSocket& socket, Endpoint admin_socket, const std::string& request,
                                 const std::string& heading) {
    for (int tries = 0; tries < most_tries; ++tries) {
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

AdminSocket::AdminSocket(const fs::path& data_dir, const Address& game, std::shared_ptr<AdminQueue> queue)
    : queue_{std::move(queue)}, file_{file_for(data_dir, game.port)}, token_{random_token()} {
    replace_private_file(file_, fmt::format("{}\n{} {} {} {}\n", file_heading, game.host, game.port,
                                            socket_.local().port, token_));
    thread_ = std::thread{[this] { serve(); }};
}

AdminSocket::~AdminSocket() {
    std::error_code ignored;
    fs::remove(file_, ignored);
    closing_ = true;
    queue_->close();
    send_text(socket_, socket_.local(), "wake up");
    thread_.join();
}

void AdminSocket::serve() {
    while (!closing_) {
        wait_for_datagram({socket_.handle()}, after_seconds(Clock::now(), 10));
        if (const auto request = socket_.receive()) answer(*request);
    }
}

void AdminSocket::answer(const Datagram& request) {
    std::istringstream words{std::string{request.bytes.begin(), request.bytes.end()}};
    std::string token;
    std::string id;
    std::uint16_t page = 0;
    if (!(words >> token >> id >> page) || !same_secret(token, token_)) return;
    if (!answers_.contains(id)) {
        if (page != 0) return;
        std::string line;
        std::getline(words >> std::ws, line, '\0');
        const AdminAnswer answer = queue_->ask(line);
        answers_[id] = fmt::format("{}\n{}", answer.done ? "done" : "refused", fmt::join(answer.lines, "\n"));
        ids_.push_back(id);
        if (ids_.size() > most_answers_kept) {
            answers_.erase(ids_.front());
            ids_.pop_front();
        }
    }
    const std::string& text = answers_.at(id);
    send_text(socket_, request.from,
              fmt::format("{} {}\n{}", id, page,
                          text.substr(std::min(page * page_bytes, text.size()), page_bytes)));
}

std::optional<RunningServer> find_running_server(const fs::path& data_dir, std::uint16_t port) {
    if (!fs::exists(data_dir)) return std::nullopt;
    fs::path file;
    for (const fs::directory_entry& entry : fs::directory_iterator{data_dir}) {
        const fs::path& path = entry.path();
        if (!path_in_words(path.filename()).starts_with(file_prefix) || path.has_extension()) continue;
        if (file.empty() || entry.last_write_time() > fs::last_write_time(file)) file = path;
    }
    if (fs::exists(file_for(data_dir, port))) file = file_for(data_dir, port);
    if (file.empty()) return std::nullopt;

    std::ifstream stream{file};
    if (!stream)
        throw std::system_error{errno, std::generic_category(), "Cannot read " + path_in_words(file)};
    std::string heading;
    RunningServer server;
    if (std::getline(stream, heading) >> server.game.host >> server.game.port >> server.admin_port >>
            server.token &&
        heading == file_heading)
        return server;
    throw std::runtime_error{path_in_words(file) + " is from another release. Restart the server."};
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
