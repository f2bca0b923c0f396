#include <CLI/CLI.hpp>
#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include "common/wire/text.hpp"
#include "server/host/command_line.hpp"
#include "server/host/os.hpp"
#include "server/host/port_mapping.hpp"
#include "server/host/server.hpp"
#include "server/host/status_command.hpp"

namespace bankshot {
namespace {

void add_server_flags(CLI::App& app, ServerConfig& config) {
    app.add_option("--bind", config.bind, "IPv4 address to listen on (default: all)")->type_name("IP");
    add_whole_flag(app, "--port", 0, 65535, &config.port, "UDP port; 0 takes any free one");
    app.add_flag("--upnp", config.upnp, "Ask the home router to open the port to the internet");
    app.add_option_function<std::string>(
           "--data-dir", [&config](const std::string& folder) { config.data_dir = folder; },
           "Folder for the server's key (default " + config.data_dir.string() + ")")
        ->type_name("DIR");
    add_text_flag(app, "--name", server_name_limit, config.name, "The name that players see");
    add_password_flag(app, config.password, "Needed to play or watch");
    add_whole_flag(app, "--max-rooms", 0, 1000, &config.max_rooms, "Most rooms that people may open");
    add_whole_flag(app, "--max-spectators", 0, 4000, &config.max_spectators, "Most spectators");
    add_whole_flag(app, "--max-per-address", 1, 4000, &config.max_per_address,
                   "Most connections from one IP address");
    add_whole_flag(app, "--snapshot-rate", 10, ticks_per_second, &config.snapshot_rate,
                   "Snapshots a second to players");
    add_match_flags(app, config.match);
}

void log_invites(spdlog::logger& log, const ServerConfig& config, Address address) {
    std::vector<std::string> hosts;
    if (config.bind == ServerConfig{}.bind) hosts = local_addresses();
    hosts.push_back(address.host);
    for (const std::string& host : hosts) {
        address.host = host;
        log.info("Invite: {}", to_invite(address));
    }
}

std::unique_ptr<PortMapping> open_to_internet(spdlog::logger& log, const Address& address) {
    const auto on_change = [&log, address](const PortReport& report) {
        if (report.outcome != PortOutcome::Opened) return log.warn("{}", report.sentence);
        log.info("{}", report.sentence);
        log.info("Internet invite: {}",
                 to_invite({report.outside_ip, report.outside_port, "", address.server_key}));
    };
    return std::make_unique<PortMapping>(PortRequest{.port = address.port, .on_change = on_change});
}

int serve(const ServerConfig& config) {
    spdlog::logger log{"server", std::make_shared<spdlog::sinks::stderr_color_sink_mt>()};
    log.set_pattern("%Y-%m-%d %T %^%l%$ %v");
    const std::atomic<bool>& stop = stop_requested();
    Server server{config, log};
    log.info("'{}' is listening on {}, UDP port {}, with {} rules", config.name, config.bind,
             server.address().port, name_of(config.match.rule_set));
    log_invites(log, config, server.address());
    const auto mapping = config.upnp ? open_to_internet(log, server.address()) : nullptr;
    server.run(stop);
    log.info("Stopped");
    return 0;
}

}  // namespace
}  // namespace bankshot

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a flag defined twice throws here
    CLI::App app{"The Bankshot server. With no arguments it is ready to play on.", "bankshot-server"};
    app.set_version_flag("--version", "bankshot-server " BANKSHOT_VERSION);
    bankshot::ServerConfig config{.data_dir = bankshot::default_data_dir()};
    bankshot::add_server_flags(app, config);
    bankshot::add_status_commands(app);
    return bankshot::run_program(app, argc, argv,
                                 [&] { return app.get_subcommands().empty() ? bankshot::serve(config) : 0; });
}
