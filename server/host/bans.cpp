#include "server/host/bans.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <sstream>

#include <fmt/format.h>

#include "common/net/ip_address.hpp"
#include "common/os/files.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr std::string_view heading = "bankshot-bans";
constexpr std::string_view known_format = "1";
constexpr TextLimit line_limit{1000, 2000};

Bans::List read_bans(const std::filesystem::path& file) {
    Bans::List list;
    if (file.empty() || !std::filesystem::exists(file)) return list;
    std::ifstream stream{file, std::ios::binary};
    int number = 0;
    for (std::string raw; std::getline(stream, raw);) {
        const auto fault = [&file, at = ++number](const std::string& what) {
            return std::runtime_error{fmt::format("{}:{}: {}", path_in_words(file), at, what)};
        };
        const auto line = clean_text(raw, line_limit);
        if (!line) throw fault("the line is too long, or is not UTF-8 text");
        const std::size_t mark = std::min(line->find('#'), line->size());
        std::istringstream words{line->substr(0, mark)};
        std::string first;
        std::string rest;
        if (!(words >> first)) continue;
        std::getline(words >> std::ws, rest);
        if (rest.ends_with(' ')) rest.pop_back();
        if (first == heading) {
            if (rest == known_format) continue;
            throw fault(
                fmt::format("this release reads format {} of the bans, not '{}'", known_format, rest));
        }
        const auto address = bannable_address(first);
        if (!address)
            throw fault(fmt::format("'{}' is not an IPv4 address, or an IPv6 address or /64", first));
        list[*address] = {line->substr(std::min(line->find_first_not_of("# ", mark), line->size())), rest};
    }
    if (!stream.eof())
        throw std::system_error{errno, std::generic_category(), "Cannot read " + path_in_words(file)};
    return list;
}

std::string text_of(const Bans::List& list) {
    std::string text = fmt::format("{} {}\n", heading, known_format);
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

Bans::Bans(std::filesystem::path file) : file_{std::move(file)}, list_{read_bans(file_)}, saved_{list_} {}

void Bans::add(const std::string& address, const std::string& reason) {
    list_[address] = {reason};
    save();
}

void Bans::remove(const std::string& address) {
    list_.erase(address);
    save();
}

// Our changes are made to the file as it is now, so that a person's edits, or another server's, are not lost.
void Bans::save() {
    if (file_.empty()) return;
    List merged = read_bans(file_);
    std::erase_if(merged,
                  [this](const auto& ban) { return saved_.contains(ban.first) && !contains(ban.first); });
    for (const auto& [address, ban] : list_) {
        if (!saved_.contains(address) || saved_.at(address).reason != ban.reason) merged[address] = ban;
    }
    try {
        replace_private_file(file_, text_of(merged));
    } catch (const std::system_error& error) {
        throw std::runtime_error{
            fmt::format("Cannot write {}: {}", path_in_words(file_), error.code().message())};
    }
    list_ = saved_ = merged;
}

}  // namespace bankshot
