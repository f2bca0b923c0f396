#include "server/dedicated/admin_command.hpp"

#include <iomanip>
#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/os/files.hpp"
#include "server/dedicated/admin_socket.hpp"

namespace bankshot {
namespace {

// The shell has taken the quotes off a name with spaces. A single argument is the whole command.
std::string command_line_of(const std::vector<std::string>& words) {
    if (words.size() < 2) return words.empty() ? "help" : words.front();
    std::ostringstream line;
    for (const std::string& word : words) {
        // An empty word must not let the next one take its place.
        const std::string clean = clean_text(word, chat_limit).value_or(word);
        if (clean.empty() || clean.find(' ') != std::string::npos || clean.starts_with('"')) {
            line << std::quoted(clean) << ' ';
        } else {
            line << clean << ' ';
        }
    }
    return line.str();
}

std::string why_none_is_found(const Configuration& loaded) {
    const std::filesystem::path& data_dir = loaded.config.server.data_dir;
    const std::vector<std::uint16_t> others = running_ports(data_dir);
    const std::error_code fault =
        others.empty() && !is_missing(data_dir) ? write_fault_in(data_dir) : std::error_code{};
    if (fault) {
        return fmt::format("No server can be reached through {}, because nothing can be written there: {}.",
                           path_to_utf8(data_dir), fault.message());
    }
    return fmt::format("No server is running{} with the data folder {}. {}",
                       loaded.given_port ? fmt::format(" on port {}", *loaded.given_port) : "",
                       path_to_utf8(data_dir),
                       others.empty() ? "Give its --data-dir or --config."
                                      : fmt::format("Ports in use there: {}.", fmt::join(others, ", ")));
}

}  // namespace

AdminArguments::AdminArguments(const std::vector<std::string>& arguments, const CLI::App& known_flags) {
    std::vector<std::string> words;
    bool only_words = false;
    for (auto next = arguments.begin(); next != arguments.end(); ++next) {
        if (only_words || !next->starts_with("--")) {
            words.push_back(*next);
        } else if (*next == "--") {
            only_words = true;
        } else {
            flags.push_back(*next);
            const CLI::Option* flag = known_flags.get_option_no_throw(*next);
            if (flag != nullptr && flag->get_expected_min() > 0 && next + 1 != arguments.end())
                flags.push_back(*++next);
        }
    }
    line = command_line_of(words);
}

void administer(const Configuration& loaded, const std::string& line) {
    const std::filesystem::path& data_dir = loaded.config.server.data_dir;
    const auto port = choose_server(data_dir, loaded.given_port);
    if (!port) throw std::runtime_error{why_none_is_found(loaded)};
    const auto server = read_running_file(data_dir, *port);
    if (!server) {
        const std::error_code fault = write_fault_in(data_dir);
        throw std::runtime_error{fmt::format(
            "The server on port {} runs, but takes no commands until it can write a file in {}: {}.", *port,
            path_to_utf8(data_dir), fault ? fault.message() : "its log has the cause")};
    }
    const AdminAnswer answer = ask_admin(*server, line);
    if (!answer.done) throw std::runtime_error{answer.lines.at(0)};
    for (const std::string& answered : answer.lines) fmt::print("{}\n", answered);
}

}  // namespace bankshot
