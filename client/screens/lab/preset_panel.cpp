#include "client/screens/lab/preset_panel.hpp"

#include <fmt/format.h>

#include "client/screens/lab/cards.hpp"
#include "client/ui/layout.hpp"

namespace bankshot {
namespace {

constexpr double replay_pace = 0.3;
constexpr double round_seconds = 6;
constexpr std::array preset_distances{8.0, 14.0};
constexpr double preset_power = 0.85;

// At the far post, as near it as a puck that comes in so steeply goes in clean.
ShotRequest preset_bank(double distance) {
    return {.goalie = GoalieLevel::Elite,
            .distance = distance,
            .target_x = -0.8,
            .speed = speed_at_power(preset_power),
            .bank = Side::Right};
}

LabSetup setup_of(const ShotRequest& request) {
    return {.rule_set = request.rule_set,
            .kind = ShotKind::BankRight,
            .distance = request.distance,
            .power = 100 * preset_power,
            .goalie = request.goalie,
            .target = {request.target_x, 0}};
}

void draw_figures(Painter& painter, Box box, const Trial& trial, const HeatMap& heat) {
    const Shot& shot = trial.volley().value().first_shots.front();
    const std::array<Readout, 3> readouts{
        {{"Flight time", fmt::format("{:.3f} s", shot.arrival.seconds)},
         {"To the boards", fmt::format("{:.3f} s", shot.boards.value().seconds)},
         {"Time to move", fmt::format("{:.0f} ms", 1000 * shot.read.value().seconds_to_move)}}};
    draw_readouts(painter, box.cut_top(42, 8), readouts);

    Box legend = box.cut_top(caption_height, 4);
    draw_heat_key(painter, legend);
    if (painter.narrow()) legend = box.cut_top(caption_height, 4);
    painter.text(legend, fmt::format("Aimed anywhere: {:.0f}%", 100 * heat.overall_chance()),
                 {Face::Small, theme::soft_text});
    draw_heat_strip(painter, box, heat);
}

}  // namespace

PresetPanel::PresetPanel() {
    for (const double distance : preset_distances) {
        const ShotRequest request = preset_bank(distance);
        Trial& trial = contenders_.emplace_back(Contender{Trial{request}, HeatMap{request}}).trial;
        trial.fire_volley();
        trial.fire();
    }
}

std::optional<LabSetup> PresetPanel::show(Ui& ui, Box box, double seconds) {
    note(ui, box,
         fmt::format("A bank at the far post, at {:g}% power, against the elite goalie. A closer one leaves "
                     "the goalie less time: does it score more?",
                     100 * preset_power));
    Grid cards{box, ui.narrow() ? 1 : contenders_.size(),
               ui.narrow() ? (box.height - card_gap) / 2 : box.height, card_gap};
    seconds_shown_ += seconds;
    const bool again = seconds_shown_ > round_seconds;
    if (again) seconds_shown_ = 0;

    std::optional<LabSetup> chosen;
    for (auto& [trial, heat] : contenders_) {
        if (again) trial.fire();
        trial.advance(seconds * replay_pace);
        heat.fill(HeatMap::columns * 2);

        const Box card = cards.next();
        ui.panel(card);
        Box inside = card.inset(14, 14);
        Box head = inside.cut_top(40, 8);
        const Tally& tally = trial.volley().value().tally;
        ui.text(head.cut_left(140), fmt::format("From {:g} m", trial.request().distance), {Face::Heading});
        const std::string rate = fmt::format("{:.1f}%", 100 * tally.scoring_chance());
        ui.text(head.cut_right(ui.text_width(rate, Face::Heading), 14), rate, {Face::Heading, theme::focus});
        ui.text(head, fmt::format("{} goals in 1,000", tally[Outcome::Goal]),
                {Face::Body, theme::soft_text, Align::Right});
        if (ui.button(inside.cut_bottom(theme::row_height, 12), "Work on this shot"))
            chosen = setup_of(trial.request());
        draw_figures(ui, inside.cut_bottom(ui.narrow() ? 122 : 98, 10), trial, heat);
        draw_lane(ui, inside, trial);
    }
    return chosen;
}

}  // namespace bankshot
