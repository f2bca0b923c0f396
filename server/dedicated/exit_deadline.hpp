#pragma once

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
    explicit ExitDeadline(const Log& log) : log_{log} {}
    // From here on, only the log's last lines are waited for.
    ~ExitDeadline();

    // The program ends within two seconds of this call.
    void start();

private:
    const Log& log_;
    std::optional<Time> started_;
    std::promise<void> finished_;
    std::thread watch_;
};

}  // namespace bankshot
