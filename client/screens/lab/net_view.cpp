#include <algorithm>

#include "client/screens/lab/cards.hpp"
#include "common/physics/goalie_cover.hpp"

namespace bankshot {
namespace {

constexpr Color cold = rgb(0x16233A);
constexpr Color warm = rgb(0x12A87E);
constexpr Color hot = rgb(0xD9F95B);
constexpr double ice_depth = 14;      // points
constexpr double strip_height = 0.2;  // metres, for the chances of a puck on the ice

// Most shots seldom score, so half of the colours go to the lowest fifth.
constexpr double warm_chance = 0.2;

Color heat_color(double chance) {
    return chance < warm_chance ? mixed(cold, warm, chance / warm_chance)
                                : mixed(warm, hot, (chance - warm_chance) / (1 - warm_chance));
}

// A place that never scores is left clear.
void draw_heat_row(Painter& painter, const Box& box, const HeatMap& heat, int row) {
    for (int column = 0; column < HeatMap::columns; ++column) {
        const double chance = heat.chance(column, row).value_or(0);
        painter.fill(box.column(static_cast<std::size_t>(column), HeatMap::columns, 0),
                     faded(heat_color(chance), std::min(6 * chance, 0.88)));
    }
}

void draw_heat(Painter& painter, const Axes& axes, const HeatMap& heat) {
    const double height = heat.rows() > 1 ? crossbar_height / heat.rows() : strip_height;
    for (int row = 0; row < heat.rows(); ++row) {
        draw_heat_row(painter,
                      axes.box({-goal_half_mouth, row * height}, {goal_half_mouth, (row + 1) * height}), heat,
                      row);
    }
}

void draw_mesh(Painter& painter, const Axes& axes) {
    const Box mouth = axes.box({-goal_half_mouth, 0}, {goal_half_mouth, crossbar_height});
    painter.fill(mouth, cold);
    constexpr int strands = 12;
    const double pitch = mouth.width / strands;
    const Color mesh = faded(theme::text, 0.12);
    for (int strand = 1; strand < strands; ++strand) {
        const double x = mouth.x + strand * pitch;
        const double y = mouth.bottom() - strand * pitch;
        painter.pen().line({x, mouth.y}, {x, mouth.bottom()}, 1, mesh);
        if (y > mouth.y) painter.pen().line({mouth.x, y}, {mouth.right(), y}, 1, mesh);
    }
}

void draw_frame(Painter& painter, const Axes& axes) {
    const double top = crossbar_height + post_radius;
    const double outside = post_offset + post_radius;
    for (const double side : {-1.0, 1.0}) {
        painter.fill(axes.box({side * goal_half_mouth, 0}, {side * outside, top}), lab_colors::iron, 3);
    }
    painter.fill(axes.box({-outside, crossbar_height - post_radius}, {outside, top}), lab_colors::iron, 3);
}

// He stands out from the net, so what he hides depends on the way that the puck comes in.
double goalie_across_mouth(const Trial& trial) {
    const PuckPlan& plan = trial.experiment().plan();
    const Vec2 way = plan.target - plan.bank_contact.value_or(plan.launch.position);
    const Vec2 goalie = trial.goalie_moment().goalie;
    return goalie.y + (plan.target.x - goalie.x) * way.y / way.x;
}

// Down in the butterfly, with his pads, glove and blocker where they cover.
void draw_goalie(Painter& painter, const Box& stage, const Axes& net, const Trial& trial) {
    constexpr Color gear = rgb(0xB9C7DC);
    constexpr Color jersey = lab_colors::goalie;
    constexpr Color trim = shaded(jersey_color(KitColor::Blue));
    // Being nearer than the net, he hides more of it than his own size from a direct shot.
    const ShotRequest& request = trial.request();
    const double beyond = request.distance - trial.experiment().rules().goalie.arc_radius;
    const double size =
        request.bank ? 1 : std::min(request.distance / beyond, furthest_target.y / goalie_body.top);
    const double metre = net.scale.x * size;
    const double reach = net.value_at(stage.bottom_right()).x - goalie_radius * size;
    // His glove side is the world's -y.
    const Axes axes{net.at({std::clamp(goalie_across_mouth(trial), -reach, reach), 0}), {-metre, -metre}};
    const auto part = [&](const CoveredRegion& region, Color color, double corner) {
        const Box box = axes.box({region.from, region.bottom}, {region.to, region.top});
        painter.fill(box, color, corner * metre);
        painter.outline(box, theme::ink, corner * metre, 1.5);
    };
    const auto limb = [&](Vec2 from, Vec2 to, double width, Color color) {
        painter.pen().line(axes.at(from), axes.at(to), width * metre, color);
        for (const Vec2 end : {from, to}) painter.pen().disc(axes.at(end), width * metre / 2, color);
    };

    part({-0.3, 0.3, 0.15, 0.55}, trim, 0.06);
    for (const double side : {-1.0, 1.0})
        limb({side * 0.25, 1.02}, {side * 0.45, 0.82}, 0.21, mixed(jersey, trim, 0.35));
    part({goalie_body.from, goalie_body.to, 0.44, 1.15}, jersey, 0.15);
    painter.fill(axes.box({-0.325, 0.58}, {0.325, 0.63}), gear);
    painter.pen().ring(axes.at({0, 0.83}), 0.09 * metre, 0.03 * metre, gear);
    for (const double side : {-1.0, 1.0}) {
        part({0, side * goalie_pads.to, 0, goalie_pads.top}, gear, 0.06);
        for (const double rib : {0.1, 0.17, 0.24}) {
            painter.pen().line(axes.at({side * rib, 0.02}), axes.at({side * rib, 0.28}), 1.5,
                               faded(trim, 0.5));
        }
        painter.fill(axes.box({side * 0.42, 0.015}, {side * 0.5, 0.285}), jersey);
    }

    limb({-0.5, 0.85}, {-0.14, 0.05}, 0.05, theme::ink);
    limb({-0.14, 0.05}, {0.2, 0.05}, 0.07, theme::ink);
    part(goalie_blocker, gear, 0.04);
    part(goalie_glove, gear, 0.14);
    painter.pen().disc(axes.at({0.48, 0.78}), 0.08 * metre, trim);

    part({-0.125, 0.125, 1.01, goalie_body.top}, theme::keycap, 0.12);
    part({-0.085, 0.085, 1.08, 1.21}, theme::ink, 0.04);
    for (const double height : {1.125, 1.165}) {
        painter.pen().line(axes.at({-0.085, height}), axes.at({0.085, height}), 1, gear);
    }
}

void draw_reticle(Painter& painter, Vec2 centre) {
    for (const auto& [color, thickness] : {std::pair{theme::ink, 4.5}, {theme::text, 2.0}}) {
        painter.pen().ring(centre, 10, thickness, color);
        for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
            painter.pen().line(centre + way * 7, centre + way * 15, thickness, color);
        }
    }
}

// The latest shot is a dot, and each of a volley a stroke.
void draw_arrivals(Painter& painter, const Box& stage, const Axes& axes, const Trial& trial) {
    const auto place = [&](const Shot& shot) {
        const Vec2 point = axes.at({shot.arrival.x, shot.arrival.height + puck_thickness / 2});
        return stage.inset(6, 6).contains(point) ? std::optional{point} : std::nullopt;
    };
    for (const Shot& shot :
         trial.volley() ? std::span{trial.volley()->first_shots} : std::span<const Shot>{}) {
        if (const auto point = place(shot)) {
            painter.pen().line(*point - Vec2{0, 4}, *point + Vec2{0, 4}, 1.5, color_of(shot.outcome));
        }
    }
    if (const auto point = trial.decided() ? place(trial.shot()) : std::nullopt) {
        painter.pen().disc(*point, 6.5, theme::ink);
        painter.pen().disc(*point, 5, color_of(trial.shot().outcome));
    }
}

}  // namespace

