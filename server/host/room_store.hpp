#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/net/time.hpp"
#include "common/os/work_queue.hpp"
#include "server/host/log.hpp"

namespace bankshot {

// The files of one server's saved rooms, one for each room, written on a thread of their own.
// A room that is saved again before its turn keeps its place in the line, and only its newest state is
// written. So however slow the disk is, no room is more than one round behind, and nothing piles up.
// A file is the line "bankshot-room VERSION CHECKSUM", and then whatever the caller gave.
class RoomStore {
public:
    // Servers that share a data folder are told apart by their ports. `before_write` runs on that thread, if
    // no other room is waiting.
    RoomStore(const std::filesystem::path& data_dir, std::uint16_t port, const Log& log,
              std::function<void()> before_write = {});
    ~RoomStore();

    // The contents of each sound file, by its id. The others are set aside, and so are all if they have
    // crashed the server twice. From now until trust(), a crash counts against them.
    [[nodiscard]] std::map<std::string, std::string> load();
    void trust();
    void set_aside(const std::string& id, const std::string& why);
    // For a server that starts afresh, so that no later start brings back what is older than it.
    void discard_all();

    // These return at once.
    void write(const std::string& id, std::string contents) { change(id, std::move(contents)); }
    void remove(const std::string& id) { change(id, std::nullopt); }
    // Whether all that was asked for that room is over, well or badly.
    [[nodiscard]] bool is_done(const std::string& id) const;
    // Whether the last write failed, and how long it took from being asked for.
    [[nodiscard]] bool failing() const { return failing_; }
    [[nodiscard]] double delay_seconds() const { return delay_seconds_; }

    // Waits for every write.
    void flush() { queue_.flush(); }

private:
    struct Change {
        Time asked;
        std::optional<std::string> contents;  // none: the file goes
    };

    void change(const std::string& id, std::optional<std::string> contents);
    void carry_out(const std::string& id);
    [[nodiscard]] std::filesystem::path file_for(const std::string& id) const;
    [[nodiscard]] std::vector<std::string> stored_ids() const;
    void write_now(const std::string& id, const std::string& contents);

    std::filesystem::path folder_;
    std::string prefix_;
    std::filesystem::path crash_file_;
    const Log& log_;
    std::function<void()> before_write_;
    bool on_trial_ = false;
    Time next_slowness_warning_;
    Time next_complaint_;  // the writer's own

    mutable std::mutex mutex_;  // for the next two, and never held while the disk is used
    std::map<std::string, Change> waiting_;
    std::string in_hand_;

    std::atomic<bool> failing_ = false;
    std::atomic<double> delay_seconds_ = 0;
    WorkQueue queue_;  // last, so that its jobs end before the rest goes
};

}  // namespace bankshot
