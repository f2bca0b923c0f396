#include <ctime>
#include <memory>

#include <CLI/CLI.hpp>

#include "client/cli/commands.hpp"
#include "client/cli/simulate.hpp"

namespace bankshot {
namespace {

struct SimulateFlags {
    MatchSettings settings{.bots = {BotLevel::Normal, BotLevel::Normal}, .rink = RinkSize::Full};
    PerTeam<std::optional<BotLevel>> levels;  // win over --bots, in whichever order they come
    int matches = 1;
    std::uint32_t seed = 1;
    bool json = false;
    bool live = false;
};

void simulate(SimulateFlags flags) {
    MatchSettings& settings = flags.settings;
    for (const Team team : both_teams) settings.bots[team] = flags.levels[team].value_or(settings.bots[team]);
    if (settings.bots.home == BotLevel::None && settings.bots.away == BotLevel::None) {
        throw std::invalid_argument{
            "with no bots on either side nobody would play: choose easy, normal or hard"};
    }
    if (flags.live) return play_live(settings, flags.seed);

    const std::clock_t start = std::clock();
    const Totals totals = play_matches(settings, flags.seed, flags.matches);
    const double cpu_seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::fputs((flags.json ? totals_as_json(totals) : totals_as_text(totals, settings, cpu_seconds)).c_str(),
               stdout);
}

}  // namespace

void add_simulate_command(CLI::App& app) {
    const auto flags = std::make_shared<SimulateFlags>();
    CLI::App& command = *app.add_subcommand("simulate", "Play matches among bots, with no network");
    CLI::Option* matches =
        add_flag(command, value_option("matches", {1, 100'000}, flags->matches, "Matches to play"));
    add_flag(command, value_option("seed", {0, UINT32_MAX}, flags->seed,
                                   "Of the first match; the others count up from it"));
    add_flag(command, word_option("home", flags->levels.home, "Level of the home bots"));
    add_flag(command, word_option("away", flags->levels.away, "Level of the away bots"));
    for (const Option& option : setting_options(flags->settings)) add_flag(command, option)->group("Match");
    CLI::Option* json = command.add_flag("--json", flags->json, "Print the totals as JSON");
    command.add_flag("--live", flags->live, "Show one match in the terminal, in real time")
        ->excludes(matches, json);
    command.callback([flags] { simulate(*flags); });
}

}  // namespace bankshot
