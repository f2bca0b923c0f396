#include "common/os/work_queue.hpp"

namespace bankshot {

WorkQueue::WorkQueue() {
#ifndef __EMSCRIPTEN__
    thread_ = std::thread{&WorkQueue::work, this};
#endif
}

WorkQueue::~WorkQueue() {
    {
        const std::scoped_lock lock{mutex_};
        closing_ = true;
    }
    changed_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void WorkQueue::post(std::function<void()> job) {
    if (!thread_.joinable()) return job();
    {
        const std::scoped_lock lock{mutex_};
        jobs_.push_back(std::move(job));
    }
    changed_.notify_all();
}

std::size_t WorkQueue::waiting() const {
    const std::scoped_lock lock{mutex_};
    return jobs_.size();
}

void WorkQueue::flush() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return jobs_.empty() && !busy_; });
}

void WorkQueue::flush(std::chrono::milliseconds patience) {
    std::unique_lock lock{mutex_};
    changed_.wait_for(lock, patience, [this] { return jobs_.empty() && !busy_; });
}

void WorkQueue::work() {
    std::unique_lock lock{mutex_};
    while (true) {
        changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
        if (jobs_.empty()) return;
        std::function<void()> job = std::move(jobs_.front());
        jobs_.pop_front();
        busy_ = true;
        lock.unlock();
        job();
        job = nullptr;
        lock.lock();
        busy_ = false;
        changed_.notify_all();
    }
}

}  // namespace bankshot
