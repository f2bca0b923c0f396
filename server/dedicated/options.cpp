#include "server/dedicated/options.hpp"

#include <iomanip>
#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "common/game/tick.hpp"
#include "common/net/websocket/http.hpp"
#include "common/os/files.hpp"
#include "common/os/ip.hpp"
#include "server/league/webhook/http_post.hpp"

namespace bankshot {
namespace {

// ENet has 4,095 slots, and some are kept for saying that the server is full.
constexpr int max_connections_limit = 4000;

void add_ip_flag(CLI::App& app, const std::string& flag, std::string& ip, const std::string& help) {
    const auto read = [&ip](const std::string& text) {
        return parse_ipv4(ip = clean_text(text, name_limit).value_or("")).has_value();
    };
    add_checked_flag(app, flag, {"IP", "an IPv4 address such as 127.0.0.1", ip}, read, help);
}

void add_public_address_flag(CLI::App& app, DedicatedConfig& config) {
    ServerConfig& server = config.server;
    const auto read = [&config, &server](const std::string& text) {
        try {
            const ParsedLink link = text.empty() ? ParsedLink{} : parse_link(text);
            server.public_host = link.address.host;
            server.public_port = link.gives_port ? std::optional{link.address.port} : std::nullopt;
            config.public_origin = link.proxy_origin;
            return link.address.room.empty();
        } catch (const std::invalid_argument&) {
            return false;
        }
    };
    const bool proxied = !config.public_origin.empty();
    std::string usual = proxied ? config.public_origin : server.public_host;
    if (server.public_port) usual += fmt::format("{}{}", proxied ? "?udp=" : ":", *server.public_port);
    add_checked_flag(app, "--public-address",
                     {"HOST[:PORT]",
                      "a host name or IPv4 address, with or without :port, or a proxy's https://host", usual},
                     read,
                     "Where players reach the server, for its invites; https://HOST if a proxy is in front");
}

void add_trusted_proxy_flag(CLI::App& app, DedicatedConfig& config) {
    const auto read = [&config](const std::string& text) {
        config.server.trusted_proxies.clear();
        for (const std::string& item : list_items(config.trusted_proxies = text)) {
            const auto range = parse_ip_range(item);
            if (!range) return false;
            config.server.trusted_proxies.push_back(*range);
        }
        return true;
    };
    add_checked_flag(
        app, "--trusted-proxy",
        {std::string{list_shape}, "IP addresses or networks, such as 127.0.0.1 or ::1,172.16.0.0/12",
         config.trusted_proxies},
        read, "The proxies whose X-Forwarded-For is believed");
}

// An editor adds a line ending, and may add a byte order mark.
std::string read_secret(const std::string& file, std::size_t max_bytes = max_password_bytes) {
    std::string text = read_named_file(path_from_words(file), 4 * max_bytes);
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    text.erase(text.find_last_not_of("\r\n") + 1);
    return text;
}

// FLAG, and FLAG-file.
void add_secret_flags(CLI::App& app, const std::string& flag, std::string& secret, const std::string& help) {
    add_password_flag(app, secret, help, flag);
    const auto read = [&secret](const std::string& file) {
        if (file.empty()) return true;
        secret = read_secret(file);
        // An empty file must not leave the server open.
        return !secret.empty() && secret.size() <= max_password_bytes &&
               secret.find_first_of("\n\0", 0, 2) == std::string::npos;
    };
    add_checked_flag(app, flag + "-file",
                     {"FILE", fmt::format("a UTF-8 file with one line of 1 to {} bytes", max_password_bytes)},
                     read, "The same, read from a file");
}

void add_webhook_flags(CLI::App& app, std::string& url) {
    constexpr std::size_t max_bytes = 2000;
    const auto read = [&url](const std::string& text) {
        url = CLI::detail::trim_copy(text);
        return url.empty() || (url.size() <= max_bytes && parse_post_url(url).has_value());
    };
    add_checked_flag(app, "--webhook-url",
                     {std::string{secret_shape}, "an http:// or https:// URL", url.empty() ? "" : "(hidden)"},
                     read, "Where each result is posted, in Discord's format");
    const auto read_from = [read, &url](const std::string& file) {
        if (file.find("://") != std::string::npos)
            throw CLI::ValidationError{"--webhook-url-file must be a file's name, and not the URL itself"};
        return file.empty() || (read(read_secret(file, max_bytes)) && !url.empty());
    };
    add_checked_flag(app, "--webhook-url-file", {"FILE", "a file with one http:// or https:// URL"},
                     read_from, "The same, read from a file");
}

template <typename Level>
void add_away_flag(CLI::App& app, const std::string& flag, PerTeam<Level>& levels, const std::string& help) {
    add_enum_flag<Level>(
        app, flag, "same",
        [&levels](std::optional<Level> level) { levels.away = level.value_or(levels.home); }, help,
        levels.away == levels.home ? std::nullopt : std::optional{levels.away});
}

void add_room_flags(CLI::App& app, MatchSettings& match, RoomOptions& options, bool& fixed_rules) {
    add_match_flags(app, match);
    begin_flag_group(app, "New rooms");
    add_away_flag(app, "--away-goalie", match.goalies, "The away goalie's level, if it is to differ");
    add_away_flag(app, "--away-bots", match.bots, "The away bots' level, if it is to differ");
    add_switch_flag(app, "--fixed-rules", fixed_rules, "A room's owner cannot change the match settings");
    add_switch_flag(app, "--teams-locked", options.teams_locked, "Players cannot change teams");
    static constexpr std::array<std::string_view, 2> starters{"auto", "owner"};
    add_word_flag(
        app, "--start", starters, [&options](std::size_t choice) { options.owner_starts = choice == 1; },
        "Whether players' being ready starts a match, or only the room's owner",
        starters[options.owner_starts ? 1 : 0]);
    add_switch_flag(app, "--fixed-line-up", options.no_rotation, "Nobody makes way for the queue at a break");
    add_switch_flag(app, "--people-at-home", options.people_at_home,
                    "All people play on one team, against the bots");
    add_switch_flag(app, "--pause-for-dropped", options.pause_for_dropped,
                    "Wait for a player whose connection is lost, instead of letting a bot cover");
    add_whole_flag(app, "--spectator-delay-seconds", 0, max_spectator_delay_s, &options.spectator_delay_s,
                   "How far spectators are behind the match");
}

void add_room_identity_flags(CLI::App& app, RoomPlan& plan) {
    const auto read_name = [&plan](const std::string& text) {
        return !(plan.name = room_name(clean_text(text, name_limit).value_or(""))).empty();
    };
    add_checked_flag(
        app, "--name",
        {"TEXT", fmt::format("text with a letter or digit, of at most {} characters", name_limit.characters),
         plan.name},
        read_name, "What follows the slash in its invite");
    add_switch_flag(app, "--listed", plan.listed, "Shown to anyone who asks the server");
    add_whole_flag(app, "--max-spectators", 0, max_connections_limit, "same", &plan.options.max_spectators,
                   "A limit below the server's");
    add_secret_flags(app, "--password", plan.password, "Asked for instead of the server's");
}

std::string assignment(const CLI::Option& option) {
    const std::string value = option.get_default_str();
    std::ostringstream quoted;
    quoted << std::quoted(value);
    const bool bare = is_switch(option) || (is_number(option) && std::isdigit(value[0]) != 0);
    return fmt::format("{} = {}\n", key_of(option), bare ? value : quoted.str());
}

// The options that `add` makes, as lines of a file: those that have a value, or all of them, explained.
template <typename Values>
std::string as_file(void (*add)(CLI::App&, Values&), Values& values, bool explained) {
    CLI::App app;
    app.set_help_flag();
    add(app, values);
    std::string text;
    std::string group = "Options";
    for (const CLI::Option* option : app.get_options()) {
        if (!explained) {
            if (!option->get_default_str().empty()) text += assignment(*option);
            continue;
        }
        if (std::exchange(group, option->get_group()) != option->get_group())
            text += fmt::format("\n### {}\n", group);
        const std::string shape = option->get_type_name();
        const bool has_choices = shape.find_first_of("|.") != std::string::npos;
        text += fmt::format("\n## {}{}\n# {}", option->get_description(),
                            has_choices ? " (" + shape + ")" : "", assignment(*option));
    }
    return text;
}

}  // namespace

void add_server_options(CLI::App& app, DedicatedConfig& config) {
    ServerConfig& server = config.server;
    begin_flag_group(app, "Network");
    add_ip_flag(app, "--bind", server.bind, "Address to listen on; 0.0.0.0 is all");
    add_whole_flag(app, "--port", 0, 65535, &server.port,
                   "Port number, for UDP and TCP; 0 takes any free one");
    add_public_address_flag(app, config);
    add_switch_flag(app, "--web", server.web, "Serve the game to browsers");
    add_trusted_proxy_flag(app, config);
    add_switch_flag(app, "--upnp", config.upnp, "Ask the home router to open the port to the internet");

    begin_flag_group(app, "Server");
    add_checked_flag(
        app, "--name",
        {"TEXT",
         fmt::format("1 to {} characters of UTF-8, in {} bytes at most", server_name_limit.characters,
                     server_name_limit.bytes),
         server.name},
        [&server](const std::string& text) {
            return !(server.name = clean_text(text, server_name_limit).value_or("")).empty();
        },
        "The name that players see");
    add_secret_flags(app, "--password", server.password, "Needed to play or watch");
    add_secret_flags(app, "--admin-password", server.admin_password,
                     "For /login in the game's chat; without one, nobody can log in");
    add_whole_flag(app, "--finish-matches-seconds", 0, 7200, &config.finish_matches_seconds,
                   "When told to stop, let running matches finish for this long at most");

    begin_flag_group(app, "Storage");
    const auto read_folder = [&server](const std::string& text) {
        server.data_dir = path_from_words(text);
        return true;
    };
    add_checked_flag(
        app, "--data-dir", {"DIR", "a folder", path_to_utf8(server.data_dir)}, read_folder,
        "Folder for the server's key, bans, results and replays; if empty, in the user's data folder");
    add_switch_flag(app, "--resume", config.resume, "Save the rooms, and go on with them after a restart");
    add_switch_flag(app, "--record", server.record, "Save a replay of every match");
    add_whole_flag(app, "--replay-megabytes", 1, 10'000'000, &server.replay_megabytes,
                   "Beyond this, the oldest replays are removed");
    add_webhook_flags(app, config.webhook_url);

    begin_flag_group(app, "Limits");
    add_whole_flag(app, "--max-rooms", 0, 1000, &server.max_rooms, "Most rooms that people may open");
    add_whole_flag(app, "--max-connections", 1, max_connections_limit, &server.max_connections,
                   "Most clients in all");
    add_whole_flag(app, "--max-spectators", 0, max_connections_limit, &server.max_spectators,
                   "Most spectators in one room");
    add_whole_flag(app, "--max-per-address", 1, max_connections_limit, &server.max_per_address,
                   "Most clients from one IP address; all other limits for an address scale with it");
    add_whole_flag(app, "--snapshot-rate", 10, ticks_per_second, &server.snapshot_rate,
                   "Snapshots a second to players");
    add_whole_flag(app, "--idle-seconds", 0, 3600, &server.idle_seconds,
                   "Until an idle player is moved to the stands; 0 is never");

    add_room_flags(app, server.match, server.room_options, server.fixed_rules);

    begin_flag_group(app, "Logs and metrics");
    add_enum_flag(app, "--log-format", &config.log_format, "json is one object a line");
    add_enum_flag(app, "--log-level", &config.log_level, "The least that is logged after the invites");
    add_whole_flag(app, "--metrics-port", 0, 65535, "off", &config.metrics_port, "TCP port for Prometheus");
    add_ip_flag(app, "--metrics-bind", config.metrics_bind, "Address for that port, which has no password");
}

void add_permanent_room_options(CLI::App& app, RoomPlan& plan) {
    add_room_identity_flags(app, plan);
    add_room_flags(app, plan.match, plan.options, plan.fixed_rules);
}

std::string key_of(const CLI::Option& option) {
    return CLI::detail::find_and_replace(option.get_lnames().front(), "-", "_");
}

bool is_switch(const CLI::Option& option) {
    return option.get_expected_min() == 0;
}

bool is_number(const CLI::Option& option) {
    return option.get_type_name().find("..") != std::string::npos;
}

std::string who_may_join(const ServerConfig& server) {
    return fmt::format(
        "{}, and {}",
        server.password.empty() ? "There is no password, so anyone can join" : "A password is needed to join",
        server.admin_password.empty() ? "admin login is off" : "admin login is on");
}

std::string example_config() {
    DedicatedConfig config;
    RoomPlan plan{.name = "league"};
    return fmt::format(
        "## Bankshot's server. Each option is shown with its default: remove the # to change it.\n"
        "## A variable (BANKSHOT_MAX_ROOMS) overrides this file, and a flag (--max-rooms) overrides both.\n"
        "## Paths are relative to this file.\n\nformat = {}\n{}\n### Permanent rooms\n\n"
        "## Any number of them, after all other options. Each also takes the options under Match and\n"
        "## New rooms, and has the server's where it gives none.\n# [[room]]\n{}",
        config_format, as_file(add_server_options, config, true),
        as_file(add_room_identity_flags, plan, true));
}

std::string config_in_words(DedicatedConfig config) {
    std::string text = as_file(add_server_options, config, false);
    for (RoomPlan& plan : config.server.permanent_rooms)
        text += "\n[[room]]\n" + as_file(add_permanent_room_options, plan, false);
    return text;
}

}  // namespace bankshot
