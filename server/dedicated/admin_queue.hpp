#pragma once

#include <future>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "server/host/admin.hpp"

namespace bankshot {

// Carries admin commands from other threads to the server's own.
class AdminQueue {
public:
    // Blocks until the command has been run, or the queue is closed.
    AdminAnswer ask(std::string line) {
        std::unique_lock lock{mutex_};
        if (closed_) return stopping();
        auto answer = waiting_.emplace_back(Question{std::move(line)}).answer.get_future();
        lock.unlock();
        const AdminAnswer given = answer.get();
        // Shorter than `bankshot-server admin` waits.
        constexpr double max_wait_seconds = 2.5;
        return given.awaited ? given.awaited(max_wait_seconds).value_or(given) : given;
    }

    // `run` takes a command, and returns its AdminAnswer.
    void answer(const auto& run) {
        std::unique_lock lock{mutex_};
        std::vector<Question> questions = std::exchange(waiting_, {});
        lock.unlock();
        for (Question& question : questions) question.answer.set_value(run(question.line));
    }

    void close() {
        const std::scoped_lock lock{mutex_};
        closed_ = true;
        for (Question& question : std::exchange(waiting_, {})) question.answer.set_value(stopping());
    }

private:
    struct Question {
        std::string line;
        std::promise<AdminAnswer> answer;
    };

    static AdminAnswer stopping() { return {false, {"The server is stopping."}}; }

    std::mutex mutex_;
    std::vector<Question> waiting_;
    bool closed_ = false;
};

}  // namespace bankshot
