#include "client/screens/match/tickets.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>

#include "common/net/time.hpp"
#include "common/os/files.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

// A file is this line, the invite on a line, and then the token's bytes.
constexpr std::string_view heading = "bankshot-ticket 1";
constexpr std::string_view extension = ".ticket";
constexpr std::uintmax_t most_file_bytes = 2048;

constexpr Seconds least_abandoned{3};
constexpr Seconds most_abandoned{15 * 60};
constexpr Seconds most_kept{24 * 60 * 60};

// FNV-1a, so that nobody's text becomes a path.
std::string digest(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return fmt::format("{:016x}", hash);
}

std::optional<Ticket> read_ticket(const fs::path& file) {
    std::error_code unreadable;
    if (fs::file_size(file, unreadable) > most_file_bytes) return std::nullopt;
    std::ifstream in{file, std::ios::binary};
    std::string first;
    std::string invite;
    if (!std::getline(in, first) || first != heading || !std::getline(in, invite)) return std::nullopt;
    std::ostringstream token;
    token << in.rdbuf();
    try {
        return Ticket{parse_address(invite), token.str()};
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

struct AgedFile {
    fs::path path;
    Seconds age;
};

std::vector<AgedFile> tickets_in(const fs::path& folder) {
    std::vector<AgedFile> files;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; entry != fs::directory_iterator{};
         entry.increment(error)) {
        const auto written = entry->last_write_time(error);
        if (!error && entry->path().extension() == extension)
            files.push_back({entry->path(), fs::file_time_type::clock::now() - written});
    }
    return files;
}

}  // namespace

Tickets::Tickets(const fs::path& data_folder, const std::string& holder)
    : folder_{data_folder.empty() ? fs::path{} : data_folder / "tickets"}, prefix_{digest(holder)} {}

fs::path Tickets::file_for(const Address& address) const {
    if (folder_.empty()) return {};
    return folder_ / fmt::format("{}-{}{}", prefix_, digest(address.server_key + address.room), extension);
}

std::string Tickets::token_for(const Address& address) const {
    const auto ticket = read_ticket(file_for(address));
    return ticket && ticket->address.server_key == address.server_key ? ticket->token : std::string{};
}

std::optional<Ticket> Tickets::abandoned() const {
    AgedFile newest{{}, most_abandoned};
    for (const AgedFile& file : tickets_in(folder_)) {
        const bool own = file.path.filename().string().starts_with(prefix_);
        if (own && file.age > least_abandoned && file.age < newest.age) newest = file;
    }
    return read_ticket(newest.path);
}

void Tickets::keep(const Ticket& ticket) const {
    if (folder_.empty()) return;
    std::error_code ignored;
    for (const AgedFile& file : tickets_in(folder_)) {
        if (file.age > most_kept) fs::remove(file.path, ignored);
    }
    try {
        replace_private_file(file_for(ticket.address),
                             fmt::format("{}\n{}\n{}", heading, to_invite(ticket.address), ticket.token));
    } catch (const std::system_error& error) {
        throw std::runtime_error{
            fmt::format("If the game restarts, it will not get your place back: {} cannot be written ({}).",
                        folder_.string(), error.code().message())};
    }
}

void Tickets::renew(const Address& address) const {
    std::error_code ignored;
    fs::last_write_time(file_for(address), fs::file_time_type::clock::now(), ignored);
}

void Tickets::tear_up(const Address& address) const {
    std::error_code ignored;
    fs::remove(file_for(address), ignored);
}

}  // namespace bankshot
