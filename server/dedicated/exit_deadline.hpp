#pragma once

#include <atomic>
#include <future>
#include <optional>
#include <thread>

#include "common/net/time.hpp"
#include "server/host/log.hpp"

namespace bankshot {

// Ends the program in time, whatever its threads are waiting for: a disk, a router, or a reader of the log
// who never comes. All that the server stores is written so as to survive being killed.
class ExitDeadline {
public:
    // The log must outlive this, and all that may be slow to end must not.
    // Until note_serving(), the caller may be waiting for the disk, so `stop` is watched for it.
    ExitDeadline(const Log& log, const std::atomic<bool>& stop);
    // From here on, only the log's last lines are waited for.
    ~ExitDeadline();

    void note_serving();
    // The program ends within two seconds of the first call.
    void start();

private:
    const Log& log_;
    std::optional<Time> started_;
    std::promise<void> serving_;
    std::promise<void> finished_;
    std::thread deadline_watch_;
    std::thread stop_watch_;  // last, since it uses the rest
};

}  // namespace bankshot
