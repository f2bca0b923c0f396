#include <algorithm>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "client/cli/commands.hpp"
#include "common/lab/checks.hpp"

namespace bankshot {
namespace {

struct ChecksOptions {
    MatchSettings match;
    bool json = false;
};

void print_checks_json(const PhysicsChecks& checks) {
    auto list = nlohmann::ordered_json::array();
    for (const PhysicsCheck& check : checks) {
        list.push_back({{"name", check.name},
                        {"expected", check.expected},
                        {"measured", check.measured},
                        {"unit", check.unit},
                        {"error_pct", 100 * check.error()},
                        {"passed", check.passed()}});
    }
    fmt::print("{}\n", list.dump(2));
}

void print_table(const PhysicsChecks& checks) {
    fmt::print("{:<25}{:<22}{:>9}{:>10}{:>16}\n", "Check", "Closed form", "Expected", "Measured", "Error");
    for (const PhysicsCheck& check : checks) {
        fmt::print("{:<25}{:<22}{:>9.4f}{:>10.4f} {:<7}{:>7.3f}%  {}\n", check.title, check.formula,
                   check.expected, check.measured, check.unit, 100 * check.error(),
                   check.passed() ? "passed" : "FAILED");
    }
}

void run(const ChecksOptions& options) {
    const PhysicsChecks checks = run_checks(make_rules(options.match));
    (options.json ? print_checks_json : print_table)(checks);
    const auto failed = std::ranges::find(checks, false, &PhysicsCheck::passed);
    if (failed != checks.end()) {
        throw std::runtime_error{
            fmt::format("{} is {:.2f}% off its closed form", failed->name, 100 * failed->error())};
    }
}

}  // namespace

void add_checks_command(CLI::App& app) {
    const auto options = std::make_shared<ChecksOptions>();
    CLI::App& command = *app.add_subcommand("checks", "Compare the match engine with six closed forms");
    for (const std::string_view key : {"rules", "ice"})
        add_flag(command, setting_option(setting_named<MatchSettings>(key), options->match));
    command.add_flag("--json", options->json, "Print the results as JSON");
    command.callback([=] { run(*options); });
}

}  // namespace bankshot
