#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace bankshot {

// Does slow jobs one after another on a thread of its own, which sleeps while there are none.
// A browser has no threads, so there each job is done as it is handed over.
class WorkQueue {
public:
    WorkQueue();
    // Finishes every job first.
    ~WorkQueue();

    void post(std::function<void()> job);

    // The jobs that have not begun.
    [[nodiscard]] std::size_t waiting() const;

    // Waits until all that has been handed over is done.
    void flush();
    // The same, for no longer than this.
    void flush(std::chrono::milliseconds patience);

private:
    void work();

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> jobs_;
    bool busy_ = false;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace bankshot
