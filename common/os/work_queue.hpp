#pragma once

#include <cstddef>
#include <functional>
#include <memory>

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

private:
    struct Worker;
    std::unique_ptr<Worker> worker_;
};

}  // namespace bankshot
