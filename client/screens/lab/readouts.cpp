#include <algorithm>

#include <fmt/format.h>

#include "client/screens/lab/cards.hpp"

namespace bankshot {
namespace {

std::string verdict(const Trial& trial) {
    const Arrival& arrival = trial.shot().arrival;
    const char* verb = trial.shot().outcome == Outcome::Save ? "Bound for" : "At";
    const std::string height =
        trial.request().lifted() ? fmt::format("{:.2f} m high", arrival.height) : "on the ice";
    return fmt::format("{} {:.2f} m {}, {}", verb, std::abs(arrival.x), arrival.x < -0.005 ? "left" : "right",
                       height);
}

std::array<Readout, 12> readouts_of(const Trial& trial) {
    const Shot& shot = trial.shot();
    const auto when = [](bool known, fmt::format_string<double> format, double value) {
        return known ? std::optional{fmt::format(format, +value)} : std::nullopt;
    };
    const bool banked = shot.boards && trial.clock() >= shot.boards->seconds;
    const BoardContact boards = shot.boards.value_or(BoardContact{});
    const bool arrived = trial.decided();
    const Arrival& arrival = shot.arrival;
    const GoalieRead read = shot.read.value_or(GoalieRead{});
    const bool faced = arrived && shot.read;
    return {{{"Board contact", when(banked, "{:.2f} m", boards.along)},
             {"Entry angle", when(banked, "{:.1f}°", boards.entry)},
             {"Exit angle", when(banked, "{:.1f}°", boards.exit)},
             {"Speed kept", when(banked, "{:.0f}%", 100 * boards.speed_kept)},
             {"Path length", when(arrived, "{:.2f} m", arrival.path)},
             {"Flight time", when(arrived, "{:.3f} s", arrival.seconds)},
             {"Launch speed", when(true, "{:.1f} m/s", trial.request().speed)},
             {"Arrival speed", when(arrived, "{:.1f} m/s", arrival.speed)},
             {"Ice friction loss", when(arrived, "{:.2f} J", arrival.losses.friction)},
             {"Drag loss", when(arrived, "{:.2f} J", arrival.losses.drag)},
             {"Time to move", when(faced, "{:.0f} ms", 1000 * read.seconds_to_move)},
             {"Read error",
              faced && !read.error ? "Too late" : when(faced, "{:+.1f} cm", 100 * read.error.value_or(0))}}};
}

void draw_tally(Painter& painter, Box box, const Tally& tally) {
    struct Share {
        Outcome outcome;
        std::string_view words;
        int count;
    };
    const int iron = tally[Outcome::Post] + tally[Outcome::Crossbar];
    const int missed = tally[Outcome::Wide] + tally[Outcome::High] + tally[Outcome::Short];
    const std::array shares{
        Share{Outcome::Goal, "in", tally[Outcome::Goal]}, Share{Outcome::Save, "saved", tally[Outcome::Save]},
        Share{Outcome::Post, "off the iron", iron}, Share{Outcome::Wide, "missed", missed}};
    Box bar = box.cut_top(10, 6);
    const double per_shot = bar.width / tally.shots;
    const auto words_of_share = [](const Share& share) {
        return fmt::format("{} {}", share.count, share.words);
    };
    double width = 0;
    for (const Share& share : shares) width += painter.text_width(words_of_share(share), Face::Small) + 18;
    const double squeeze = std::min(box.width / width, 1.0);
    for (const Share& share : shares) {
        const Color color = color_of(share.outcome);
        if (share.count > 0) painter.fill(bar.cut_left(per_shot * share.count), color);
        const std::string text = words_of_share(share);
        painter.text(box.cut_left((painter.text_width(text, Face::Small) + 8) * squeeze, 10 * squeeze), text,
                     {Face::Small, color});
    }
}

}  // namespace

void draw_readouts(Painter& painter, const Box& box, std::span<const Readout> readouts) {
    constexpr std::size_t columns = 3;
    const std::size_t rows = (readouts.size() + columns - 1) / columns;
    const double pitch = box.height / static_cast<double>(rows);
    for (std::size_t index = 0; index < readouts.size(); ++index) {
        const std::size_t row = index / columns;
        const Box line{box.x, box.y + pitch * static_cast<double>(row), box.width, pitch};
        Box tile = line.centred(line.width, 40).column(index % columns, columns, 6);
        const auto& [label, value] = readouts[index];
        painter.text(tile.cut_top(17), label, {Face::Small, theme::faint_text});
        painter.text(tile, value.value_or("–"), {Face::Strong, value ? theme::text : theme::edge});
    }
}

void draw_readout_card(Painter& painter, const Box& box, const Trial& trial) {
    painter.panel(box);
    Box inside = box.inset(16, 10);
    Box head = inside.cut_top(38, 4);
    if (trial.decided()) {
        const Outcome outcome = trial.shot().outcome;
        painter.text(head.cut_left(painter.text_width(label_of(outcome), Face::Heading), 12),
                     label_of(outcome), {Face::Heading, color_of(outcome)});
        painter.text(head, verdict(trial), {Face::Small, theme::soft_text, Align::Right});
    } else {
        painter.text(head, fmt::format("{:.2f} s", trial.clock()), {Face::Heading, theme::soft_text});
    }

    Box foot = inside.cut_bottom(68, 4);
    painter.pen().line(foot.top_left(), {foot.right(), foot.y}, 1, theme::edge);
    foot.cut_top(8);
    const Box title = foot.cut_top(caption_height, 5);
    painter.text(title, "1,000 SHOTS", {Face::Small, theme::faint_text});
    if (trial.volley()) {
        const Tally& tally = trial.volley()->tally;
        painter.text(title, fmt::format("{:.1f}% score", 100 * tally.scoring_chance()),
                     {Face::Strong, theme::text, Align::Right});
        draw_tally(painter, foot, tally);
    } else {
        painter.fill(foot.cut_top(10, 6), theme::row);
        painter.text(foot, "Fire 1,000 to see how often this shot scores.", {Face::Small, theme::faint_text});
    }
    draw_readouts(painter, inside, readouts_of(trial));
}

}  // namespace bankshot
