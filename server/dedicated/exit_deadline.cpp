#include "server/dedicated/exit_deadline.hpp"

#include <chrono>
#include <cstdlib>
#include <exception>

namespace bankshot {
namespace {

// What is left of the two seconds is for noticing the signal, and for the system to end the process.
constexpr double max_saving_seconds = 1.5;
constexpr double max_stopping_seconds = 1.6;
constexpr std::chrono::milliseconds stop_poll{50};

[[noreturn]] void exit_at(Time moment, int status) {
    std::this_thread::sleep_until(moment);
    std::_Exit(status);
}

}  // namespace

ExitDeadline::ExitDeadline(const Log& log, const std::atomic<bool>& stop)
    : log_{log}, stop_watch_{[this, &stop, serving = serving_.get_future()] {
          while (serving.wait_for(stop_poll) != std::future_status::ready) {
              if (stop) start();
          }
      }} {}

ExitDeadline::~ExitDeadline() {
    if (stop_watch_.joinable()) note_serving();
    finished_.set_value();
    if (deadline_watch_.joinable()) deadline_watch_.join();
    std::thread{exit_at, after_seconds(started_.value_or(Clock::now()), max_stopping_seconds),
                std::uncaught_exceptions() > 0 ? EXIT_FAILURE : EXIT_SUCCESS}
        .detach();
}

void ExitDeadline::note_serving() {
    serving_.set_value();
    stop_watch_.join();
}

void ExitDeadline::start() {
    if (started_) return;
    const Time began = started_.emplace(Clock::now());
    deadline_watch_ = std::thread{[this, began, finished = finished_.get_future()] {
        if (finished.wait_until(after_seconds(began, max_saving_seconds)) == std::future_status::ready)
            return;
        log_.warn("Stopped without waiting any longer, so what a slow disk had not yet taken is lost");
        exit_at(after_seconds(began, max_stopping_seconds), EXIT_SUCCESS);
    }};
}

}  // namespace bankshot
