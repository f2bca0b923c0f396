#include "client/screens/lab/setup.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/screens/lab/cards.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

constexpr std::array<std::string_view, 4> kind_labels{"Wrist", "Slap", "Bank right", "Bank left"};
constexpr std::array<std::string_view, 3> ice_labels{"Standard", "Chopped", "Fresh"};

// A wrist shot has the slower half of the shot speeds, and a slap shot the faster.
Range powers_of(ShotKind kind) {
    return {
        .min = kind == ShotKind::Slap ? 50.0 : 0.0, .max = kind == ShotKind::Wrist ? 50.0 : 100.0, .step = 5};
}

// For a choice that this kind of shot does not have. It keeps its place, and says why.
void show_fixed_row(Ui& ui, const Box& box, std::string_view label, std::string_view reason) {
    ui.fill(box, faded(theme::row, 0.5), theme::control_radius);
    ui.text(box.inset(14, 0), label, {.color = theme::faint_text});
    ui.text(box.inset(14, 0), reason, {.color = theme::faint_text, .align = Align::Right});
}

}  // namespace

ShotRequest LabSetup::request() const {
    std::optional<Side> bank;
    if (kind > ShotKind::Slap) bank = kind == ShotKind::BankLeft ? Side::Left : Side::Right;
    return {.rule_set = rule_set,
            .ice = ice,
            .goalie = goalie,
            .distance = distance,
            .target_x = target.x,
            .target_height = can_lift() && target.y > on_ice_height ? target.y : 0,
            .speed = speed_at_power(power / 100),
            .bank = bank,
            .spread = spread};
}

void LabSetup::aim_at(Vec2 point) {
    const auto centimetres = [](double metres) { return nearest_whole(metres * 100) / 100; };
    target.x = centimetres(std::clamp(point.x, -furthest_target.x, furthest_target.x));
    if (can_lift()) target.y = centimetres(std::clamp(point.y, 0.0, furthest_target.y));
}

void ice_choice(Ui& ui, const Box& box, std::optional<Ice>& ice, RuleSet rule_set) {
    Ice shown = ice.value_or(usual_ice(rule_set));
    if (ui.choice(box, "Ice", shown, ice_labels)) ice = shown;
}

void show_setup(Ui& ui, const Box& box, LabSetup& setup) {
    constexpr double rows = 10;
    constexpr double gap = 5;
    Box column = box;
    const auto row = [&] { return column.cut_top((box.height + gap) / rows - gap, gap); };

    rules_row(ui, row(), setup.rule_set);
    ui.choice(row(), "Shot", setup.kind, kind_labels);
    ui.slider(row(), "Distance", setup.distance, distance_range, fmt::format("{:g} m", setup.distance));
    const Range powers = powers_of(setup.kind);
    setup.power = std::clamp(setup.power, powers.min, powers.max);
    ui.slider(row(), "Power", setup.power, powers, fmt::format("{:g}%", setup.power));
    ice_choice(ui, row(), setup.ice, setup.rule_set);
    ui.choice(row(), "Goalie", setup.goalie, goalie_labels);

    Vec2 target = setup.target;
    ui.slider(row(), "Aim across", target.x, {-furthest_target.x, furthest_target.x},
              fmt::format("{:+.2f}", target.x));
    if (setup.can_lift()) {
        ui.slider(row(), "Aim up", target.y, {0, furthest_target.y}, fmt::format("{:.2f}", target.y));
    } else {
        show_fixed_row(ui, row(), "Aim up", "On the ice");
    }
    setup.aim_at(target);
    if (setup.kind <= ShotKind::Slap) {
        ui.toggle(row(), "Stray as in a match", setup.spread);
    } else {
        show_fixed_row(ui, row(), "Stray", "A bank is exact");
    }
    ui.toggle(row(), "Slow motion", setup.slow_motion);
}

}  // namespace bankshot
