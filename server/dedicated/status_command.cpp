#include "server/dedicated/status_command.hpp"

#include <thread>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/net/enet/discovery.hpp"
#include "server/host/log.hpp"

namespace bankshot {
namespace {

using Json = nlohmann::ordered_json;

// Two rounds of asking, and their answers.
constexpr Seconds search_time{1.5};

std::string host_and_port(const Address& address) {
    return fmt::format("{}:{}", address.host, address.port);
}

Json json_of(const FoundServer& found_server) {
    const ServerStatus& status = found_server.status;
    Json rooms = Json::array();
    for (const ListedRoom& room : status.listed_rooms) {
        const Json score{{"home", room.score.home}, {"away", room.score.away}};
        rooms.push_back({{"name", room.name},
                         {"players", room.players},
                         {"spectators", room.spectators},
                         {"score", room.locked || status.needs_password ? Json{} : score},
                         {"locked", room.locked}});
    }
    return {{"name", status.name},
            {"address", host_and_port(found_server.address)},
            {"ping_ms", std::round(found_server.ping_s * 1e6) / 1000},
            {"oldest_protocol", status.server.version.protocol},
            {"newest_protocol", status.server.version.protocol},
            {"needs_password", status.needs_password},
            {"rooms", status.rooms},
            {"players", status.players},
            {"spectators", status.spectators},
            {"tick_ms_p99", status.tick_ms_p99},
            {"listed_rooms", rooms}};
}

void print(const FoundServer& found_server) {
    const ServerStatus& status = found_server.status;
    fmt::print("{} at {}, ping {:.1f} ms{}\n", in_quotes(status.name), host_and_port(found_server.address),
               found_server.ping_s * 1000, status.needs_password ? ", needs a password" : "");
    fmt::print("  rooms {}, players {}, spectators {}, work per tick {:.2f} ms (p99)\n", status.rooms,
               status.players, status.spectators, status.tick_ms_p99);
    if (const auto mismatch = version_mismatch(status.server, found_server.address); !mismatch.empty())
        fmt::print("  {}\n", mismatch);
    for (const ListedRoom& room : status.listed_rooms) {
        const std::string score = room.locked || status.needs_password
                                      ? "private"
                                      : fmt::format("{}-{}", room.score.home, room.score.away);
        fmt::print("  {}: score {}, players {}, spectators {}{}\n",
                   room.name.empty() ? "The default room" : in_quotes(room.name), score, room.players,
                   room.spectators, room.locked ? ", locked" : "");
    }
}

void show_status(const Address& address, bool json) {
    const FoundServer found_server = ask_status(address);
    if (!json) return print(found_server);
    fmt::print("{}\n", json_of(found_server).dump(2));
}

void show_search(bool json) {
    const auto search = start_search(lan_endpoints);
    std::this_thread::sleep_for(search_time);
    const std::vector<FoundServer> servers = search->servers();
    if (json) {
        Json list = Json::array();
        for (const FoundServer& server : servers) list.push_back(json_of(server));
        return fmt::print("{}\n", list.dump(2));
    }
    for (const FoundServer& server : servers) print(server);
    if (servers.empty())
        fmt::print("No server answered on UDP ports {} to {}.\n", default_port,
                   default_port + searched_ports - 1);
}

}  // namespace

void add_status_commands(CLI::App& app, const std::function<Address()>& own_address) {
    CLI::App* status = app.add_subcommand("status", "Ask a server how it is; fails if it does not answer");
    const CLI::Option* address =
        status->add_option("ADDRESS", "host[:port], or an invite (default: the server on this machine)")
            ->type_name("");
    const CLI::Option* port = app.get_option("--port");
    const CLI::Option* status_json = status->add_flag("--json")->description("Print JSON");
    status->callback([=] {
        if (!address->empty() && !port->empty())
            throw CLI::ValidationError{"with an ADDRESS, give the port as HOST:PORT and not as --port"};
        show_status(address->empty() ? own_address() : parse_address(address->results().front()),
                    status_json->count() > 0);
    });

    CLI::App* search =
        app.add_subcommand("search", "List the servers on this machine and its LANs, by broadcast");
    const CLI::Option* search_json = search->add_flag("--json")->description("Print JSON");
    search->callback([=] { show_search(search_json->count() > 0); });
}

}  // namespace bankshot
