#pragma once

#include <atomic>
#include <filesystem>

// What a program without a window needs of the operating system.
namespace bankshot {

// Set by Ctrl+C or a request to terminate, from the first call on.
[[nodiscard]] const std::atomic<bool>& stop_requested();

// Where a server keeps its key unless it is told otherwise.
[[nodiscard]] std::filesystem::path default_data_dir();

}  // namespace bankshot
