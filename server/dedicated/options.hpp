#pragma once

#include <optional>
#include <string>

#include "common/wire/flags.hpp"
#include "server/host/log.hpp"
#include "server/host/server_config.hpp"

// Every option of the server program, defined once, as flags of a CLI::App. Flags, variables, the file,
// --help and the example all come from here.
namespace bankshot {

// Raised only when an older release would misread a file. Added keys need no new format.
inline constexpr int config_format = 1;

// A flag of this shape may be repeated.
inline constexpr std::string_view list_shape = "IP[,IP]";

enum class LogFormat : std::uint8_t { Text, JsonLines };

template <>
inline constexpr std::array<std::string_view, 2> names_of<LogFormat>{"text", "json"};
template <>
inline constexpr std::array<std::string_view, 4> names_of<LogLevel>{"debug", "info", "warning", "error"};

struct DedicatedConfig {
    ServerConfig server;
    std::string public_origin;    // of a proxy in front, such as https://rink.example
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

// Each shows its present value as the default.
void add_server_options(CLI::App& app, DedicatedConfig& config);

// The keys of a [[room]] in the file.
void add_permanent_room_options(CLI::App& app, RoomPlan& plan);

// max_rooms, for --max-rooms.
[[nodiscard]] std::string key_of(const CLI::Option& option);

// Whether a file has its value without quotes.
[[nodiscard]] bool is_switch(const CLI::Option& option);
[[nodiscard]] bool is_number(const CLI::Option& option);

// Whether there is a password, in a sentence.
[[nodiscard]] std::string who_may_join(const ServerConfig& server);

// A file that sets nothing, and explains everything.
[[nodiscard]] std::string example_config();

// As a file would say it, with secrets hidden.
[[nodiscard]] std::string config_in_words(DedicatedConfig config);

}  // namespace bankshot
