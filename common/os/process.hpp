#pragma once

#include <atomic>
#include <map>
#include <optional>
#include <string>

// What a program without a window needs of the operating system.
namespace bankshot {

// Set by Ctrl+C or a request to terminate, from the first call on.
[[nodiscard]] const std::atomic<bool>& stop_requested();

// Whether that has come a second time.
[[nodiscard]] bool stop_insisted();

// Call it first of all. No socket then takes the place of a standard stream that was closed, and the program
// outlives the reader of its output.
void guard_standard_streams();

// Blocks. None once the input has ended. A line is cut short after a few thousand bytes.
[[nodiscard]] std::optional<std::string> read_terminal_line();

[[nodiscard]] std::map<std::string, std::string> environment();

}  // namespace bankshot
