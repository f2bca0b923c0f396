#include "server/host/bans_file.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <system_error>

#include <fmt/format.h>
#include <fmt/ranges.h>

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
constexpr std::size_t max_ban_warnings = 10;
constexpr std::string_view person_prefix = "person:";

struct BanLine {
    std::string text;  // as it is in the file, with its ending
    std::vector<std::string> addresses;
    std::vector<std::string> other_words;
    std::string reason;
};

// Throws std::runtime_error with the cause.
BanLine parse_ban_line(std::string_view text) {
    BanLine line{.text = std::string{text}};
    const auto clean = clean_text(text, line_limit);
    if (!clean) throw std::runtime_error{"the line is too long, or is not UTF-8 text"};
    std::string_view rest = *clean;
    bans_format.take_heading(rest);
    const std::size_t mark = std::min(rest.find('#'), rest.size());
    line.reason = rest.substr(std::min(rest.find_first_not_of("# ", mark), rest.size()));
    std::string entries{rest.substr(0, mark)};
    for (char& letter : entries) letter = letter == ',' || letter == ';' ? ' ' : letter;
    std::istringstream words{entries};
    for (std::string word; words >> word;) {
        const auto address = bannable_address(word);
        if (!address && line.addresses.empty())
            throw std::runtime_error{
                fmt::format("'{}' is not an IPv4 address, or an IPv6 address or /64", word)};
        (address ? line.addresses : line.other_words).push_back(address.value_or(word));
    }
    return line;
}

std::vector<BanLine> read_ban_lines(const std::filesystem::path& file) {
    const std::string text = read_file(file, max_ban_file_bytes).value_or("");
    std::vector<BanLine> lines;
    try {
        for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(lines.back().text.size())) {
            const std::size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
            lines.push_back(parse_ban_line(rest.substr(0, end + (rest.substr(end, 2) == "\r\n" ? 2 : 1))));
        }
    } catch (const std::runtime_error& error) {
        throw std::runtime_error{
            fmt::format("{}:{}: {}", path_to_utf8(file), lines.size() + 1, error.what())};
    }
    return lines;
}

BansFile bans_in(const std::vector<BanLine>& lines, const std::filesystem::path& file) {
    BansFile bans;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const BanLine& line = lines[at];
        for (const std::string& address : line.addresses) bans.list[address] = line.reason;
        if (line.other_words.empty() || bans.warnings.size() == max_ban_warnings) continue;
        bans.warnings.push_back(
            fmt::format("{}:{}: '{}' is no single address, and bans nobody. A reason goes after a #",
                        path_to_utf8(file), at + 1, fmt::join(line.other_words, " ")));
    }
    return bans;
}

std::string compose_ban_line(const BanLine& line, std::string_view ending) {
    return fmt::format("{}{}{}{}{}{}", fmt::join(line.addresses, " "), line.other_words.empty() ? "" : " ",
                       fmt::join(line.other_words, " "), line.reason.empty() ? "" : " # ", line.reason,
                       ending);
}

void change_ban_lines(std::vector<BanLine>& lines, const BanChanges& changes) {
    if (lines.empty()) lines.push_back({.text = bans_format.heading()});
    const std::string_view ending = lines.front().text.ends_with("\r\n") ? "\r\n" : "\n";
    if (!lines.back().text.ends_with('\n')) lines.back().text += ending;
    for (BanLine& line : lines) {
        if (std::erase_if(line.addresses, [&](const std::string& one) { return changes.contains(one); }) > 0)
            line.text = line.addresses.empty() ? "" : compose_ban_line(line, ending);
    }
    std::erase_if(lines, [](const BanLine& line) { return line.text.empty(); });
    for (const auto& [address, reason] : changes) {
        if (!reason) continue;
        BanLine& line = lines.emplace_back(BanLine{.addresses = {address}, .reason = *reason});
        line.text = compose_ban_line(line, ending);
    }
}

}  // namespace

BansFile read_bans(const std::filesystem::path& file) {
    return bans_in(read_ban_lines(file), file);
}

BansFile edit_bans(const std::filesystem::path& file, const BanChanges& changes) try {
    const FileLock lock = lock_folder(file.parent_path());
    std::vector<BanLine> lines = read_ban_lines(file);
    change_ban_lines(lines, changes);
    std::string text;
    for (const BanLine& line : lines) text += line.text;
    replace_private_file(file, text);
    return bans_in(lines, file);
} catch (const std::system_error& error) {
    throw std::runtime_error{fmt::format("Cannot write {}: {}", path_to_utf8(file), error.code().message())};
}

std::string bannable_person(PersonId person) {
    return fmt::format("{}{:016x}", person_prefix, person);
}

std::optional<std::string> bannable_address(const std::string& text) {
    if (text.starts_with(person_prefix)) {
        const auto person = parse_whole<PersonId>(text.substr(person_prefix.size()), 16);
        return person ? std::optional{bannable_person(*person)} : std::nullopt;
    }
    const auto range = parse_ip_range(text);
    const bool one_subscriber =
        range && (range->bits == 128 || (range->bits == 64 && !range->first.is_ipv4()));
    return one_subscriber ? std::optional{range->first.subscriber()} : std::nullopt;
}

}  // namespace bankshot
