#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/wire/flags.hpp"
#include "server/host/log.hpp"
#include "server/host/server_config.hpp"

// Every option of the server program, defined once. Flags, variables, the file, --help and the example all
// come from here.
namespace bankshot {

// Raised only when an older release would misread a file. Added keys need no new format.
inline constexpr int config_format = 1;

enum class LogFormat : std::uint8_t { Text, JsonLines };

template <>
inline constexpr std::array<std::string_view, 2> names_of<LogFormat>{"text", "json"};
template <>
inline constexpr std::array<std::string_view, 4> names_of<LogLevel>{"debug", "info", "warning", "error"};

struct DedicatedConfig {
    ServerConfig server;
    std::string trusted_proxies;  // as they were given
    std::string webhook_url;
    bool upnp = false;
    bool resume = true;
    int finish_matches_seconds = 0;
    LogFormat log_format = LogFormat::Text;
    LogLevel log_level = LogLevel::Info;
    std::string metrics_bind = "127.0.0.1";
    std::optional<std::uint16_t> metrics_port;  // none: no metrics; 0: any free one
};

// They refer to `config`, and show its present values as their defaults.
[[nodiscard]] std::vector<Option> server_options(DedicatedConfig& config);

// The keys of a [[room]] in the file.
[[nodiscard]] std::vector<Option> permanent_room_options(RoomPlan& plan);

// Whether there is a password, in a sentence.
[[nodiscard]] std::string who_may_join(const ServerConfig& server);

// A file that sets nothing, and explains everything.
[[nodiscard]] std::string example_config();

// As a file would say it, with secrets hidden.
[[nodiscard]] std::string config_in_words(DedicatedConfig config);

}  // namespace bankshot
