#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "common/net/time.hpp"
#include "common/os/work_queue.hpp"
#include "server/host/log.hpp"

namespace bankshot {

// The files of one server's saved rooms, one for each room, written on a thread of their own.
// A file is the line "bankshot-room VERSION CHECKSUM", and then whatever the caller gave.
class RoomStore {
public:
    // Rises with each write.
    using Receipt = std::uint64_t;

    // Servers that share a data folder are told apart by their ports. `before_write` runs on that thread.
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

    Receipt write(const std::string& id, std::string contents);
    void remove(const std::string& id);

    // Whether that write is over, well or badly.
    [[nodiscard]] bool is_done(Receipt receipt) const { return done_ >= receipt; }
    // Waits for every write, and returns whether the last went well.
    [[nodiscard]] bool flush();

private:
    [[nodiscard]] std::filesystem::path file_for(const std::string& id) const;
    [[nodiscard]] std::vector<std::string> stored_ids() const;
    void write_now(const std::string& id, const std::string& contents);

    std::filesystem::path folder_;
    std::string prefix_;
    std::filesystem::path crash_file_;
    const Log& log_;
    std::function<void()> before_write_;
    bool on_trial_ = false;
    Receipt issued_ = 0;
    std::atomic<Receipt> done_ = 0;
    std::atomic<bool> failing_ = false;
    Time next_complaint_;
    WorkQueue queue_;  // last, so that its jobs end before the rest goes
};

}  // namespace bankshot
