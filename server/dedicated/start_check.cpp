#include "server/dedicated/start_check.hpp"

#include <fmt/format.h>

#include "common/net/enet/listener.hpp"
#include "common/net/identity.hpp"
#include "common/net/websocket/web_listener.hpp"
#include "common/os/files.hpp"
#include "server/dedicated/metrics.hpp"
#include "server/dedicated/running_file.hpp"
#include "server/host/bans_file.hpp"
#include "server/league/database.hpp"
#include "server/league/schema.hpp"
#include "server/web/client_files.hpp"

namespace bankshot {
namespace {

// Each step is the start's own, so that both say the same.
class Findings {
public:
    void require(const std::function<void()>& step) { run(step, faults); }
    void note(const std::function<void()>& step) { run(step, notes); }

    std::vector<std::string> faults;
    std::vector<std::string> notes;  // of what may be otherwise at the start, or does not stop it

private:
    static void run(const std::function<void()>& step, std::vector<std::string>& lines) {
        try {
            step();
        } catch (const std::runtime_error& error) {
            lines.emplace_back(error.what());
        }
    }
};

void check_league(const std::filesystem::path& file) {
    if (is_missing(file)) return;
    try {
        std::ignore = Database{file, Database::Access::Read}.version(league_schema.size());
    } catch (const DatabaseError& error) {
        throw std::runtime_error{
            fmt::format("The league cannot use {}: {}.", path_to_utf8(file), error.what())};
    }
}

void check_folder(const ServerConfig& server, Findings& findings) {
    const std::filesystem::path key = server.data_dir / "identity.key";
    if (!is_missing(key)) findings.require([&] { std::ignore = Identity::load_or_create(key); });
    findings.require([&] {
        for (const std::string& warning : read_bans(server.data_dir / "bans.txt").warnings)
            findings.notes.push_back(warning);
    });
    findings.note([&] { check_league(server.data_dir / "league.sqlite"); });
    for (const std::string& warning : folder_warnings(server)) findings.notes.push_back(warning);
    if (const std::error_code fault = write_fault_in(server.data_dir)) {
        (is_missing(key) ? findings.faults : findings.notes)
            .push_back(
                fmt::format("Cannot write in {}: {}.", path_to_utf8(server.data_dir), fault.message()));
    }
    if (server.web && !ClientFiles{server.web_client_dir}.installed())
        findings.notes.emplace_back("The browser client is not installed beside this program.");
}

void check_ports(const DedicatedConfig& config, Findings& findings) {
    const ServerConfig& server = config.server;
    const std::size_t before = findings.faults.size();
    findings.require([&] { const Listener any_port{server.bind, 0, 1, 1}; });
    if (config.metrics_port) findings.require([&] { std::ignore = serve_metrics(config.metrics_bind, 0); });

    // The server that is about to be restarted holds its own ports.
    bool running = false;
    findings.note([&] { running = choose_server(server.data_dir, server.port).has_value(); });
    if (running || findings.faults.size() > before) return;
    findings.note([&] { const Listener udp{server.bind, server.port, 1, 1}; });
    findings.note([&] {
        if (!server.web) return;
        const WebListener tcp{{.bind = server.bind, .port = server.port}};
        if (!tcp.warning().empty()) findings.notes.push_back(tcp.warning());
    });
    if (config.metrics_port)
        findings.note([&] { std::ignore = serve_metrics(config.metrics_bind, *config.metrics_port); });
}

}  // namespace

std::vector<std::string> folder_warnings(const ServerConfig& server) {
    std::vector<std::string> warnings;
    for (const std::string& name : {std::string{"rooms"}, server.replay_folder, std::string{"backups"}}) {
        const std::filesystem::path folder = server.data_dir / name;
        std::error_code fault;
        std::ignore = std::filesystem::directory_iterator{folder, fault};
        if (!fault || is_missing(folder)) continue;
        warnings.push_back(
            fmt::format("Cannot use {}: {}", path_to_utf8(folder),
                        fault == std::errc::no_such_file_or_directory
                            ? "it is a link to something that is not there. Is a disk not mounted?"
                            : fault.message()));
    }
    return warnings;
}

bool check_start(const Configuration& loaded) {
    Findings findings;
    check_folder(loaded.config.server, findings);
    check_ports(loaded.config, findings);
    for (const std::string& warning : loaded.warnings) fmt::print(stderr, "{}\n", warning);
    for (const std::string& fault : findings.faults) fmt::print(stderr, "bankshot-server: {}\n", fault);
    if (!findings.faults.empty()) return false;
    fmt::print("# {}\n", who_may_join(loaded.config.server));
    for (const std::string& note : findings.notes) fmt::print("# {}\n", note);
    fmt::print("{}", config_in_words(loaded.config));
    return true;
}

}  // namespace bankshot
