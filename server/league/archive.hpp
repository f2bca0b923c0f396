#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>

#include "common/net/time.hpp"
#include "common/os/work_queue.hpp"
#include "server/host/log.hpp"
#include "server/league/database.hpp"
#include "server/league/duties.hpp"

namespace bankshot {

// The league's file, and the one thread that writes it.
//
// A fault never reaches the tick. After one that may pass, such as a full disk, results wait in memory and
// are tried again. After damage, the file is not touched again until the server restarts.
class Archive {
public:
    using Job = std::function<void(Database&)>;
    using OnFailure = std::function<void(const std::string& sentence)>;

    // It opens and checks the file on its own thread, so a large one does not hold up the start.
    Archive(std::filesystem::path file, const Log& log);
    ~Archive();

    // Tries the job once. Both functions are called on the archive's thread.
    void run(Job job, OnFailure on_failure = {});
    // Keeps trying, in order, until the job is done. `on_failure` hears of the first failure only.
    void run_until_done(Job job, OnFailure on_failure = {});
    // Tries again whatever is waiting. It is called every few seconds from one thread, and warns in the
    // log if the job of the last call has not begun yet.
    void retry();

    // For jobs alone.
    [[nodiscard]] const Duties& duties() const { return *duties_; }

    [[nodiscard]] std::size_t waiting() const { return queue_.waiting(); }
    void flush() { queue_.flush(); }

    // Whether another thread may open a connection of its own. At the start, it may take a moment to tell.
    [[nodiscard]] bool readable();
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

private:
    void open();
    void catch_up();
    // Returns why it failed, if it did.
    std::optional<std::string> attempt(const Job& job);
    void set_readable(bool readable);

    std::filesystem::path file_;
    const Log& log_;

    // The archive's thread has these to itself.
    std::optional<Duties> duties_;
    std::optional<Database> db_;
    std::optional<std::string> damage_;
    std::string reported_;
    std::deque<Job> unsaved_;

    std::atomic<bool> retry_waits_ = false;
    Time retry_asked_;  // only retry() uses these two
    Time next_slowness_warning_;

    std::mutex mutex_;
    std::condition_variable opened_;
    std::optional<bool> readable_;

    WorkQueue queue_;  // last, so that its jobs end before the rest goes
};

}  // namespace bankshot
