#include "client/play/tickets.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>

#include "common/net/secrets.hpp"
#include "common/net/time.hpp"
#include "common/os/files.hpp"
#include "common/os/stored_file.hpp"
#include "common/os/work_queue.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

// A file is a heading, the invite on a line, the seats as a line of bits, and then the token's bytes. The
// first version has no line of seats.
constexpr FileFormat ticket_format{"bankshot-ticket", 2};
constexpr std::string_view extension = ".ticket";
constexpr std::size_t max_ticket_bytes = 2048;

constexpr Seconds min_abandoned{3};
constexpr Seconds max_abandoned{15 * 60};
constexpr Seconds max_kept{24 * 60 * 60};

// So that nobody's text becomes a path.
std::string digest(std::string_view text) {
    return to_hex(blake2b<16>(text));
}

// Release 1 named its files by a shorter hash, which does not tell us the holder. Whoever comes back to that
// room on this machine may use one.
bool is_from_release_1(const fs::path& file) {
    constexpr std::size_t digits = 16;
    return file.stem().native().size() == 2 * digits + 1;
}

std::optional<RejoinTicket> read_ticket(const fs::path& file) {
    try {
        const std::string text = read_named_file(file, max_ticket_bytes);
        std::string_view body = text;
        const int version = ticket_format.take_heading(body);
        std::istringstream in{std::string{body}};
        std::string invite;
        std::bitset<max_seats> seats{1};
        if (version == 0 || !std::getline(in, invite)) return std::nullopt;
        if (version > 1 && (!(in >> seats) || in.get() != '\n' || seats.none())) return std::nullopt;
        std::ostringstream token;
        token << in.rdbuf();
        return RejoinTicket{parse_address(invite), token.str(), seats};
    } catch (const std::exception&) {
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

RejoinTickets::RejoinTickets(const fs::path& data_folder, const std::string& holder)
    : folder_{data_folder.empty() ? fs::path{} : data_folder / "tickets"}, prefix_{digest(holder)} {}

fs::path RejoinTickets::file_for(const Address& address) const {
    if (folder_.empty()) return {};
    return folder_ / fmt::format("{}-{}{}", prefix_, digest(address.server_key + address.room), extension);
}

fs::path RejoinTickets::find(const Address& address) const {
    const auto fits = [&](const fs::path& file) {
        const auto ticket = read_ticket(file);
        return ticket && ticket->address.server_key == address.server_key &&
               ticket->address.room == address.room;
    };
    if (fits(file_for(address))) return file_for(address);
    for (const AgedFile& file : tickets_in(folder_)) {
        if (is_from_release_1(file.path) && fits(file.path)) return file.path;
    }
    return {};
}

RejoinTicket RejoinTickets::ticket_for(const Address& address) const {
    return read_ticket(find(address)).value_or(RejoinTicket{});
}

std::optional<RejoinTicket> RejoinTickets::abandoned() const {
    AgedFile newest{{}, max_abandoned};
    for (const AgedFile& file : tickets_in(folder_)) {
        const bool own = file.path.filename().string().starts_with(prefix_) || is_from_release_1(file.path);
        if (own && file.age > min_abandoned && file.age < newest.age) newest = file;
    }
    return read_ticket(newest.path);
}

void RejoinTickets::keep(const RejoinTicket& ticket) const {
    if (folder_.empty()) return;
    std::error_code ignored;
    for (const AgedFile& file : tickets_in(folder_)) {
        if (file.age > max_kept) fs::remove(file.path, ignored);
    }
    remove(ticket.address);
    try {
        replace_private_file(file_for(ticket.address),
                             fmt::format("{}\n{}\n{}\n{}", ticket_format.heading(), to_invite(ticket.address),
                                         ticket.seats.to_string(), ticket.token),
                             Outlasts::Process);
    } catch (const std::system_error& error) {
        throw std::runtime_error{
            fmt::format("If the game restarts, it will not get your place back: {} cannot be written ({}).",
                        path_to_utf8(folder_), error.code().message())};
    }
}

void RejoinTickets::renew(const Address& address) const {
    if (folder_.empty()) return;
    // A frame must not wait for the disk once a second. A renewal that comes late makes no file anew.
    static WorkQueue renewals;
    if (renewals.waiting() > 0) return;
    renewals.post([file = file_for(address)] {
        std::error_code ignored;
        fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
    });
}

void RejoinTickets::remove(const Address& address) const {
    std::error_code ignored;
    fs::remove(find(address), ignored);
}

}  // namespace bankshot
