#include "server/host/room_store.hpp"

#include <algorithm>
#include <chrono>
#include <exception>

#include "common/os/files.hpp"
#include "common/os/process.hpp"
#include "common/os/stored_file.hpp"
#include "common/physics/fnv.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

constexpr FileFormat room_format{"bankshot-room"};
constexpr std::string_view room_extension = ".room";
constexpr std::size_t max_room_bytes = std::size_t{16} << 20;
constexpr std::uintmax_t max_crashes = 2;
constexpr double complaint_seconds = 600;
// Nearly the time from one save of a room to the next.
constexpr double max_quiet_wait_seconds = 2;
// After this, a file is no use to any server. One that was set aside may still be to a person.
constexpr std::chrono::hours leftover_age{24};
constexpr std::string_view aside_label = "set-aside";

std::string checksum_line(std::string_view contents) {
    Fnv1a<std::uint64_t> checksum;
    for (const char byte : contents) checksum.add(static_cast<unsigned char>(byte));
    return fmt::format("{:016x}\n", checksum.hash());
}

// Throws std::runtime_error with the cause.
std::string read_room_file(const fs::path& file) {
    // Opening a pipe would wait for ever.
    if (!fs::is_regular_file(file)) throw std::runtime_error{"it is not a plain file"};
    const std::string text = read_named_file(file, max_room_bytes);
    const std::string_view body = room_format.body_of(text);
    const std::string_view contents = body.substr(body.find('\n') + 1);
    if (!body.starts_with(checksum_line(contents))) throw std::runtime_error{"it is damaged"};
    return std::string{contents};
}

}  // namespace

RoomStore::RoomStore(const fs::path& data_dir, std::uint16_t port, const Log& log,
                     std::function<void()> before_write)
    : folder_{data_dir / "rooms"},
      prefix_{fmt::format("{}-", port)},
      crash_file_{folder_ / (prefix_ + "crashes")},
      log_{log},
      before_write_{std::move(before_write)} {}

RoomStore::~RoomStore() {
    if (on_trial_ && std::uncaught_exceptions() > 0) {
        count_crash();
    } else {
        trust();
    }
}

std::map<std::string, std::string> RoomStore::load() {
    std::error_code none;
    const std::uintmax_t crashes = fs::file_size(crash_file_, none);
    std::map<std::string, std::string> rooms;
    for (const std::string& id : stored_ids()) {
        try {
            if (!none && crashes >= max_crashes)
                throw std::runtime_error{"the server crashed twice after restoring it"};
            rooms.emplace(id, read_room_file(file_for(id)));
        } catch (const std::runtime_error& error) {
            set_aside(id, error.what());
        }
    }
    on_trial_ = !rooms.empty();
    if (on_trial_) {
        count_crashes_in(crash_file_);
    } else {
        fs::remove(crash_file_, none);
    }
    return rooms;
}

void RoomStore::trust() {
    if (!std::exchange(on_trial_, false)) return;
    count_crashes_in({});
    queue_.post([this] {
        std::error_code ignored;
        fs::remove(crash_file_, ignored);
    });
}

void RoomStore::set_aside(const std::string& id, const std::string& why) {
    try {
        const fs::path aside = bankshot::set_aside(file_for(id), aside_label, Original::Goes);
        log_.warn("A saved room was set aside as {}: {}", path_to_utf8(aside), why);
    } catch (const std::system_error&) {
        log_.warn("A saved room was set aside, but is still {}: {}", path_to_utf8(file_for(id)), why);
    }
}

void RoomStore::discard_all() {
    for (const std::string& id : stored_ids()) remove(id);
}

bool RoomStore::is_done(const std::string& id) const {
    const std::scoped_lock lock{mutex_};
    return in_hand_ != id && !waiting_.contains(id);
}

void RoomStore::change(const std::string& id, std::optional<std::string> contents) {
    const Time now = Clock::now();
    std::unique_lock lock{mutex_};
    const auto [entry, is_new] = waiting_.try_emplace(id, Change{now});
    entry->second.contents = std::move(contents);
    const double waited = std::max(seconds_between(entry->second.asked, now), delay_seconds());
    lock.unlock();
    if (is_new) queue_.post([this, id] { carry_out(id); });

    // The writer could not say this while it hangs.
    if (waited < max_quiet_wait_seconds || now < next_slowness_warning_) return;
    next_slowness_warning_ = after_seconds(now, complaint_seconds);
    log_.warn(
        "The disk cannot keep up: a room has waited {:.0f} s to be saved in {}. Play goes on, but a crash "
        "would lose more of it",
        waited, path_to_utf8(folder_));
}

void RoomStore::carry_out(const std::string& id) {
    std::unique_lock lock{mutex_};
    const Change wanted = std::move(waiting_.extract(id).mapped());
    const bool others_wait = !waiting_.empty();
    in_hand_ = id;
    lock.unlock();
    if (wanted.contents) {
        if (before_write_ && !others_wait) before_write_();
        write_now(id, *wanted.contents);
    } else {
        std::error_code ignored;
        fs::remove(file_for(id), ignored);
    }
    delay_seconds_ = seconds_between(wanted.asked, Clock::now());
    lock.lock();
    in_hand_.clear();
}

fs::path RoomStore::file_for(const std::string& id) const {
    return folder_ / path_from_utf8(fmt::format("{}{}{}", prefix_, id, room_extension));
}

// It also clears away what servers that never came back have left.
std::vector<std::string> RoomStore::stored_ids() const {
    std::vector<std::string> ids;
    if (is_missing(folder_)) return ids;
    std::error_code error;
    for (fs::directory_iterator entry{folder_, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        const std::string stem = path_to_utf8(entry->path().stem());
        const bool is_room = entry->path().extension() == room_extension;
        const bool is_draft = stem.ends_with(room_extension) &&
                              path_to_utf8(entry->path().extension()).find(aside_label) == std::string::npos;
        std::error_code gone;
        const fs::file_time_type written = entry->last_write_time(gone);
        if (is_room && stem.starts_with(prefix_)) {
            ids.push_back(stem.substr(prefix_.size()));
        } else if ((is_room || is_draft) && !gone &&
                   written < fs::file_time_type::clock::now() - leftover_age) {
            fs::remove(entry->path(), gone);
        }
    }
    if (error) log_.warn("Cannot read the saved rooms in {}: {}", path_to_utf8(folder_), error.message());
    return ids;
}

void RoomStore::write_now(const std::string& id, const std::string& contents) {
    try {
        if (fs::create_directories(folder_)) {
            std::error_code unsupported;
            fs::permissions(folder_, fs::perms::owner_all, unsupported);
        }
        replace_private_file(file_for(id), room_format.heading() + " " + checksum_line(contents) + contents,
                             Outlasts::Process);
        failing_ = false;
    } catch (const std::system_error& error) {
        failing_ = true;
        if (Clock::now() < next_complaint_) return;
        next_complaint_ = after_seconds(Clock::now(), complaint_seconds);
        log_.error("Cannot save the rooms in {}, so a restart would lose play: {}", path_to_utf8(folder_),
                   error.code().message());
    }
}

}  // namespace bankshot
