#include "server/dedicated/options.hpp"

#include <cerrno>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <system_error>

#include <fmt/format.h>

#include "common/game/tick.hpp"
#include "common/replay/folder.hpp"
#include "server/host/bans.hpp"

namespace bankshot {
namespace {

using Kind = ConfigOption::Kind;

// ENet has 4,095 slots, and some are kept for saying that the server is full.
constexpr int most_connections = 4000;

ConfigOptions operator+(ConfigOptions first, const ConfigOptions& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

ConfigOption server_name_option(std::string& name) {
    ConfigOption option = text_option(name, server_name_limit);
    option.wanted = fmt::format("1 to {} characters of UTF-8, in {} bytes at most",
                                server_name_limit.characters, server_name_limit.bytes);
    option.set = [&name, set = option.set](const std::string& text) { return set(text) && !name.empty(); };
    return option;
}

ConfigOption ip_option(std::string& ip) {
    const auto set = [&ip](const std::string& text) {
        const std::string clean = clean_text(text, name_limit).value_or("");
        if (is_ip(clean)) ip = clean;
        return is_ip(clean);
    };
    return {.shape = "IP", .wanted = "an IPv4 address such as 127.0.0.1", .set = set, .get = [&ip] {
                return ip;
            }};
}

ConfigOption folder_option(std::filesystem::path& folder) {
    const auto set = [&folder](const std::string& text) {
        folder = path_from_words(text);
        return true;
    };
    return {.kind = Kind::Path, .shape = "DIR", .wanted = "a folder", .set = set, .get = [&folder] {
                return path_in_words(folder);
            }};
}

ConfigOption public_address_option(DedicatedConfig& config) {
    const auto set = [&config](const std::string& text) {
        try {
            const Address address = text.empty() ? Address{} : parse_address(text);
            const bool has_port = text.find(fmt::format(":{}", address.port)) != std::string::npos;
            config.public_host = address.host;
            config.public_port =
                has_port || address.port != default_port ? std::optional{address.port} : std::nullopt;
            return address.room.empty();
        } catch (const std::invalid_argument&) {
            return false;
        }
    };
    const auto get = [&config] {
        return config.public_host + (config.public_port ? fmt::format(":{}", *config.public_port) : "");
    };
    return {.shape = "HOST[:PORT]",
            .wanted = "a host name or IPv4 address, with or without :port",
            .set = set,
            .get = get};
}

// An editor adds a line ending, and may add a byte order mark.
std::string read_secret(const std::string& file) {
    std::ifstream stream{path_from_words(file), std::ios::binary};
    std::string text(4 * max_password_bytes, '\0');
    stream.read(text.data(), std::ssize(text));
    if (!stream && !stream.eof())
        throw std::system_error{errno, std::generic_category(), "cannot read " + file};
    text.resize(static_cast<std::size_t>(stream.gcount()));
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    text.erase(text.find_last_not_of("\r\n") + 1);
    return text;
}

// KEY, and KEY_file.
ConfigOptions secret_options(const std::string& key, std::string& secret, const std::string& help) {
    const ConfigOption plain = secret_option(secret);
    const auto set = [set_plain = plain.set](const std::string& file) {
        if (file.empty()) return true;
        // An empty file must not leave the server open.
        const std::string text = read_secret(file);
        return !text.empty() && text.find_first_of("\n\0", 0, 2) == std::string::npos && set_plain(text);
    };
    const ConfigOption from_file{
        .kind = Kind::Path,
        .shape = "FILE",
        .wanted = fmt::format("a UTF-8 file with one line of 1 to {} bytes", max_password_bytes),
        .set = set,
        .get = [] { return ""; }};
    return {named(key, plain, help), named(key + "_file", from_file, "The same, read from a file")};
}

template <typename Level>
ConfigOption away_option(PerTeam<Level>& levels) {
    return or_word(
        enum_option(levels.away), "same", [&levels] { levels.away = levels.home; },
        [&levels] { return levels.away == levels.home; });
}

ConfigOptions room_options(MatchSettings& match, RoomOptions& options, bool& fixed_rules) {
    return {
        named("away_goalie", away_option(match.goalies), "The away goalie's level, if it is to differ"),
        named("away_bots", away_option(match.bots), "The away bots' level, if it is to differ"),
        named("fixed_rules", switch_option(fixed_rules), "A room's owner cannot change the match settings"),
        named("teams_locked", switch_option(options.teams_locked), "Players cannot change teams"),
        named("people_at_home", switch_option(options.people_at_home),
              "All people play on one team, against the bots"),
        named("pause_for_dropped", switch_option(options.pause_for_dropped),
              "Wait for a player whose connection is lost, instead of letting a bot cover"),
        named("spectator_delay_seconds", whole_option(options.spectator_delay_s, 0, max_spectator_delay_s),
              "How far spectators are behind the match"),
    };
}

std::string assignment(const ConfigOption& option) {
    const std::string value = option.get();
    if (option.kind == Kind::Switch || (option.kind == Kind::Whole && value != option.word))
        return fmt::format("{} = {}\n", option.key, value);
    std::ostringstream text;
    text << option.key << " = " << std::quoted(value) << '\n';
    return text.str();
}

std::string explained(const ConfigOption& option) {
    const bool has_choices = option.shape.find_first_of("|.") != std::string::npos;
    return fmt::format("\n## {}{}\n# {}", option.help, has_choices ? " (" + option.shape + ")" : "",
                       assignment(option));
}

ConfigOptions room_identity_options(RoomPlan& plan) {
    ConfigOption name = text_option(plan.name, name_limit);
    name.wanted = fmt::format("text with a letter or digit, of at most {} characters", name_limit.characters);
    name.set = [&plan, set = name.set](const std::string& text) {
        return set(text) && !(plan.name = room_name(plan.name)).empty();
    };
    return ConfigOptions{
               named("name", name, "What follows the slash in its invite"),
               named("listed", switch_option(plan.listed), "Shown to anyone who asks the server"),
               named("max_spectators", whole_option(plan.options.max_spectators, 0, most_connections, "same"),
                     "A limit below the server's")} +
           secret_options("password", plan.password, "Asked for instead of the server's");
}

}  // namespace

std::vector<OptionGroup> option_groups(DedicatedConfig& config) {
    ServerConfig& server = config.server;
    return {
        {"Network",
         {named("bind", ip_option(server.bind), "Address to listen on; 0.0.0.0 is all"),
          named("port", whole_option(server.port, 0, 65535), "UDP port; 0 takes any free one"),
          named("public_address", public_address_option(config),
                "Where players reach the server, for its invites"),
          named("upnp", switch_option(config.upnp), "Ask the home router to open the port to the internet")}},
        {"Server",
         ConfigOptions{named("name", server_name_option(server.name), "The name that players see")} +
             secret_options("password", server.password, "Needed to play or watch") +
             secret_options("admin_password", server.admin_password,
                            "For /login in the game's chat; without one, nobody can log in") +
             ConfigOptions{named("finish_matches_seconds",
                                 whole_option(config.finish_matches_seconds, 0, 7200),
                                 "When told to stop, let running matches finish for this long at most")}},
        {"Storage",
         {named("data_dir", folder_option(server.data_dir),
                "Folder for the server's key, bans and replays; if empty, in the user's data folder"),
          named("record", switch_option(server.record), "Save a replay of every match"),
          named("replay_megabytes", whole_option(server.replay_megabytes, 1, 10'000'000),
                "Beyond this, the oldest replays are removed")}},
        {"Limits",
         {named("max_rooms", whole_option(server.max_rooms, 0, 1000), "Most rooms that people may open"),
          named("max_connections", whole_option(server.max_connections, 1, most_connections),
                "Most clients in all"),
          named("max_spectators", whole_option(server.max_spectators, 0, most_connections),
                "Most spectators in one room"),
          named("max_per_address", whole_option(server.max_per_address, 1, most_connections),
                "Most clients from one IP address; all other limits for an address scale with it"),
          named("snapshot_rate", whole_option(server.snapshot_rate, 10, ticks_per_second),
                "Snapshots a second to players"),
          named("idle_seconds", whole_option(server.idle_seconds, 0, 3600),
                "Until an idle player is moved to the stands; 0 is never")}},
        {"Match", match_options(server.match)},
        {"New rooms", room_options(server.match, server.room_options, server.fixed_rules)},
        {"Logs and metrics",
         {named("log_format", enum_option(config.log_format), "json is one object a line"),
          named("log_level", enum_option(config.log_level), "The least that is logged after the invites"),
          named("metrics_port", whole_option(config.metrics_port, 0, 65535, "off"),
                "TCP port for Prometheus"),
          named("metrics_bind", ip_option(config.metrics_bind),
                "Address for that port, which has no password")}},
    };
}

ConfigOptions all_options(DedicatedConfig& config) {
    ConfigOptions all;
    for (const OptionGroup& group : option_groups(config)) all = std::move(all) + group.options;
    return all;
}

ConfigOptions permanent_room_options(RoomPlan& plan) {
    return room_identity_options(plan) + match_options(plan.match) +
           room_options(plan.match, plan.options, plan.fixed_rules);
}

std::string example_config() {
    std::string text = fmt::format(
        "## Bankshot's server. Each option is shown with its default: remove the # to change it.\n"
        "## A variable (BANKSHOT_MAX_ROOMS) overrides this file, and a flag (--max-rooms) overrides both.\n"
        "## Paths are relative to this file.\n\nformat = {}\n",
        config_format);
    DedicatedConfig config;
    for (const OptionGroup& group : option_groups(config)) {
        text += fmt::format("\n### {}\n", group.title);
        for (const ConfigOption& option : group.options) text += explained(option);
    }
    text +=
        "\n### Permanent rooms\n\n"
        "## Any number of them, after all other options. Each also takes the options under Match and\n"
        "## New rooms, and has the server's where it gives none.\n# [[room]]\n";
    RoomPlan plan{.name = "league"};
    for (const ConfigOption& option : room_identity_options(plan)) text += explained(option);
    return text;
}

std::string config_in_words(DedicatedConfig config) {
    std::string text;
    const auto add = [&text](const ConfigOptions& options) {
        for (const ConfigOption& option : options) {
            if (!option.get().empty()) text += assignment(option);
        }
    };
    add(all_options(config));
    for (RoomPlan& plan : config.server.permanent_rooms) {
        text += "\n[[room]]\n";
        add(permanent_room_options(plan));
    }
    return text;
}

}  // namespace bankshot
