#include "client/sync/interpolator.hpp"

#include <algorithm>
#include <cassert>

#include "common/game/blend.hpp"
#include "common/wire/snapshot.hpp"

namespace bankshot {
namespace {

// The picture may stand still for a moment before this share of snapshots, and the spare delay catches most.
constexpr double starved_share = 0.01;
constexpr double spare_delay_seconds = 0.004;
// Until it has measured: a spectator's snapshot interval, and a tick for jitter.
constexpr double first_delay_seconds = to_seconds(heartbeat_ticks + 1);

// After a frame this long, what has piled up was not late.
constexpr double frozen_seconds = 0.1;

// Two seconds, for when frames have stopped and snapshots have not.
constexpr std::size_t max_worlds = 128;

}  // namespace

Interpolator::Interpolator(const World& first, Time now)
    : worlds_{first},
      clock_{first.tick, now, -first_delay_seconds},
      needed_{starved_share},
      last_newest_{first.tick},
      last_frame_{now} {}

void Interpolator::add(const World& world) {
    auto place = worlds_.end();
    while (place != worlds_.begin() && ticks_between(world.tick, std::prev(place)->tick) > 0) --place;
    if (place != worlds_.begin() && std::prev(place)->tick != world.tick) worlds_.insert(place, world);
    if (worlds_.size() > max_worlds) worlds_.pop_front();
}

void Interpolator::advance(Time now, std::int32_t gap_ticks) {
    // The picture comes closest to running out just before a world arrives. Measuring then covers the
    // snapshot rate, jitter and loss all at once.
    const std::int32_t gap = ticks_between(last_newest_, newest().tick);
    if (gap != 0 && seconds_between(last_frame_, now) < frozen_seconds)
        needed_.add(now, -clock_.offset_for(tick_after(newest().tick, -std::max(gap, gap_ticks)), now));
    last_newest_ = newest().tick;
    last_frame_ = now;

    clock_.advance(now, -needed_.budget().value_or(first_delay_seconds) - spare_delay_seconds, newest().tick);
    while (worlds_.size() > 2 && ticks_between(worlds_[1].tick, moment().tick) > 0) worlds_.pop_front();
}

void Interpolator::keep_only_newest() {
    while (worlds_.size() > 1) worlds_.pop_front();
}

World Interpolator::picture() const {
    if (worlds_.size() == 1) return newest();
    const World& from = worlds_[0];
    const World& to = worlds_[1];
    assert(ticks_between(from.tick, to.tick) != 0);
    const double ticks = ticks_between(from.tick, moment().tick) - 1 + moment().share;
    return blend(from, to, std::clamp(ticks / ticks_between(from.tick, to.tick), 0.0, 1.0));
}

double Interpolator::delay_seconds() const {
    return clock_.offset_for(newest().tick, last_frame_) - clock_.offset();
}

}  // namespace bankshot
