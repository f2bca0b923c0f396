#include <iomanip>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "common/cli/command_line.hpp"
#include "common/os/files.hpp"
#include "common/os/process.hpp"
#include "server/dedicated/admin_socket.hpp"
#include "server/dedicated/serve.hpp"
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
    CLI::App options;
    options.set_help_flag();
    add_server_options(options, defaults);
    for (const CLI::Option* option : options.get_options()) {
        const std::string flag = option->get_name();
        const std::string usual = option->get_default_str();
        const std::string help =
            option->get_description() + (usual.empty() ? "" : " (default " + usual + ")");
        CLI::Option* noted = is_switch(*option) ? app.add_flag(flag + ",!--no-" + flag.substr(2))
                                                : app.add_option(flag)->type_name(option->get_type_name());
        noted->description(help)
            ->group(option->get_group())
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
            ->each([&sources, key = key_of(*option),
                    adds = option->get_type_name() == list_shape](const std::string& text) {
                std::string& value = sources.flags[key];
                value = adds && !value.empty() ? value + "," + text : text;
            });
    }
    app.footer(
        "Each option is also a variable (BANKSHOT_MAX_ROOMS) and a key in the file (max_rooms).\n"
        "Flags override variables, which override the file.");
}

Address own_address(const ServerConfig& config) {
    if (const auto running = find_running_server(config.data_dir, config.port)) return running->game;
    return {.host = config.bind == ServerConfig{}.bind ? "127.0.0.1" : config.bind, .port = config.port};
}

// The shell has taken the quotes off a name with spaces. A single argument is the whole command.
std::string command_line_of(const std::vector<std::string>& words) {
    if (words.size() < 2) return words.empty() ? "help" : words.front();
    std::ostringstream line;
    for (const std::string& word : words) {
        if (word.find(' ') != std::string::npos || word.starts_with('"')) {
            line << std::quoted(word) << ' ';
        } else {
            line << word << ' ';
        }
    }
    return line.str();
}

void administer(const ServerConfig& config, const std::vector<std::string>& words) {
    const auto running = find_running_server(config.data_dir, config.port);
    if (!running) {
        throw std::runtime_error{
            fmt::format("No server is running with the data folder {}. Give its --data-dir or --config.",
                        path_in_words(config.data_dir))};
    }
    const AdminAnswer answer = ask_admin(*running, command_line_of(words));
    if (!answer.done) throw std::runtime_error{answer.lines.at(0)};
    for (const std::string& line : answer.lines) fmt::print("{}\n", line);
}

void check_config(const Configuration& loaded) {
    for (const std::string& warning : loaded.warnings) fmt::print(stderr, "{}\n", warning);
    fmt::print("{}", config_in_words(loaded.config));
}

void add_commands(CLI::App& app, const ConfigSources& sources) {
    // They take the server's flags too, to find it by.
    app.fallthrough()->require_subcommand(0, 1);
    add_status_commands(app, [&sources] { return own_address(load_configuration(sources).config.server); });

    CLI::App* admin = app.add_subcommand("admin", "Give a command to the server that runs on this machine");
    const CLI::Option* words = admin->add_option("COMMAND", "Such as: list, kick NAME, help")
                                   ->expected(0, -1)
                                   ->allow_extra_args()
                                   ->type_name("");
    admin->callback(
        [&sources, words] { administer(load_configuration(sources).config.server, words->results()); });

    app.add_subcommand("example-config", "Print a configuration file with every option explained")
        ->callback([] { fmt::print("{}", example_config()); });
    app.add_subcommand("check-config", "Print the options that the server would start with, or what is wrong")
        ->callback([&sources] { check_config(load_configuration(sources)); });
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
        if (app.get_subcommands().empty()) run_dedicated_server(load_configuration(sources));
        return 0;
    });
}
