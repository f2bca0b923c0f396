#include <algorithm>

#include <fmt/format.h>

#include "client/screens/lab/cards.hpp"
#include "common/physics/goalie_cover.hpp"

namespace bankshot {
namespace {

constexpr double boards_thickness = 5;
constexpr double room_behind_shooter = 1.5;  // metres
constexpr double goal_line = lab_lane.goal_line();
constexpr Color boards_color = rgb(0x4A6591);
constexpr Color trail_color = rgb(0x5FB0EE);
constexpr Color guide_color = palette::crimson;

// The path between two times, as far as it stays in the box.
template <typename Place>
std::vector<Vec2> path_between(const Shot& shot, double from, double to, const Box& box, Place place) {
    std::vector<Vec2> points;
    const auto add = [&](const ShotMoment& moment) {
        const Vec2 point = place(moment.puck);
        if (!box.contains(point)) return false;
        // A line that turns within a point of its last corner is drawn with a spike.
        if (points.empty() || distance(points.back(), point) > 1) points.push_back(point);
        return true;
    };
    if (to <= from) return points;
    add(shot.moment_at(from));
    for (const ShotMoment& moment : shot.moments) {
        if (moment.seconds > from && moment.seconds < to && !add(moment)) return points;
    }
    add(shot.moment_at(to));
    return points;
}

// The way in is bold, and the rebound faint.
template <typename Place>
void draw_path(Painter& painter, const Box& box, const Trial& trial, Color color, Place place) {
    constexpr std::size_t fan_size = 40;
    if (trial.volley()) {
        for (const Shot& shot : std::span{trial.volley()->first_shots}.first(fan_size)) {
            painter.pen().path(path_between(shot, 0, shot.decided_at, box, place), 1, faded(color, 0.25));
        }
    }
    const Shot& shot = trial.shot();
    painter.pen().path(path_between(shot, shot.decided_at, trial.clock(), box, place), 1.5,
                       faded(color, 0.6));
    painter.pen().path(path_between(shot, 0, std::min(trial.clock(), shot.decided_at), box, place), 3.5,
                       color);
}

void draw_ice(Painter& painter, const Box& ice, const Axes& axes, double shooter_x) {
    const double metre = axes.scale.x;
    const double corner = lab_lane.corner_radius * metre;
    // The lane runs on out of the picture, so its left end is squared off.
    const Box boards{ice.x, ice.y - boards_thickness, ice.width + boards_thickness,
                     ice.height + 2 * boards_thickness};
    painter.fill(boards, boards_color, corner + boards_thickness);
    painter.fill(Box{boards}.cut_left(corner + boards_thickness), boards_color);
    painter.fill(ice, lab_colors::ice, corner);
    painter.fill(Box{ice}.cut_left(corner + boards_thickness), lab_colors::ice);

    const Vec2 goal = axes.at({goal_line, 0});
    painter.pen().disc(goal, crease_radius * metre, lab_colors::crease);
    painter.fill(axes.box({goal_line, -2}, {goal_line + 2, 2}), lab_colors::ice);
    painter.pen().arc(goal, crease_radius * metre, pi / 2, 3 * pi / 2, 1.5, faded(lab_colors::iron, 0.6));
    for (int metres = 2; axes.at({goal_line - metres, 0}).x > ice.x; metres += 2) {
        const double x = axes.at({goal_line - metres, 0}).x;
        painter.pen().line({x, ice.y}, {x, ice.bottom()}, 1, faded(lab_colors::goalie, 0.1));
    }
    painter.pen().line({goal.x, ice.y}, {goal.x, ice.bottom()}, 1.5, lab_colors::iron);
    const Box net = axes.box({goal_line, -post_offset}, {goal_line + net_depth, post_offset});
    painter.fill(net, rgb(0xC6D2E0), 3);
    painter.outline(net, lab_colors::iron, 3, 2);

    const Vec2 shooter = axes.at({shooter_x - StickTuning{}.carry_reach, 0});
    painter.pen().line(shooter, axes.at({shooter_x, 0}), 2, theme::ink);
    painter.pen().disc(shooter, skater_radius * metre, lab_colors::shooter);
    painter.pen().disc(shooter, skater_radius * metre * 0.45, theme::text);
}

void draw_goalie_from_above(Painter& painter, const Axes& axes, const Trial& trial) {
    const ShotMoment moment = trial.goalie_moment();
    const Vec2 centre = axes.at(moment.goalie);
    const double radius = goalie_radius * axes.scale.x;
    if (trial.request().rule_set == RuleSet::Aerial) {
        const Vec2 pads = quarter_turn(moment.goalie_facing) * radius;
        painter.pen().line(centre - pads, centre + pads, std::max(3.0, radius * 0.45), lab_colors::goalie);
        painter.pen().disc(centre, radius * 0.55, lab_colors::goalie);
    } else {
        painter.pen().disc(centre, radius, lab_colors::goalie);
    }
    painter.pen().disc(centre, radius * 0.28, theme::text);
    if (!moment.rereading || trial.over()) return;
    painter.pen().ring(centre, radius + 4, 2, guide_color);
    // On the side away from the puck's path.
    const double side = trial.request().bank == Side::Right ? -1 : 1;
    const Box label{centre.x - 100, axes.at({0, side * 2.4}).y - caption_height / 2, 100, caption_height};
    painter.text(label, "Re-reading", {Face::Small, theme::accent, Align::Right});
}

void draw_board_contact(Painter& painter, const Axes& axes, const Shot& shot) {
    const BoardContact& boards = shot.boards.value();
    const Vec2 place = shot.moment_at(boards.seconds).puck.position;
    const Vec2 contact = axes.at(place);
    const double inward = -sign_of(place.y);
    constexpr double radius = 20;
    painter.pen().arc(contact, radius, pi, pi - inward * radians(boards.entry), 1.5, theme::accent);
    painter.pen().arc(contact, radius, 0, inward * radians(boards.exit), 1.5, theme::accent);
    painter.pen().disc(contact, 4, theme::accent);
    // Each figure stands where its angle has opened wide enough to hold it.
    const auto write = [&](double way, double angle) {
        constexpr double width = 30;
        const double opened = std::max(radius + 4, caption_height / std::tan(radians(angle)));
        const Vec2 centre = contact + Vec2{way * (opened + width / 2), inward * caption_height / 2};
        painter.text(Box{centre.x, centre.y}.centred(width, caption_height), fmt::format("{:.0f}°", angle),
                     {Face::Small, theme::accent, Align::Centre});
    };
    write(-1, boards.entry);
    write(1, boards.exit);
}

Puck puck_to_show(const Trial& trial) {
    return trial.over() ? trial.shot().moment_at(trial.shot().decided_at).puck : trial.now().puck;
}

void draw_side(Painter& painter, Box box, const Axes& lane, const Trial& trial) {
    const Box ruler = box.cut_bottom(caption_height - 2, 5);
    double highest = 1.55;
    for (const ShotMoment& moment : trial.shot().moments) {
        if (moment.seconds <= trial.shot().decided_at) highest = std::max(highest, moment.puck.height + 0.2);
    }
    const Axes axes{{lane.origin.x, box.bottom()}, {lane.scale.x, -box.height / highest}};
    const double start = goal_line - trial.request().distance;

    painter.fill({box.x, box.bottom(), box.width, 3}, lab_colors::ice, 1);
    const double step = grid_step(box.width / axes.scale.x, box.width / 48);
    for (int mark = 0; axes.at({start + mark * step, 0}).x < box.right() - 20; ++mark) {
        const double x = axes.at({start + mark * step, 0}).x;
        painter.pen().line({x, box.y}, {x, box.bottom()}, 1, theme::row);
        painter.text({x - 24, ruler.y, 48, ruler.height}, fmt::format("{:g} m", mark * step),
                     {Face::Small, theme::faint_text, Align::Centre});
    }
    const std::array net{axes.at({goal_line, crossbar_height}),
                         axes.at({goal_line + net_depth, crossbar_height}),
                         axes.at({goal_line + net_depth, 0})};
    painter.fill(axes.box({goal_line, 0}, {goal_line + net_depth, crossbar_height}), theme::control);
    painter.pen().path(net, 1, theme::faint_text);
    painter.pen().line(axes.at({goal_line, 0}), net.front(), 3, lab_colors::iron);
    if (trial.request().goalie != GoalieLevel::None) {
        const double x = trial.goalie_moment().goalie.x;
        painter.fill(axes.box({x, 0}, {x + 0.3, goalie_body.top}), lab_colors::goalie, 3);
    }

    const auto place = [&](const Puck& puck) { return axes.at({puck.position.x, puck.height}) - Vec2{0, 2}; };
    draw_path(painter, box, trial, lab_colors::measured, place);
    const Vec2 puck = place(puck_to_show(trial));
    if (box.contains(puck)) painter.fill({puck.x - 5, puck.y - 2.5, 10, 5}, theme::text, 2);
}

}  // namespace

Axes draw_lane(Painter& painter, const Box& box, const Trial& trial) {
    const PuckPlan& plan = trial.experiment().plan();
    const Box room = box.inset(0, boards_thickness);
    const double right = room.right() - boards_thickness;
    const double needed = lab_lane.half_length - plan.launch.position.x + room_behind_shooter;
    const double metre = std::min(room.height / (2 * lab_lane.half_width), (right - room.x) / needed);
    const Axes axes{{right - lab_lane.half_length * metre, room.centre().y}, {metre, metre}};
    const Box ice{room.x, room.centre().y - lab_lane.half_width * metre, right - room.x,
                  2 * lab_lane.half_width * metre};
    draw_ice(painter, ice, axes, plan.launch.position.x);
    if (trial.request().goalie != GoalieLevel::None) draw_goalie_from_above(painter, axes, trial);

    const auto place = [&](const Puck& puck) { return axes.at(puck.position); };
    draw_path(painter, ice, trial, trail_color, place);
    std::vector guide{axes.at(plan.launch.position), axes.at(plan.target)};
    if (plan.bank_contact) guide.insert(guide.begin() + 1, axes.at(*plan.bank_contact));
    draw_dashes(painter, guide, guide_color, 1.5);

    const Shot& shot = trial.shot();
    if (trial.request().bank && shot.boards && trial.clock() >= shot.boards->seconds) {
        draw_board_contact(painter, axes, shot);
    }
    const Puck puck = puck_to_show(trial);
    if (ice.contains(place(puck))) {
        const double radius = 4 + 1.5 * std::min(puck.height, 2.0);
        painter.pen().disc(place(puck), radius + 1.5, theme::text);
        painter.pen().disc(place(puck), radius, theme::ink);
    }
    return axes;
}

void draw_path_cards(Painter& painter, const Box& above, const Box& side, const Trial& trial) {
    Card card = draw_card(painter, above, "FROM ABOVE");
    draw_key(painter, card.legend, "Solved path", guide_color, Stroke::Dashed);
    draw_key(painter, card.legend, "Puck", trail_color, Stroke::Solid);
    const Axes lane = draw_lane(painter, card.inside.inset(0, 1), trial);

    card = draw_card(painter, side, "FROM THE SIDE");
    painter.text(card.legend, "Heights are stretched", {Face::Small, theme::faint_text, Align::Right});
    draw_side(painter, card.inside, lane, trial);
}

}  // namespace bankshot
