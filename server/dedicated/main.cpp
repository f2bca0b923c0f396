#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "common/cli/command_line.hpp"
#include "common/os/files.hpp"
#include "common/os/process.hpp"
#include "server/dedicated/admin_command.hpp"
#include "server/dedicated/running_file.hpp"
#include "server/dedicated/serve.hpp"
#include "server/dedicated/start_check.hpp"
#include "server/dedicated/status_command.hpp"

namespace bankshot {
namespace {

// Flags are only noted here, since they are applied last.
void add_server_flags(CLI::App& app, ConfigSources& sources) {
    app.add_option_function<std::string>(
           "--config", [&sources](const std::string& file) { sources.flags["config"] = file; },
           "TOML file of options (default: server.toml in the data folder, if it is there)")
        ->type_name("FILE");
    DedicatedConfig defaults;
    for (Option option : server_options(defaults)) {
        option.read = [&sources, key = option.key](const std::string& text) {
            sources.flags[key] = text;
            return true;
        };
        add_flag(app, option);
    }
    app.footer(
        "Each option is also a variable (BANKSHOT_MAX_ROOMS) and a key in the file (max_rooms).\n"
        "Flags override variables, which override the file.");
}

Address own_address(const Configuration& loaded) {
    const ServerConfig& config = loaded.config.server;
    const auto port = choose_server(config.data_dir, loaded.given_port);
    if (const auto running = port ? read_running_file(config.data_dir, *port) : std::nullopt)
        return running->game;
    return {.host = config.bind == ServerConfig{}.bind ? "127.0.0.1" : config.bind,
            .port = port.value_or(config.port)};
}

void add_admin_command(CLI::App& app, ConfigSources& sources) {
    app.add_subcommand("admin",
                       "Give a command, such as list, kick NAME or help, to the server on this machine")
        ->preparse_callback([&app](std::size_t /*arguments_left*/) { app.prefix_command(); })
        ->callback([&app, &sources] {
            const AdminArguments arguments{app.remaining(true), app};
            CLI::App later_flags;
            add_server_flags(later_flags, sources);
            later_flags.parse(std::vector<std::string>{arguments.flags.rbegin(), arguments.flags.rend()});
            administer(load_configuration(sources), arguments.line);
        });
}

void add_commands(CLI::App& app, ConfigSources& sources) {
    // They take the server's flags too, to find it by.
    app.fallthrough()->require_subcommand(0, 1);
    add_status_commands(app, [&sources] { return own_address(load_configuration(sources)); });
    add_admin_command(app, sources);
    app.add_subcommand("example-config", "Print a configuration file with every option explained")
        ->callback([] { fmt::print("{}", example_config()); });
    app.add_subcommand("check-config",
                       "Print the options that the server would start with, or what is wrong");
}

}  // namespace
}  // namespace bankshot

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a flag defined twice throws here
    using namespace bankshot;
    guard_standard_streams();
    CLI::App app{"The Bankshot server. With no arguments it is ready to play on.", "bankshot-server"};
    app.set_version_flag("--version", "bankshot-server " BANKSHOT_VERSION);
    ConfigSources sources{.variables = environment(), .default_data_dir = default_data_dir()};
    add_server_flags(app, sources);
    add_commands(app, sources);
    return run_program(app, argc, argv, [&] {
        if (app.got_subcommand("check-config")) return check_start(load_configuration(sources)) ? 0 : 1;
        if (app.get_subcommands().empty()) run_dedicated_server(load_configuration(sources));
        return 0;
    });
}
