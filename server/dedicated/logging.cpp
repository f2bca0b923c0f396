#include "server/dedicated/logging.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/async_logger.h>
#include <spdlog/details/thread_pool.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>

namespace bankshot {
namespace {

constexpr std::size_t max_waiting_lines = 1024;

spdlog::level::level_enum native_level(LogLevel level) {
    constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                                spdlog::level::err};
    return levels.at(static_cast<std::size_t>(level));
}

class QuotedMessage final : public spdlog::custom_flag_formatter {
public:
    void format(const spdlog::details::log_msg& message, const std::tm& /*time*/,
                spdlog::memory_buf_t& line) override {
        const nlohmann::json text(std::string{message.payload.begin(), message.payload.end()});
        const std::string quoted = text.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        line.append(quoted.data(), quoted.data() + quoted.size());
    }

    [[nodiscard]] std::unique_ptr<custom_flag_formatter> clone() const override {
        return std::make_unique<QuotedMessage>();
    }
};

}  // namespace

Log open_log(LogFormat format, const std::atomic<LogLevel>& least) {
    const bool json = format == LogFormat::JsonLines;
    auto sink = std::make_shared<spdlog::sinks::stderr_color_sink_mt>(json ? spdlog::color_mode::never
                                                                           : spdlog::color_mode::automatic);
    auto formatter = std::make_unique<spdlog::pattern_formatter>(json ? spdlog::pattern_time_type::utc
                                                                      : spdlog::pattern_time_type::local);
    formatter->add_flag<QuotedMessage>('j').set_pattern(
        json ? R"({"time":"%Y-%m-%dT%T.%eZ","level":"%l","message":%j})" : "%Y-%m-%d %T %^%l%$ %v");
    sink->set_formatter(std::move(formatter));
    auto writer = std::make_shared<spdlog::details::thread_pool>(max_waiting_lines, std::size_t{1});
    auto logger = std::make_shared<spdlog::async_logger>("server", sink, writer,
                                                         spdlog::async_overflow_policy::overrun_oldest);
    logger->set_level(spdlog::level::debug);
    // The logger does not keep its writer alive.
    return {[writer, logger, &least](LogLevel level, const std::string& line) {
        if (level >= least) logger->log(native_level(level), line);
    }};
}

}  // namespace bankshot
