#include "common/replay/highlights.hpp"

#include <algorithm>
#include <utility>

namespace bankshot {
namespace {

constexpr std::int32_t max_play_ticks = to_ticks(3);
constexpr std::int32_t recent_ticks = max_play_ticks + Highlights::tail_ticks;
constexpr std::int32_t max_gap_ticks = to_ticks(0.5);

// The puck's speed over the way that it had to come, so more is harder to stop.
double difficulty_of(const Event& save, const Events& before) {
    constexpr double nearest_metres = 2;
    const auto shot = std::find_if(before.rbegin(), before.rend(), [&](const Event& event) {
        return (event.kind == EventKind::Shot || event.kind == EventKind::Tip) && event.tick <= save.tick;
    });
    if (shot == before.rend()) return 0;
    return save.speed / std::max(distance(shot->position, save.position), nearest_metres);
}

}  // namespace

double Highlight::start_of_play() const {
    const Team attackers = event.kind == EventKind::Goal ? event.team : opponent(event.team);
    double start = event.tick;
    int releases = 0;
    for (std::size_t index = reel.events.size(); index-- > 0;) {
        const Event& earlier = reel.events[index];
        if ((earlier.kind != EventKind::Shot && earlier.kind != EventKind::Pass) || earlier.tick > event.tick)
            continue;
        if (earlier.team != attackers || event.tick - earlier.tick > max_play_ticks || ++releases > 2) break;
        start = earlier.tick - 1.0;
    }
    return start;
}

void Highlights::remember(const World& world, const Events& events) {
    const std::int32_t step = ticks_between(std::exchange(last_heard_, world.tick), world.tick);
    const Phase phase = world.match.phase;
    const bool between = phase == Phase::WarmUp || phase == Phase::Final;
    if (std::exchange(between_matches_, between) && !between) {
        kept_.clear();
        best_save_ = 0;
    }
    if (world.match.paused) return;
    if (step <= 0 || step > max_gap_ticks || phase == Phase::Faceoff || phase == Phase::WarmUp) {
        for (const Event& event : std::exchange(uncut_, {})) cut(event);
        recent_ = {};
    }
    if (phase == Phase::WarmUp) return;

    const Tick tick =
        recent_.worlds.empty() ? Tick{recent_ticks} : tick_after(recent_.worlds.back().tick, step);
    recent_.worlds.emplace_back(world).tick = tick;
    for (Event event : events) {
        event.tick = tick_after(tick, -std::clamp(ticks_between(event.tick, world.tick), 0, max_gap_ticks));
        recent_.events.push_back(event);
        if (event.kind == EventKind::Goal || event.kind == EventKind::Save) uncut_.push_back(event);
    }
    for (; !uncut_.empty() && ticks_between(uncut_.front().tick, tick) >= tail_ticks;
         uncut_.erase(uncut_.begin()))
        cut(uncut_.front());
    if (ticks_between(recent_.worlds.front().tick, tick) < recent_ticks + ticks_per_second) return;
    const auto old = [&](const auto& entry) { return ticks_between(entry.tick, tick) > recent_ticks; };
    std::erase_if(recent_.worlds, old);
    std::erase_if(recent_.events, old);
}

void Highlights::cut(const Event& event) {
    // Someone who has only just come in did not see it.
    if (event.tick - recent_.first_tick() < tail_ticks) return;
    const auto is_alike = [&](const Highlight& other) { return other.event.kind == event.kind; };
    if (event.kind == EventKind::Save) {
        const double difficulty = difficulty_of(event, recent_.events);
        // A save whose rebound goes straight in belongs to that goal.
        if (difficulty <= best_save_ || recent_.worlds.back().match.phase == Phase::Celebration) return;
        best_save_ = difficulty;
        std::erase_if(kept_, is_alike);
    } else if (std::cmp_equal(std::ranges::count_if(kept_, is_alike), max_highlight_goals)) {
        kept_.erase(std::ranges::find_if(kept_, is_alike));
    }
    kept_.push_back({recent_, event, ++cuts_});
}

}  // namespace bankshot
