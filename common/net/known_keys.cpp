#include "common/net/known_keys.hpp"

#include <cerrno>
#include <fstream>
#include <optional>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "common/net/identity.hpp"
#include "common/os/files.hpp"
#include "common/os/stored_file.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

// Each line after the heading is an invite.
constexpr FileFormat known_keys_format{"bankshot-known-keys"};

std::string entry_for(const Address& address) {
    return to_invite({address.host, address.port});
}

std::optional<Address> read_invite(const std::string& line) {
    try {
        Address address = parse_address(line);
        if (!address.server_key.empty()) return address;
    } catch (const std::invalid_argument&) {
    }
    return std::nullopt;
}

}  // namespace

KnownKeys::KnownKeys(fs::path file) : file_{std::move(file)} {
    read();
}

Address KnownKeys::pin(Address address) const {
    if (const auto known = keys_.find(entry_for(address)); address.server_key.empty() && known != keys_.end())
        address.server_key = known->second;
    return address;
}

void KnownKeys::remember(const Address& address, const std::string& key) {
    if (!is_fingerprint(key)) throw std::runtime_error{"The server has not shown its key yet."};
    const Condition condition = read();
    const bool changed = std::exchange(keys_[entry_for(address)], key) != key;
    if (condition == Condition::Untouchable) throw std::runtime_error{problem_};
    if (!changed) return;

    std::string text = known_keys_format.heading() + "\n";
    for (const auto& [entry, known] : keys_) text += fmt::format("{}#{}\n", entry, known);
    try {
        if (condition == Condition::Damaged) set_aside(file_, "broken", Original::Stays);
        replace_private_file(file_, text);
    } catch (const std::system_error& error) {
        throw std::runtime_error{fmt::format("The server's key could not be saved to {}: {}.",
                                             path_to_utf8(file_), error.code().message())};
    }
    problem_.clear();
}

KnownKeys::Condition KnownKeys::read() {
    problem_.clear();
    if (is_missing(file_)) return Condition::Sound;
    std::map<std::string, std::string> keys;
    int first_bad_line = 0;
    try {
        std::ifstream in{file_};
        std::string line;
        for (int number = 1; std::getline(in, line); ++number) {
            std::string_view text = line;
            if (number == 1 && known_keys_format.take_heading(text) > 0) continue;
            if (const auto address = read_invite(line)) {
                keys[entry_for(*address)] = address->server_key;
            } else if (first_bad_line == 0 && line.find_first_not_of(" \t\r") != std::string::npos) {
                first_bad_line = number;
            }
        }
        if (!in.eof()) throw std::system_error{errno, std::generic_category(), "it cannot be read"};
    } catch (const std::runtime_error& error) {
        problem_ =
            fmt::format("The list of server keys, {}, is not used: {}.", path_to_utf8(file_), error.what());
        return Condition::Untouchable;
    }
    keys_ = std::move(keys);
    if (first_bad_line == 0) return Condition::Sound;
    problem_ = fmt::format(
        "The list of server keys, {}, is damaged at line {}. Its sound lines are in use. When it is next "
        "written, it is kept under a name ending in .broken and a number.",
        path_to_utf8(file_), first_bad_line);
    return Condition::Damaged;
}

}  // namespace bankshot