std::optional<Vec2> show_net_card(Ui& ui, const Box& box, const Trial& trial, const HeatMap& heat) {
    Card card = draw_card(ui, box, "SCORING CHANCE");
    draw_heat_key(ui, card.legend);
    const ShotRequest& request = trial.request();
    const char* advice = request.bank ? "Click or tap to aim. A bank stays on the ice."
                         : request.rule_set == RuleSet::Classic
                             ? "Click or tap to aim. A classic puck stays on the ice."
                             : "Click or tap to aim.";
    ui.text(card.inside.cut_bottom(caption_height - 2, 5), advice,
            {Face::Small, theme::soft_text, Align::Centre});

    const Box stage = card.inside;
    const double metre = std::min(stage.width / (2 * furthest_target.x + 0.2),
                                  (stage.height - ice_depth) / (furthest_target.y + 0.1));
    const Axes axes{{stage.centre().x, stage.bottom() - ice_depth}, {metre, -metre}};
    ui.fill(stage, theme::groove, 6);
    ui.fill(Box{stage}.cut_bottom(ice_depth), lab_colors::ice, 3);
    ui.fill({axes.at({-1.2, 0}).x, axes.origin.y, 2.4 * metre, ice_depth}, lab_colors::crease);
    draw_mesh(ui, axes);
    draw_frame(ui, axes);
    if (request.goalie != GoalieLevel::None) draw_goalie(ui, stage, axes, trial);
    draw_heat(ui, axes, heat);
    draw_arrivals(ui, stage, axes, trial);
    draw_reticle(ui, axes.at({request.target_x, request.target_height + puck_thickness / 2}));

    const auto pointer = ui.pointer_on(stage);
    return pointer ? std::optional{axes.value_at(*pointer)} : std::nullopt;
}

void draw_heat_strip(Painter& painter, const Box& box, const HeatMap& heat) {
    Box strip = box;
    painter.fill(strip.cut_left(6), lab_colors::iron, 2);
    painter.fill(strip.cut_right(6), lab_colors::iron, 2);
    painter.fill(strip.inset(0, 3), cold);
    draw_heat_row(painter, strip.inset(0, 3), heat, 0);
}

void draw_heat_key(Painter& painter, Box& legend) {
    const auto figure = [&](std::string_view text) {
        painter.text(legend.cut_right(painter.text_width(text, Face::Small), 6), text,
                     {Face::Small, theme::soft_text});
    };
    figure("100%");
    painter.fade_across(legend.cut_right(44, 6).centred(44, 10), warm, hot);
    figure(std::to_string(std::lround(100 * warm_chance)));
    painter.fade_across(legend.cut_right(44, 6).centred(44, 10), cold, warm);
    figure("0");
}

}  // namespace bankshot
