#include "common/net/known_keys.hpp"

#include <fstream>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "common/net/identity.hpp"
#include "common/os/files.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

// The first line is this word and the format's version. Each of the others is an invite.
constexpr std::string_view keys_mark = "bankshot-known-keys";
constexpr int keys_version = 1;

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

// Zero if the line is not a heading.
int version_in(const std::string& line) {
    std::string mark;
    int version = 0;
    std::istringstream{line} >> mark >> version;
    // An editor may have put a byte order mark in front.
    return mark.ends_with(keys_mark) ? version : 0;
}

void set_aside(const fs::path& file) {
    fs::path copy = file;
    for (int number = 1; fs::exists(copy); ++number)
        copy = fs::path{file} += fmt::format(".broken-{}", number);
    fs::copy_file(file, copy);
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

    std::string text = fmt::format("{} {}\n", keys_mark, keys_version);
    for (const auto& [entry, known] : keys_) text += fmt::format("{}#{}\n", entry, known);
    try {
        if (condition == Condition::Damaged) set_aside(file_);
        replace_private_file(file_, text);
    } catch (const std::system_error& error) {
        throw std::runtime_error{fmt::format("The server's key could not be saved to {}: {}.", file_.string(),
                                             error.code().message())};
    }
    problem_.clear();
}

KnownKeys::Condition KnownKeys::read() {
    const auto report = [&](Condition condition, const std::string& what) {
        problem_ = fmt::format("The list of server keys, {}, {}.", file_.string(), what);
        return condition;
    };
    problem_.clear();
    if (is_missing(file_)) return Condition::Sound;

    std::ifstream in{file_};
    std::map<std::string, std::string> keys;
    int first_bad_line = 0;
    std::string line;
    for (int number = 1; std::getline(in, line); ++number) {
        const int version = number == 1 ? version_in(line) : 0;
        if (version > keys_version)
            return report(Condition::Untouchable, "was written by a newer Bankshot, and is not used");
        if (version == keys_version || line.find_first_not_of(" \t\r") == std::string::npos) continue;
        if (const auto address = read_invite(line)) {
            keys[entry_for(*address)] = address->server_key;
        } else if (first_bad_line == 0) {
            first_bad_line = number;
        }
    }
    if (!in.eof())
        return report(Condition::Untouchable, "cannot be read: " + std::generic_category().message(errno));
    keys_ = std::move(keys);
    if (first_bad_line == 0) return Condition::Sound;
    return report(
        Condition::Damaged,
        fmt::format("is damaged at line {}. Its sound lines are in use. When it is next written, it is "
                    "kept under a name ending in .broken and a number",
                    first_bad_line));
}

}  // namespace bankshot
