#include <limits>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "client/cli/commands.hpp"
#include "common/lab/shot.hpp"

namespace bankshot {
namespace {

using Json = nlohmann::ordered_json;

constexpr int max_shots = 100'000;

struct ShotOptions {
    ShotRequest request;
    double power_pct = 0;
    bool bank = false;
    Side boards = Side::Right;
    int shots = 1;
    std::uint32_t seed = 1;
    bool json = false;
};

void print_shot_json(const ShotRequest& request, const Shot& shot, const Tally& tally) {
    Json json{{"shots", tally.shots},
              {"goals", tally[Outcome::Goal]},
              {"saves", tally[Outcome::Save]},
              {"posts", tally[Outcome::Post]},
              {"crossbars", tally[Outcome::Crossbar]},
              {"misses", tally[Outcome::Wide] + tally[Outcome::High] + tally[Outcome::Short]},
              {"outcome", name_of(shot.outcome)},
              {"launch_speed_mps", request.speed},
              {"cross_x_m", shot.arrival.x},
              {"cross_height_m", shot.arrival.height},
              {"flight_s", shot.arrival.seconds},
              {"path_m", shot.arrival.path},
              {"arrival_speed_mps", shot.arrival.speed},
              {"friction_loss_j", shot.arrival.losses.friction},
              {"drag_loss_j", shot.arrival.losses.drag}};
    if (shot.boards) {
        json["board_contact_m"] = shot.boards->along;
        json["entry_deg"] = shot.boards->entry;
        json["exit_deg"] = shot.boards->exit;
        json["speed_kept"] = shot.boards->speed_kept;
        json["board_loss_j"] = shot.boards->loss;
    }
    if (shot.read) {
        json["goalie_time_to_move_s"] = shot.read->seconds_to_move;
        json["goalie_read_error_m"] = shot.read->error ? Json(*shot.read->error) : Json();
    }
    fmt::print("{}\n", json.dump(2));
}

void print_text(const ShotRequest& request, const Shot& shot, const Tally& tally) {
    const auto row = [](std::string_view label, const std::string& value) {
        fmt::print("{:<23}{}\n", label, value);
    };
    const Arrival& arrival = shot.arrival;
    row(tally.shots > 1 ? "First shot" : "Outcome", std::string{name_of(shot.outcome)});
    row("Launch speed", fmt::format("{:.2f} m/s", request.speed));
    if (shot.boards) {
        row("Board contact", fmt::format("{:.2f} m down the lane", shot.boards->along));
        row("Entry and exit", fmt::format("{:.1f}° in, {:.1f}° out", shot.boards->entry, shot.boards->exit));
        row("Speed kept",
            fmt::format("{:.0f}%, a loss of {:.2f} J", 100 * shot.boards->speed_kept, shot.boards->loss));
    }
    row("At the goal line", fmt::format("{:.3f} m across, {:.3f} m high{}", arrival.x, arrival.height,
                                        shot.outcome == Outcome::Save ? ", but for the save" : ""));
    row("Path length", fmt::format("{:.2f} m", arrival.path));
    row("Flight time", fmt::format("{:.3f} s", arrival.seconds));
    row("Arrival speed", fmt::format("{:.2f} m/s", arrival.speed));
    row("Ice friction loss", fmt::format("{:.2f} J", arrival.losses.friction));
    row("Drag loss", fmt::format("{:.2f} J", arrival.losses.drag));
    if (shot.read) {
        row("Goalie's time to move", fmt::format("{:.3f} s", shot.read->seconds_to_move));
        row("Read error",
            shot.read->error ? fmt::format("{:+.3f} m", *shot.read->error) : "none: it came before the read");
    }
    if (tally.shots == 1) return;
    fmt::print("\nOf {} shots\n", tally.shots);
    for (std::size_t index = 0; index < tally.counts.size(); ++index) {
        const int count = tally.counts[index];
        if (count == 0 && static_cast<Outcome>(index) > Outcome::Save) continue;
        row(names_of<Outcome>[index], fmt::format("{} ({:.1f}%)", count, 100.0 * count / tally.shots));
    }
}

void run(const ShotOptions& options) {
    ShotRequest request = options.request;
    if (options.bank) request.bank = options.boards;
    const Experiment experiment{request, options.seed};
    (options.json ? print_shot_json : print_text)(request, experiment.fire(),
                                                  experiment.volley(options.shots));
}

}  // namespace

void add_shot_command(CLI::App& app) {
    const auto options = std::make_shared<ShotOptions>();
    ShotRequest& request = options->request;
    CLI::App& command = *app.add_subcommand("shot", "Fire shots in the Shot Lab's lane, and measure them");
    add_flag(command, real_option("distance", nearest_shot, furthest_shot, request.distance,
                                  "Metres from the goal line, on the centre line"))
        ->required();
    // The lane itself refuses a target outside it, in words that say so.
    constexpr double far_outside = 1000;
    add_flag(command, real_option("target_x", -far_outside, far_outside, request.target_x,
                                  "Metres to the right of the middle of the goal; the lane is 12 m wide"))
        ->required();
    add_flag(
        command,
        real_option("target_height", 0, highest_target, request.target_height,
                    "Metres above the ice, for a direct shot under aerial rules (default: along the ice)"));
    CLI::Option* speed = add_flag(
        command, real_option("speed", 0, fastest_shot, request.speed, "Metres a second off the stick"));
    CLI::Option* power = add_flag(command, real_option("power", 0, 100, options->power_pct,
                                                       fmt::format("Or percent, from {} to {} m/s",
                                                                   speed_at_power(0), speed_at_power(1))));
    speed->excludes(power);
    CLI::Option* bank = command.add_flag("--bank", options->bank, "Go off the side boards");
    add_flag(
        command,
        word_option(
            "boards", options->boards,
            "Which boards a bank goes off; with the right ones, the far post is at a negative --target-x"))
        ->needs(bank);
    command.add_flag("--spread", request.spread, "Let a direct shot stray from its aim, as in a match");
    add_flag(command, word_option("rules", request.rule_set, "Under aerial rules the puck has height"));
    add_flag(command,
             word_option("ice", request.ice, "Default: standard for classic rules, chopped for aerial"));
    add_flag(command, word_option("goalie", request.goalie, "The goalie's level"));
    add_flag(command, value_option("shots", {1, max_shots}, options->shots, "Shots to fire"));
    add_flag(command,
             value_option("seed", {0, UINT32_MAX}, options->seed, "The same seed gives the same shots"));
    command.add_flag("--json", options->json, "Print the results as JSON");
    command.callback([=] {
        if (speed->empty() && power->empty()) throw CLI::RequiredError{"--speed or --power"};
        if (!power->empty()) options->request.speed = speed_at_power(options->power_pct / 100);
        run(*options);
    });
}

}  // namespace bankshot
