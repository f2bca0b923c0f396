#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

// What a program without a window needs of the operating system.
namespace bankshot {

// Set by Ctrl+C, a request to terminate or the closing of the terminal, from the first call on.
[[nodiscard]] const std::atomic<bool>& stop_requested();

// Whether that has come a second time.
[[nodiscard]] bool stop_forced();

// From now on a crash adds one byte to this file. Being killed is no crash. An empty path ends it.
void count_crashes_in(const std::filesystem::path& file);
// Adds that byte for a failure that the program has caught.
void count_crash();

// Call it first of all. No socket then takes the place of a standard stream that was closed, and the program
// outlives the reader of its output.
void guard_standard_streams();

// Blocks. None once the input has ended. A line is cut short after a few thousand bytes.
[[nodiscard]] std::optional<std::string> read_terminal_line();

[[nodiscard]] std::map<std::string, std::string> environment();

}  // namespace bankshot
