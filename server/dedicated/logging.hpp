#pragma once

#include <atomic>

#include "server/dedicated/options.hpp"

namespace bankshot {

// The server's log, on stderr. A thread of its own writes it, so that a terminal on hold or a full pipe costs
// lines and not ticks. Destroying it waits for the last line. Lines below `least`, which must outlive it, are
// left out.
[[nodiscard]] Log open_log(LogFormat format, const std::atomic<LogLevel>& least);

}  // namespace bankshot
