#pragma once

#include <ctime>

namespace bankshot {

// As std::localtime, which is not safe on two threads.
[[nodiscard]] std::tm local_time(std::time_t time);

}  // namespace bankshot
