#include <benchmark/benchmark.h>

#include "client/platform/sfml/desktop.hpp"
#include "client/view/match_view.hpp"
#include "common/bots/bot_match.hpp"
#include "tests/client/view/paper_canvas.hpp"

namespace bankshot {
namespace {

constexpr Vec2 hd{1280, 720};
constexpr Vec2 uhd{3840, 2160};
constexpr int frames = to_ticks(15);

// Ten named skaters, from the point at which the ice has all the skate marks that it will hold.
class BusyMatch {
public:
    BusyMatch(Vec2 window_size, bool whole_rink) : window_size_{window_size}, whole_rink_{whole_rink} {
        scene_.names.fill("Somebody");
        for (int tick = 0; tick < to_ticks(12); ++tick) advance();
    }

    void frame(Canvas& canvas) {
        advance();
        view_.draw(canvas);
    }

private:
    void advance() {
        scene_.events = match_.advance();
        scene_.world = match_.world();
        view_.update(scene_, {.whole_rink = whole_rink_}, window_size_, tick_seconds);
    }

    Vec2 window_size_;
    bool whole_rink_;
    BotMatch match_{{.rule_set = RuleSet::Aerial, .team_size = max_team_size}, 1};
    Scene scene_{.rules = match_.rules(), .own_slots = {0}};
    MatchView view_;
};

// A tick, and every vertex of its frame, without the graphics driver. The target is 2 ms.
void our_work(benchmark::State& state, Vec2 window_size, bool whole_rink) {
    BusyMatch match{window_size, whole_rink};
    PaperCanvas canvas{window_size};
    double triangles = 0;
    for ([[maybe_unused]] auto iteration : state) {
        canvas.clear();
        match.frame(canvas);
        triangles += static_cast<double>(canvas.vertices.size()) / 3;
    }
    state.counters["triangles"] = benchmark::Counter{triangles, benchmark::Counter::kAvgIterations};
}
BENCHMARK_CAPTURE(our_work, 720p, hd, false)->Iterations(frames)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(our_work, 720p_whole_rink, hd, true)->Iterations(frames)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(our_work, 2160p, uhd, false)->Iterations(frames)->Unit(benchmark::kMillisecond);

// Whole frames in a real window. CPU is that of every thread, so it includes a software renderer's.
// The target under one is 60 frames a second.
void in_a_window(benchmark::State& state, bool whole_rink) {
    const auto window = open_window({.vertical_sync = false});
    BusyMatch match{window->canvas().size(), whole_rink};
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(window->poll());
        window->begin_frame();
        match.frame(window->canvas());
        window->end_frame();
    }
    state.counters["frames"] = benchmark::Counter{frames, benchmark::Counter::kIsRate};
}

void by_the_clock(benchmark::internal::Benchmark* bench) {
    bench->Iterations(frames)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
}
BENCHMARK_CAPTURE(in_a_window, 720p, false)->Apply(by_the_clock);
BENCHMARK_CAPTURE(in_a_window, 720p_whole_rink, true)->Apply(by_the_clock);

}  // namespace
}  // namespace bankshot
