#include <chrono>
#include <filesystem>
#include <memory>
#include <vector>

#include <benchmark/benchmark.h>

#include "common/bots/bot_match.hpp"
#include "common/replay/folder.hpp"
#include "common/replay/recorder.hpp"
#include "common/replay/replay.hpp"
#include "tests/support/scratch_folder.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

constexpr MatchSettings hard_five{
    .team_size = 5, .periods = 3, .period_seconds = 1200, .bots = {BotLevel::Hard, BotLevel::Hard}};

// One tick of 100 rooms' scoresheets and recorders. `tick_thread` is a room's share of the time on the tick's
// thread, and `all_threads` has the writer's too. The target for the first is 3 microseconds.
void record_100_rooms(benchmark::State& state) {
    constexpr int rooms = 100;
    const ScratchFolder folder;
    ReplayWriter writer{{.path = folder.path}};
    std::vector<std::unique_ptr<Recorder>> recorders(rooms);
    for (auto& recorder : recorders) recorder = std::make_unique<Recorder>(writer, "Bench");
    std::vector<Scorekeeper> keepers(rooms);
    const SlotNames names{"Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"};
    BotMatch match{hard_five, 1};
    const std::clock_t start = std::clock();
    for ([[maybe_unused]] auto iteration : state) {
        const Events events = match.advance();
        for (std::size_t room = 0; room < rooms; ++room) {
            keepers[room].watch(match.world(), events, names);
            recorders[room]->record(match.world(), events, names, match.rules(), keepers[room].sheet());
        }
        if (match.world().tick % ticks_per_second == 0) writer.flush();
    }
    state.counters["tick_thread"] = {
        rooms, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
    state.counters["all_threads"] = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC /
                                    static_cast<double>(state.iterations() * rooms);
}
BENCHMARK(record_100_rooms)->Iterations(to_ticks(180))->Unit(benchmark::kMicrosecond);

// A jump to anywhere in a match of over an hour. The target is 50 ms.
void seek_in_an_hour(benchmark::State& state) {
    using Stopwatch = std::chrono::steady_clock;
    const auto milliseconds_since = [](Stopwatch::time_point start) {
        return std::chrono::duration<double, std::milli>{Stopwatch::now() - start}.count();
    };
    const ScratchFolder folder;
    {
        ReplayWriter writer{{.path = folder.path}};
        Recorder recorder{writer, "Bench"};
        Scorekeeper keeper;
        for (BotMatch match{hard_five, 1}; !match.over();) {
            const Events events = match.advance();
            keeper.watch(match.world(), events, {});
            recorder.record(match.world(), events, {}, match.rules(), keeper.sheet());
            if (match.world().tick % 3600 == 0) writer.flush();
        }
    }
    const fs::path file = list_replays(folder.path).at(0);
    const auto opening = Stopwatch::now();
    Replay replay{file};
    state.counters["open_ms"] = milliseconds_since(opening);
    std::int32_t tick = 0;
    double worst = 0;
    for ([[maybe_unused]] auto iteration : state) {
        tick = (tick + 100'003) % replay.ticks();
        const auto start = Stopwatch::now();
        benchmark::DoNotOptimize(replay.at(tick));
        worst = std::max(worst, milliseconds_since(start));
    }
    state.counters["worst_ms"] = worst;
    state.counters["minutes"] = to_seconds(replay.ticks()) / 60;
    state.counters["file_bytes"] = static_cast<double>(fs::file_size(file));
}
BENCHMARK(seek_in_an_hour)->Iterations(500)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bankshot
