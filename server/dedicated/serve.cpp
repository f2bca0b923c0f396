#include "server/dedicated/serve.hpp"

#include "common/net/secrets.hpp"
#include "common/os/files.hpp"
#include "common/os/process.hpp"
#include "server/dedicated/admin_socket.hpp"
#include "server/dedicated/exit_deadline.hpp"
#include "server/dedicated/logging.hpp"
#include "server/dedicated/metrics.hpp"
#include "server/dedicated/start_check.hpp"
#include "server/league/webhook/webhook.hpp"
#include "server/runtime/port_mapping.hpp"
#include "server/runtime/server.hpp"

namespace bankshot {
namespace {

// A tunnel or a router that has given no address by then is not waited for.
constexpr double max_origin_wait_seconds = 30;

// Where others reach the server, as well as it can tell. The likeliest comes first.
std::vector<Address> outside_addresses(const ServerConfig& config, const Address& own) {
    if (!config.public_host.empty())
        return {{config.public_host, config.public_port.value_or(own.port), "", own.server_key}};
    std::vector<Address> addresses;
    if (config.bind == ServerConfig{}.bind) {
        for (const std::string& host : local_addresses())
            addresses.push_back({host, own.port, "", own.server_key});
    }
    addresses.push_back(own);
    return addresses;
}

std::vector<std::string> invite_lines(const ServerConfig& config, const Address& own, bool web) {
    std::vector<Address> places = outside_addresses(config, own);
    for (const RoomPlan& plan : config.permanent_rooms) places.emplace_back(places.front()).room = plan.name;
    const auto to_room = [](const Address& place) {
        return place.room.empty() ? "" : " to room '" + place.room + "'";
    };
    std::vector<std::string> lines;
    lines.reserve(2 * places.size());
    for (const Address& place : places)
        lines.push_back(fmt::format("Invite{}: {}", to_room(place), to_invite(place)));
    if (!web) return lines;
    for (Address& place : places) {
        place.proxy_origin = config.public_origin;
        lines.push_back(fmt::format("Link{}, for a browser or the game: {}", to_room(place), to_link(place)));
    }
    return lines;
}

std::string web_origin(const ServerConfig& config, const Address& own) {
    return config.public_origin.empty() ? origin_of(outside_addresses(config, own).front())
                                        : config.public_origin;
}

void greet(const Log& log, const Configuration& loaded, Server& server) {
    const DedicatedConfig& config = loaded.config;
    log.info("'{}' is listening on {}, UDP port {}, with {} rules", config.server.name, config.server.bind,
             server.address().port, name_of(config.server.match.rule_set));
    log.info("{}", who_may_join(config.server));
    const std::vector<std::string> invites =
        invite_lines(config.server, server.address(), server.site() != nullptr);
    for (const std::string& line : invites) log.info("{}", line);
    server.core().set_invites(invites);
    if (server.site() != nullptr && config.server.password.empty())
        log.info("Results and tables: {}/-/league", web_origin(config.server, server.address()));
    if (!server.web_problem().empty()) log.warn("{}", server.web_problem());
    if (server.site() != nullptr && !server.site()->client().installed())
        log.warn(
            "The browser client is not installed beside this program, so for now only the desktop game can "
            "join");
    if (config.server.public_host.empty() && config.server.bind == ServerConfig{}.bind && !config.upnp)
        log.info(
            "In a container or behind a router, players need another address: set public_address, or start a "
            "tunnel");
    log.info("Data is kept in {}", path_to_utf8(config.server.data_dir));
    if (!loaded.file.empty()) log.info("Options were read from {}", path_to_utf8(loaded.file));
    for (const std::string& warning : loaded.warnings) log.warn("{}", warning);
    for (const std::string& warning : folder_warnings(config.server)) log.warn("{}", warning);
}

// A tunnel has a name only some time after the start. It may get another, or stop.
void follow_tunnel(const Log& log, const ServerConfig& config, Server& server) {
    if (!server.tunnel_address()) {
        server.core().set_invites(invite_lines(config, server.address(), true));
        return server.league()->set_origin(web_origin(config, server.address()));
    }
    const Address tunnel = server.tunnel_address().value();
    std::vector<std::string> lines{"Tunnel link, for a browser or the game: " + to_link(tunnel)};
    for (const RoomPlan& plan : config.permanent_rooms) {
        Address room = tunnel;
        room.room = plan.name;
        lines.push_back(fmt::format("Tunnel link to room '{}': {}", plan.name, to_link(room)));
    }
    for (const std::string& line : lines) log.info("{}", line);
    for (const std::string& line : invite_lines(config, server.address(), true)) lines.push_back(line);
    server.core().set_invites(lines);
    server.league()->set_origin(tunnel.proxy_origin);
}

std::unique_ptr<PortMapping> open_to_internet(const Log& log, const DedicatedConfig& config, Server& server) {
    const bool web = server.site() != nullptr;
    League* const league_to_link = web && config.server.public_host.empty() ? server.league() : nullptr;
    const auto on_change = [&log, web, league_to_link, address = server.address()](const PortReport& report) {
        if (report.outcome != PortOutcome::Opened) return log.warn("{}", report.sentence);
        log.info("{}", report.sentence);
        const Address outside{report.outside_ip, report.outside_port, "", address.server_key};
        log.info("Internet invite: {}", to_invite(outside));
        if (web) log.info("Internet link, for a browser or the game: {}", to_link(outside));
        if (league_to_link != nullptr) league_to_link->set_origin(origin_of(outside));
    };
    return std::make_unique<PortMapping>(
        PortRequest{.port = server.address().port, .on_change = on_change, .tcp = web});
}

// The webhook outlives the league, which publishes its last results as it closes.
void post_results(League& league, Webhook& webhook, const DedicatedConfig& config) {
    const auto announce = [&webhook, file = league.archive().file()](
                              const MatchSummary& match, const Scoresheet& sheet, const std::string& link) {
        webhook.post(discord_message(match, sheet, link), [file, id = match.id] { note_posted(file, id); });
    };
    std::optional<Time> origin_due;
    if (config.server.public_host.empty() && (config.upnp || !config.server.tunnel.host.empty()))
        origin_due = after_seconds(Clock::now(), max_origin_wait_seconds);
    league.set_announcer(announce, to_hex(blake2b<16>(config.webhook_url)), origin_due);
}

}  // namespace

void run_dedicated_server(const Configuration& loaded) {
    const DedicatedConfig& config = loaded.config;
    const std::atomic<bool>& stop = stop_requested();
    std::atomic<LogLevel> log_level = LogLevel::Info;
    const Log log = open_log(config.log_format, log_level);
    ExitDeadline exit_deadline{log, stop};

    const auto metrics =
        config.metrics_port ? serve_metrics(config.metrics_bind, *config.metrics_port) : nullptr;
    std::optional<Webhook> webhook;
    if (const auto url = parse_post_url(config.webhook_url)) webhook.emplace(*url, log);
    Server server{config.server, log};
    if (server.site() != nullptr) server.league()->set_origin(web_origin(config.server, server.address()));
    if (webhook) post_results(*server.league(), *webhook, config);
    if (metrics) server.core().set_meter(*metrics);

    // Before the greeting, so that whoever has seen the invite can give commands.
    const auto commands = std::make_shared<AdminQueue>();
    const PortClaim claim{config.server.data_dir, server.address().port};
    std::optional<AdminSocket> admin_socket;
    if (claim.held()) admin_socket.emplace(config.server.data_dir, server.address(), commands);
    greet(log, loaded, server);
    if (!claim.held()) {
        log.warn(
            "Another server has this data folder and this port number, so this one saves no rooms, and "
            "`bankshot-server admin` does not reach it");
    } else if (const std::error_code fault = admin_socket->fault()) {
        log.warn("`bankshot-server admin` will not work until a file can be written in the data folder: {}",
                 fault.message());
    }
    if (claim.held() && config.resume) server.core().resume(server.address().port, Clock::now());
    if (claim.held() && !config.resume)
        RoomStore{config.server.data_dir, server.address().port, log}.discard_all();
    if (metrics) log.info("Metrics: http://{}:{}/metrics", config.metrics_bind, metrics->port());
    log_level = config.log_level;

    const auto mapping = config.upnp ? open_to_internet(log, config, server) : nullptr;
    server.on_tunnel_change([&] {
        // Like the invites, the link is logged at any level.
        log_level = LogLevel::Info;
        follow_tunnel(log, config.server, server);
        log_level = config.log_level;
    });
    serve_terminal(commands);
    exit_deadline.note_serving();
    const auto serve_until = [&](const auto& done) {
        server.serve_until([&](Time now) {
            commands->answer([&](const std::string& line) { return server.core().administer(line, now); });
            return done(now);
        });
    };
    serve_until([&](Time /*now*/) { return stop.load(); });
    if (const int seconds = config.finish_matches_seconds; seconds > 0) {
        log.info("Letting matches finish, for {} s at most; a second request stops the server at once",
                 seconds);
        server.core().wind_down();
        const Time deadline = after_seconds(Clock::now(), seconds);
        serve_until([&](Time now) { return server.core().deserted() || stop_forced() || now >= deadline; });
    }
    exit_deadline.start();
    server.say_goodbye();
    log.info("Stopped");
}

}  // namespace bankshot
