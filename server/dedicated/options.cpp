#include "server/dedicated/options.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include "common/game/tick.hpp"
#include "common/net/websocket/http.hpp"
#include "common/os/files.hpp"
#include "common/os/ip.hpp"
#include "server/dedicated/given_values.hpp"
#include "server/league/webhook/http_post.hpp"

namespace bankshot {
namespace {

using Options = std::vector<Option>;
using OptionKind = Option::Kind;

constexpr std::uint16_t cloudflared_metrics_port = 20241;

void add_group(Options& options, const std::string& heading, const Options& group) {
    for (const Option& option : group) options.emplace_back(option).group = heading;
}

Option ip_option(const std::string& key, std::string& ip, const std::string& help) {
    const auto read = [&ip](const std::string& text) {
        return parse_ipv4(ip = clean_text(text, name_limit).value_or("")).has_value();
    };
    return {key, help, OptionKind::Text, "IP", "an IPv4 address such as 127.0.0.1", ip, read};
}

Option public_address_option(ServerConfig& server) {
    const auto read = [&server](const std::string& text) {
        try {
            const ParsedLink link = text.empty() ? ParsedLink{} : parse_link(text);
            server.set_public_address(link);
            return link.address.room.empty();
        } catch (const std::invalid_argument&) {
            return false;
        }
    };
    const bool proxied = !server.public_origin.empty();
    std::string usual = proxied ? server.public_origin : server.public_host;
    if (server.public_port) usual += fmt::format("{}{}", proxied ? "?udp=" : ":", *server.public_port);
    return {"public_address",
            "Where players reach the server, for its invites; https://HOST if a proxy is in front",
            OptionKind::Text,
            "HOST[:PORT]",
            "a host name or IPv4 address, with or without :port, or a proxy's https://host",
            usual,
            read};
}

Option host_option(const std::string& key, Address& address, std::uint16_t usual_port,
                   const std::string& help) {
    const auto read = [&address, usual_port](const std::string& text) {
        address = parse_host_and_port(text, usual_port).value_or(Address{});
        return text.empty() || !address.host.empty();
    };
    return {key,
            help,
            OptionKind::Text,
            "HOST[:PORT]",
            "a host name or IPv4 address, with or without :port",
            address.host.empty() ? "" : fmt::format("{}:{}", address.host, address.port),
            read};
}

Option trusted_proxy_option(DedicatedConfig& config) {
    const auto read = [&config](const std::string& text) {
        config.server.trusted_proxies.clear();
        for (const std::string& item : list_items(config.trusted_proxies = text)) {
            const auto range = parse_ip_range(item);
            if (!range) return false;
            config.server.trusted_proxies.push_back(*range);
        }
        return true;
    };
    return {"trusted_proxy",
            "The proxies whose X-Forwarded-For is believed",
            OptionKind::List,
            "IP[,IP]",
            "IP addresses or networks, such as 127.0.0.1 or ::1,172.16.0.0/12",
            config.trusted_proxies,
            read};
}

// An editor adds a line ending, and may add a byte order mark.
std::string read_secret(const std::string& file, std::size_t max_bytes = max_password_bytes) {
    std::string text = read_named_file(path_from_utf8(file), 4 * max_bytes);
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    text.erase(text.find_last_not_of("\r\n") + 1);
    return text;
}

Option password_file_option(const std::string& key, std::string& secret) {
    const auto read = [&secret](const std::string& file) {
        secret = read_secret(file);
        // An empty file must not leave the server open.
        return !secret.empty() && secret.size() <= max_password_bytes &&
               secret.find_first_of("\n\0", 0, 2) == std::string::npos;
    };
    return {key,
            "The same, read from a file",
            OptionKind::Path,
            "FILE",
            fmt::format("a UTF-8 file with one line of 1 to {} bytes", max_password_bytes),
            "",
            read};
}

constexpr std::size_t max_url_bytes = 2000;

Option webhook_option(std::string& url) {
    const auto read = [&url](const std::string& text) {
        url = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
        url.erase(0, url.find_first_not_of(" \t\r\n"));
        return url.empty() || (url.size() <= max_url_bytes && parse_post_url(url).has_value());
    };
    return {"webhook_url",
            "Where each result is posted, in Discord's format",
            OptionKind::Secret,
            "SECRET",
            "an http:// or https:// URL",
            url.empty() ? "" : "(hidden)",
            read};
}

Option webhook_file_option(std::string& url) {
    const auto read = [&url](const std::string& file) {
        if (file.find("://") != std::string::npos)
            throw std::runtime_error{"this must be a file's name, and not the URL itself"};
        return file.empty() || (webhook_option(url).read(read_secret(file, max_url_bytes)) && !url.empty());
    };
    return {"webhook_url_file",
            "The same, read from a file",
            OptionKind::Path,
            "FILE",
            "a file with one http:// or https:// URL",
            "",
            read};
}

Option server_name_option(std::string& name) {
    const auto read = [&name](const std::string& text) {
        return !(name = clean_text(text, server_name_limit).value_or("")).empty();
    };
    const std::string wanted = fmt::format("1 to {} characters of UTF-8, in {} bytes at most",
                                           server_name_limit.characters, server_name_limit.bytes);
    return {"name", "The name that players see", OptionKind::Text, "TEXT", wanted, name, read};
}

Option data_dir_option(std::filesystem::path& folder) {
    const auto read = [&folder](const std::string& text) {
        folder = path_from_utf8(text);
        return true;
    };
    return {"data_dir",
            "Folder for the server's key, bans, results and replays; if empty, in the user's data folder",
            OptionKind::Path,
            "DIR",
            "a folder",
            path_to_utf8(folder),
            read};
}

// The server's own max_spectators is the limit for every room, so only a permanent room has the room's.
constexpr std::string_view room_limit_key = "max_spectators";

void add_room_options(Options& options, MatchSettings& match, RoomOptions& room, bool& fixed_rules) {
    add_group(options, "Match", setting_options(match));
    Options group = setting_options(room);
    std::erase_if(group, [](const Option& option) { return option.key == room_limit_key; });
    group.push_back(
        switch_option("fixed_rules", fixed_rules, "A room's owner cannot change the match settings"));
    add_group(options, "New rooms", group);
}

Options room_identity_options(RoomPlan& plan) {
    const auto read_name = [&plan](const std::string& text) {
        return !(plan.name = room_name(clean_text(text, name_limit).value_or(""))).empty();
    };
    const std::string wanted =
        fmt::format("text with a letter or digit, of at most {} characters", name_limit.characters);
    return {{"name", "What follows the slash in its invite", OptionKind::Text, "TEXT", wanted, plan.name,
             read_name},
            switch_option("listed", plan.listed, "Shown to anyone who asks the server"),
            setting_option(setting_named<RoomOptions>(room_limit_key), plan.options),
            password_option("password", plan.password, "Asked for instead of the server's"),
            password_file_option("password_file", plan.password)};
}

std::string assignment(const Option& option) {
    std::ostringstream quoted;
    quoted << std::quoted(option.usual);
    const bool bare =
        option.kind == OptionKind::Switch || (option.takes_number() && std::isdigit(option.usual[0]) != 0);
    return fmt::format("{} = {}\n", option.key, bare ? option.usual : quoted.str());
}

std::string values_as_file(const Options& options) {
    std::string text;
    for (const Option& option : options) text += option.usual.empty() ? "" : assignment(option);
    return text;
}

std::string example_of(const Options& options) {
    std::string text;
    std::string group = Option{}.group;
    for (const Option& option : options) {
        if (std::exchange(group, option.group) != option.group) text += fmt::format("\n### {}\n", group);
        const bool has_choices = option.shape.find_first_of("|.") != std::string::npos;
        text += fmt::format("\n## {}{}\n", option.help, has_choices ? " (" + option.shape + ")" : "");
        // An empty password would stop the start, so its line is no default to be switched on.
        text +=
            gives_password(option) ? fmt::format("## {} = \"...\"\n", option.key) : "# " + assignment(option);
    }
    return text;
}

}  // namespace

std::vector<Option> server_options(DedicatedConfig& config) {
    ServerConfig& server = config.server;
    Options options;
    add_group(
        options, "Network",
        {ip_option("bind", server.bind, "Address to listen on; 0.0.0.0 is all"),
         value_option("port", {0, 65535}, server.port, "Port number, for UDP and TCP; 0 takes any free one"),
         public_address_option(server), switch_option("web", server.web, "Serve the game to browsers"),
         trusted_proxy_option(config),
         host_option("stun", server.stun, default_stun_port,
                     "A STUN server, by whose help play gets through routers that are not set up"),
         host_option("tunnel", server.tunnel, cloudflared_metrics_port,
                     "The metrics port of a cloudflared in front, which is then trusted and gives the link"),
         host_option("tunnel_stun", server.tunnel_stun, default_stun_port,
                     "A STUN server that is asked only while that tunnel runs"),
         switch_option("upnp", config.upnp, "Ask the home router to open the port to the internet")});
    add_group(options, "Server",
              {server_name_option(server.name),
               password_option("password", server.password, "Needed to play or watch"),
               password_file_option("password_file", server.password),
               password_option("admin_password", server.admin_password,
                               "For /login in the game's chat; without one, nobody can log in"),
               password_file_option("admin_password_file", server.admin_password),
               value_option("finish_matches_seconds", {0, 7200}, config.finish_matches_seconds,
                            "When told to stop, let running matches finish for this long at most")});
    add_group(options, "Storage",
              {data_dir_option(server.data_dir),
               switch_option("resume", config.resume, "Save the rooms, and go on with them after a restart"),
               switch_option("record", server.record, "Save a replay of every match"),
               value_option("replay_megabytes", {1, 10'000'000}, server.replay_megabytes,
                            "Beyond this, the oldest replays are removed"),
               webhook_option(config.webhook_url), webhook_file_option(config.webhook_url)});
    add_group(
        options, "Limits",
        {value_option("max_rooms", {0, 1000}, server.max_rooms, "Most rooms that people may open"),
         value_option("max_connections", {1, max_clients}, server.max_connections, "Most clients in all"),
         value_option("max_spectators", {0, max_clients}, server.max_spectators,
                      "Most spectators in one room"),
         value_option("max_per_address", {1, max_clients}, server.max_per_address,
                      "Most clients from one IP address; all other limits for an address scale with it"),
         value_option("snapshot_rate", {10, ticks_per_second}, server.snapshot_rate,
                      "Most snapshots a second to one client"),
         value_option("idle_seconds", {0, 3600}, server.idle_seconds,
                      "Until an idle player is moved to the stands; 0 is never")});
    add_room_options(options, server.match, server.room_options, server.fixed_rules);
    add_group(
        options, "Logs and metrics",
        {word_option("log_format", config.log_format, "json is one object a line"),
         word_option("log_level", config.log_level, "The least that is logged after the invites"),
         value_option("metrics_port", {0, 65535, "off"}, config.metrics_port, "TCP port for Prometheus"),
         ip_option("metrics_bind", config.metrics_bind, "Address for that port, which has no password")});
    return options;
}

std::vector<Option> permanent_room_options(RoomPlan& plan) {
    Options options = room_identity_options(plan);
    add_room_options(options, plan.match, plan.options, plan.fixed_rules);
    return options;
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
        "## Paths are relative to this file, or start with ~/. A password has no default, and cannot be "
        "empty.\n"
        "\nformat = {}\n{}\n### Permanent rooms\n\n"
        "## Any number of them, after all other options. Each also takes the options under Match and\n"
        "## New rooms, and has the server's where it gives none.\n# [[room]]\n{}",
        config_format, example_of(server_options(config)), example_of(room_identity_options(plan)));
}

std::string config_in_words(DedicatedConfig config) {
    std::string text = values_as_file(server_options(config));
    for (RoomPlan& plan : config.server.permanent_rooms)
        text += "\n[[room]]\n" + values_as_file(permanent_room_options(plan));
    return text;
}

}  // namespace bankshot
