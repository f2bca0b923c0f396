#include "client/view/hud/net_graph.hpp"

#include <fmt/format.h>

#include "client/view/paint/palette.hpp"

namespace bankshot {
namespace {

struct Trace {
    std::string_view label;
    double NetSample::*value;
    double shown_per_unit;
    int decimals;
    std::string_view unit;
    double min_top;  // of the graph, so that a quiet line looks quiet
    Color color;
};

constexpr std::array<Trace, 9> traces{{
    {"Round trip", &NetSample::round_trip_ms, 1, 0, "ms", 120, rgb(0x66E0F5)},
    {"Loss", &NetSample::loss_pct, 1, 1, "%", 10, rgb(0xFF6B6B)},
    {"Input buffer", &NetSample::input_buffer_ms, 1, 0, "ms", 50, rgb(0x3DDC97)},
    {"Interpolation", &NetSample::interpolation_ms, 1, 0, "ms", 120, rgb(0x3DDC97)},
    {"Snapshots", &NetSample::snapshots_per_s, 1, 0, "/s", 70, palette::soft_text},
    {"Down", &NetSample::down_bytes_per_s, 0.001, 1, "kB/s", 20000, palette::soft_text},
    {"Up", &NetSample::up_bytes_per_s, 0.001, 1, "kB/s", 20000, palette::soft_text},
    {"Own correction", &NetSample::correction_m, 100, 0, "cm", 0.2, palette::gold},
    {"Puck correction", &NetSample::puck_correction_m, 100, 0, "cm", 1, palette::gold},
}};

void draw_trace(const Pen& pen, const Area& plot, const Trace& trace, const NetReport& report) {
    double top = trace.min_top;
    double bottom = 0;
    for (const NetSample& sample : report.samples) {
        top = std::max(top, sample.*trace.value);
        bottom = std::min(bottom, sample.*trace.value);
    }
    const double step = plot.width / (NetReport::samples_kept - 1);
    double x = plot.right() - step * static_cast<double>(report.samples.size());
    std::vector<Vec2> points;
    points.reserve(report.samples.size());
    for (const NetSample& sample : report.samples) {
        points.push_back(
            {x += step, plot.bottom() - plot.height * (sample.*trace.value - bottom) / (top - bottom)});
    }
    pen.box(plot.grown(1), faded(palette::white, 0.06));
    pen.path(points, 1, trace.color);
}

}  // namespace

void draw_net_graph(const Pen& pen, const Area& area, const NetReport& report, std::string_view transport) {
    pen.box(area, faded(palette::panel, 0.82), 8);
    const Area inside = area.grown(-10);
    const double pitch = inside.height / (traces.size() + 2);
    const NetSample now = report.samples.empty() ? NetSample{} : report.samples.back();
    double y = inside.y + pitch / 2;
    pen.text({inside.x, y}, "Transport", {12, palette::soft_text, Anchor::Left, Font::Medium});
    pen.text({inside.right(), y}, transport, {12, palette::white, Anchor::Right});
    y += pitch;
    for (const Trace& trace : traces) {
        pen.text({inside.x, y}, trace.label, {12, palette::soft_text, Anchor::Left, Font::Medium});
        pen.text(
            {inside.right(), y},
            fmt::format("{:.{}f} {}", now.*trace.value * trace.shown_per_unit, trace.decimals, trace.unit),
            {12, palette::white, Anchor::Right});
        draw_trace(pen, {inside.x + 102, y - 8, 96, 16}, trace, report);
        y += pitch;
    }
    pen.text({inside.x, y + 2}, "Violet rings: the server’s positions",
             {12, rgb(0xC39BFF), Anchor::Left, Font::Medium});
}

std::string connection_warning(const NetReport& report) {
    const NetSample now = report.samples.empty() ? NetSample{} : report.samples.back();
    switch (report.trouble) {
        // The screen says those, since they must be seen over menus too.
        case LinkTrouble::Silent:
        case LinkTrouble::Unheard:
        case LinkTrouble::None: break;
        case LinkTrouble::HighPing: return fmt::format("Slow connection: {:.0f} ms", now.round_trip_ms);
        case LinkTrouble::Loss: return fmt::format("Poor connection: {:.0f}% lost", now.loss_pct);
    }
    return {};
}

void draw_warning(const Pen& pen, const Area& area, const std::string& warning) {
    pen.box(area, palette::gold, 8);
    pen.box(area.grown(-1.5), palette::panel, 7);
    const Vec2 sign{area.x + 22, area.centre().y};
    pen.polygon({sign + Vec2{0, -10}, sign + Vec2{11, 9}, sign + Vec2{-11, 9}}, palette::gold);
    pen.text(sign + Vec2{0, 2}, "!", {13, palette::ink});
    pen.text(sign + Vec2{20, 0}, warning, {14, palette::white, Anchor::Left});
}

}  // namespace bankshot
