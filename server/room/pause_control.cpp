#include "server/room/pause_control.hpp"

#include <algorithm>
#include <cassert>

#include "common/game/tick.hpp"

namespace bankshot {
namespace {

// For each member in each match: time to restart a game, but not to hold the others hostage.
constexpr std::int32_t max_waited_ticks = to_ticks(60);
// To put a hand back on the keys.
constexpr std::int32_t resume_ticks = to_ticks(3);
// From when the first is back. Games redial twice a second, and a browser may have to load the page again.
constexpr std::int32_t max_return_ticks = to_ticks(5);

}  // namespace

void PauseControl::pause(MemberId owner) {
    state_ = Pause::ByOwner;
    ticks_left_ = 0;
    asked_by_ = owner;
}

void PauseControl::wait_for_return() {
    return_ticks_ = max_return_ticks;
    if (state_ != Pause::ByOwner) state_ = Pause::ForDropped;
}

void PauseControl::resume(bool count_down) {
    return_ticks_ = 0;
    if (state_ == Pause::ForDropped) {
        for (auto& [id, waited] : waited_ticks_) waited = max_waited_ticks;
    } else if (state_ == Pause::ByOwner) {
        state_ = count_down ? Pause::Resuming : Pause::None;
        ticks_left_ = count_down ? resume_ticks : 0;
    }
}

void PauseControl::tick(const std::set<MemberId>& missing) {
    assert(state_ != Pause::Resuming || ticks_left_ > 0);
    const bool returning = waits_for_return();
    if (returning) return_ticks_ = missing.empty() ? 0 : return_ticks_ - 1;
    if (state_ == Pause::ByOwner) return;
    std::int32_t wait_ticks = return_ticks_;
    for (const MemberId id : missing) {
        if (returning) break;
        std::int32_t& waited = waited_ticks_[id];
        if (waited < max_waited_ticks) wait_ticks = std::max(wait_ticks, max_waited_ticks - waited++);
    }
    if (wait_ticks > 0) {
        state_ = Pause::ForDropped;
        ticks_left_ = wait_ticks;
    } else if (state_ == Pause::ForDropped) {
        state_ = Pause::Resuming;
        ticks_left_ = resume_ticks;
    } else if (state_ == Pause::Resuming && --ticks_left_ == 0) {
        state_ = Pause::None;
    }
}

}  // namespace bankshot
