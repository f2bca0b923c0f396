#include "server/host/bans.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "common/net/ip_address.hpp"
#include "common/os/file_lock.hpp"
#include "common/os/files.hpp"
#include "common/os/stored_file.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr FileFormat bans_format{"bankshot-bans"};
constexpr TextLimit line_limit{1000, 2000};
constexpr std::size_t max_ban_file_bytes = std::size_t{64} << 20;

// Throws std::runtime_error with the cause.
void read_ban(const std::string& raw, Bans::List& list) {
    const auto line = clean_text(raw, line_limit);
    if (!line) throw std::runtime_error{"the line is too long, or is not UTF-8 text"};
    if (std::string_view text = *line; bans_format.take_heading(text) > 0) return;
    const std::size_t mark = std::min(line->find('#'), line->size());
    std::istringstream words{line->substr(0, mark)};
    std::string first;
    std::string rest;
    if (!(words >> first)) return;
    std::getline(words >> std::ws, rest);
    if (rest.ends_with(' ')) rest.pop_back();
    const auto address = bannable_address(first);
    if (!address)
        throw std::runtime_error{
            fmt::format("'{}' is not an IPv4 address, or an IPv6 address or /64", first)};
    list[*address] = {line->substr(std::min(line->find_first_not_of("# ", mark), line->size())), rest};
}

Bans::List read_bans(const std::filesystem::path& file) {
    Bans::List list;
    if (file.empty()) return list;
    std::istringstream stream{read_file(file, max_ban_file_bytes).value_or("")};
    int number = 1;
    try {
        for (std::string line; std::getline(stream, line); ++number) read_ban(line, list);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error{fmt::format("{}:{}: {}", path_to_utf8(file), number, error.what())};
    }
    return list;
}

std::string text_of(const Bans::List& list) {
    std::string text = bans_format.heading() + "\n";
    for (const auto& [address, ban] : list) {
        text += address;
        if (!ban.terms.empty()) text += " " + ban.terms;
        if (!ban.reason.empty()) text += " # " + ban.reason;
        text += '\n';
    }
    return text;
}

}  // namespace

std::optional<std::string> bannable_address(const std::string& text) {
    const auto range = parse_ip_range(text);
    const bool one_subscriber =
        range && (range->bits == 128 || (range->bits == 64 && !range->first.is_ipv4()));
    return one_subscriber ? std::optional{range->first.subscriber()} : std::nullopt;
}

Bans::Bans(std::filesystem::path file)
    : file_{std::move(file)}, stamp_{stamp()}, list_{read_bans(file_)}, saved_{list_} {}

void Bans::add(const std::string& address, const std::string& reason) {
    list_[address] = {reason};
    save();
}

void Bans::remove(const std::string& address) {
    list_.erase(address);
    save();
}

bool Bans::refresh() {
    if (const Stamp now = stamp(); std::exchange(stamp_, now) == now) return false;
    List stored = read_bans(file_);
    list_ = with_own_changes(stored);
    saved_ = std::move(stored);
    return true;
}

Bans::Stamp Bans::stamp() const {
    if (file_.empty()) return {};
    std::error_code unreachable;
    return {std::filesystem::last_write_time(file_, unreachable),
            std::filesystem::file_size(file_, unreachable)};
}

// Those that have not reached the file yet.
Bans::List Bans::with_own_changes(List stored) const {
    std::erase_if(stored,
                  [this](const auto& ban) { return saved_.contains(ban.first) && !contains(ban.first); });
    for (const auto& [address, ban] : list_) {
        if (!saved_.contains(address) || saved_.at(address).reason != ban.reason) stored[address] = ban;
    }
    return stored;
}

// Our changes are made to the file as it is now, so that a person's edits, or another server's, are not lost.
void Bans::save() {
    if (file_.empty()) return;
    try {
        const FileLock lock = lock_folder(file_.parent_path());
        const List merged = with_own_changes(read_bans(file_));
        replace_private_file(file_, text_of(merged));
        list_ = saved_ = merged;
    } catch (const std::system_error& error) {
        throw std::runtime_error{
            fmt::format("Cannot write {}: {}", path_to_utf8(file_), error.code().message())};
    }
}

}  // namespace bankshot
