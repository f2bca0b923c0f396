#include "common/os/work_queue.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace bankshot {

struct WorkQueue::Worker {
    void work() {
        std::unique_lock lock{mutex};
        while (true) {
            changed.wait(lock, [this] { return closing || !jobs.empty(); });
            if (jobs.empty()) return;
            std::function<void()> job = std::move(jobs.front());
            jobs.pop_front();
            busy = true;
            lock.unlock();
            job();
            job = nullptr;
            lock.lock();
            busy = false;
            changed.notify_all();
        }
    }

    std::mutex mutex;
    std::condition_variable changed;
    std::deque<std::function<void()>> jobs;
    bool busy = false;
    bool closing = false;
    std::thread thread;
};

WorkQueue::WorkQueue() : worker_{std::make_unique<Worker>()} {
#ifndef __EMSCRIPTEN__
    worker_->thread = std::thread{&Worker::work, worker_.get()};
#endif
}

WorkQueue::~WorkQueue() {
    {
        const std::scoped_lock lock{worker_->mutex};
        worker_->closing = true;
    }
    worker_->changed.notify_all();
    if (worker_->thread.joinable()) worker_->thread.join();
}

void WorkQueue::post(std::function<void()> job) {
    if (!worker_->thread.joinable()) return job();
    {
        const std::scoped_lock lock{worker_->mutex};
        worker_->jobs.push_back(std::move(job));
    }
    worker_->changed.notify_all();
}

std::size_t WorkQueue::waiting() const {
    const std::scoped_lock lock{worker_->mutex};
    return worker_->jobs.size();
}

void WorkQueue::flush() {
    std::unique_lock lock{worker_->mutex};
    worker_->changed.wait(lock, [this] { return worker_->jobs.empty() && !worker_->busy; });
}

}  // namespace bankshot
