#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/host/config_option.hpp"
#include "server/host/server_config.hpp"

// Every option of the server program, defined once. Flags, variables, the file, --help and the example all
// come from here.
namespace bankshot {

// Raised only when an older release would misread a file. Added keys need no new format.
inline constexpr int config_format = 1;

enum class LogFormat : std::uint8_t { Text, Json };
enum class LogLevel : std::uint8_t { Debug, Info, Warning, Error };

template <>
inline constexpr std::array<std::string_view, 2> names_of<LogFormat>{"text", "json"};
template <>
inline constexpr std::array<std::string_view, 4> names_of<LogLevel>{"debug", "info", "warning", "error"};

struct DedicatedConfig {
    ServerConfig server;
    std::string public_host;                   // empty: invites name this machine's own addresses
    std::optional<std::uint16_t> public_port;  // none: the one that it listens on
    bool upnp = false;
    int finish_matches_seconds = 0;
    LogFormat log_format = LogFormat::Text;
    LogLevel log_level = LogLevel::Info;
    std::string metrics_bind = "127.0.0.1";
    std::optional<std::uint16_t> metrics_port;  // none: no metrics; 0: any free one
};

struct OptionGroup {
    std::string title;
    ConfigOptions options;
};

[[nodiscard]] std::vector<OptionGroup> option_groups(DedicatedConfig& config);
[[nodiscard]] ConfigOptions all_options(DedicatedConfig& config);

// The keys of a [[room]] in the file.
[[nodiscard]] ConfigOptions permanent_room_options(RoomPlan& plan);

// A file that sets nothing, and explains everything.
[[nodiscard]] std::string example_config();

// As a file would say it, with secrets hidden.
[[nodiscard]] std::string config_in_words(DedicatedConfig config);

}  // namespace bankshot
