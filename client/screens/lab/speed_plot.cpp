#include <algorithm>

#include <fmt/format.h>

#include "client/screens/lab/cards.hpp"
#include "common/lab/theory.hpp"

namespace bankshot {

void draw_speed_card(Painter& painter, const Box& box, const Trial& trial) {
    Card card = draw_card(painter, box, "SPEED OVER THE ICE, m/s");
    draw_key(painter, card.legend, "Closed form", theme::focus, Stroke::Dashed);
    draw_key(painter, card.legend, "Measured", lab_colors::measured, Stroke::Solid);

    const Shot& shot = trial.shot();
    const Experiment& experiment = trial.experiment();
    PuckPlan as_fired = experiment.plan();
    as_fired.launch = shot.moments.front().puck;
    const auto theory = theory_line(experiment.rules().puck, as_fired, shot.decided_at);
    const double step = grid_step(std::max(theory.front().speed - theory.back().speed, 0.5), 3);
    const double lowest = std::floor(theory.back().speed / step - 0.1) * step;
    const double highest = std::ceil(theory.front().speed / step) * step;

    Box plot = card.inside;
    plot.cut_top(6);
    const Box ruler = plot.cut_bottom(caption_height - 2, 5);
    const Box speeds = plot.cut_left(34, 6);
    const Vec2 scale{plot.width / shot.decided_at, -plot.height / (highest - lowest)};
    const Axes axes{{plot.x, plot.bottom() - lowest * scale.y}, scale};

    for (int mark = 0; lowest + mark * step < highest + step / 2; ++mark) {
        const double y = axes.at({0, lowest + mark * step}).y;
        painter.pen().line({plot.x, y}, {plot.right(), y}, 1, mark == 0 ? theme::edge : theme::row);
        painter.text({speeds.x, y - 8, speeds.width, 16}, fmt::format("{:g}", lowest + mark * step),
                     {Face::Small, theme::faint_text, Align::Right});
    }
    const double interval = grid_step(shot.decided_at, plot.width / 64);
    for (int mark = 1; axes.at({mark * interval, 0}).x < plot.right() - 20; ++mark) {
        const double x = axes.at({mark * interval, 0}).x;
        painter.pen().line({x, plot.y}, {x, plot.bottom()}, 1, theme::row);
        painter.text({x - 30, ruler.y, 60, ruler.height}, fmt::format("{:g} s", mark * interval),
                     {Face::Small, theme::faint_text, Align::Centre});
    }

    std::vector<Vec2> line;
    for (const ShotMoment& moment : shot.moments) {
        if (moment.seconds > std::min(trial.clock(), shot.decided_at)) break;
        line.push_back(axes.at({moment.seconds, std::clamp(length(moment.puck.velocity), lowest, highest)}));
        // The next is the rebound, at the same instant.
        if (moment.seconds == shot.decided_at) break;
    }
    painter.pen().path(line, 5, lab_colors::measured);
    line.clear();
    for (const auto [seconds, speed] : theory) line.push_back(axes.at({seconds, speed}));
    draw_dashes(painter, line, theme::ink, 3);
    draw_dashes(painter, line, theme::focus, 2);
}

}  // namespace bankshot
