#pragma once

#include <memory>

#include "server/dedicated/options.hpp"

namespace spdlog {
class logger;
namespace details {
class thread_pool;
}
}  // namespace spdlog

namespace bankshot {

// The server's log, on stderr. A thread of its own writes it, so that a terminal on hold or a full pipe costs
// lines and not ticks. The destructor waits for the last line.
class ServerLog {
public:
    explicit ServerLog(LogFormat format);

    [[nodiscard]] const Log& log() const { return log_; }
    void set_level(LogLevel level) const;

private:
    std::shared_ptr<spdlog::details::thread_pool> writer_;
    std::shared_ptr<spdlog::logger> logger_;
    Log log_;
};

}  // namespace bankshot
