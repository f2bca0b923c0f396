#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/os/work_queue.hpp"
#include "server/host/bans_file.hpp"
#include "server/host/log.hpp"

namespace bankshot {

// The addresses that may not come in. The tick asks and changes a list in memory, and a thread of its own
// keeps that list and the file alike. The list is always the file as it was last seen, with our own changes
// that have not reached it yet.
class Bans {
public:
    // Ready once the file has been written. It holds a sentence if that failed, and is otherwise empty.
    using Saving = std::shared_future<std::string>;

    // With an empty path nothing is stored. Throws std::runtime_error if the file is there but cannot be
    // understood: starting without it would let the banned back in.
    Bans(std::filesystem::path file, const Log& log);

    [[nodiscard]] bool contains(const std::string& address) const { return list_.contains(address); }
    [[nodiscard]] const BanList& list() const { return list_; }

    // These take effect at once, whether or not they can be saved.
    Saving add(const std::string& address, const std::string& reason) { return change(address, reason); }
    Saving remove(const std::string& address) { return change(address, std::nullopt); }

    // Takes in what the thread has found in the file, and has it look again. Returns whether there was news.
    bool refresh();

    // Waits for the thread.
    void flush() { queue_.flush(); }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    Saving change(const std::string& address, const std::optional<std::string>& reason);

    // These run on the thread.
    void look();
    [[nodiscard]] std::string save();
    void hand_over(BansFile stored, const BanChanges& saved);

    std::filesystem::path file_;
    const Log& log_;
    BanList list_;

    std::mutex mutex_;  // for the next two, and never held while the disk is used
    BanChanges unsaved_;
    std::optional<BanList> news_;

    // The thread has these to itself.
    Stamp stamp_;  // of the file, just before it was last read
    std::vector<std::string> warned_;

    WorkQueue queue_;  // last, so that its jobs end before the rest goes
};

}  // namespace bankshot
