#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

namespace bankshot {

enum class LogLevel : std::uint8_t { Debug, Info, Warning, Error };

// A name that someone chose, as it stands among our own words: in single quotes that nothing in it can end,
// and with no bracket that could pass for an address's. O'Neil becomes 'O\x27Neil'.
[[nodiscard]] std::string in_quotes(std::string_view name);

// Where a server's lines go. Any thread may write.
struct Log {
    std::function<void(LogLevel, const std::string&)> sink;  // none: nowhere

    template <typename... Args>
    void debug(fmt::format_string<Args...> line, Args&&... args) const {
        if (sink) sink(LogLevel::Debug, fmt::format(line, std::forward<Args>(args)...));
    }

    template <typename... Args>
    void info(fmt::format_string<Args...> line, Args&&... args) const {
        if (sink) sink(LogLevel::Info, fmt::format(line, std::forward<Args>(args)...));
    }

    template <typename... Args>
    void warn(fmt::format_string<Args...> line, Args&&... args) const {
        if (sink) sink(LogLevel::Warning, fmt::format(line, std::forward<Args>(args)...));
    }

    template <typename... Args>
    void error(fmt::format_string<Args...> line, Args&&... args) const {
        if (sink) sink(LogLevel::Error, fmt::format(line, std::forward<Args>(args)...));
    }
};

}  // namespace bankshot
