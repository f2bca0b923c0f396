#pragma once

#include <map>
#include <optional>
#include <set>

#include "server/room/roster.hpp"

namespace bankshot {

// Why a match stands still, and for how much longer.
class PauseControl {
public:
    void pause(MemberId owner);
    // Also ends a wait for the dropped. `count_down` gives the players a moment to get ready.
    void resume(bool count_down);

    // Call once per tick, with the players that the match should wait for.
    void tick(const std::set<MemberId>& missing);

    // After a restart: waits a few seconds for everyone, and counts down.
    void wait_for_return();
    [[nodiscard]] bool waits_for_return() const { return return_ticks_ > 0; }

    // Each member may be waited for anew in each match.
    void start_match() { waited_ticks_.clear(); }
    void forget_all_but(const Roster& roster) {
        std::erase_if(waited_ticks_,
                      [&](const auto& entry) { return !roster.members().contains(entry.first); });
    }

    [[nodiscard]] Pause state() const { return state_; }
    [[nodiscard]] std::int32_t ticks_left() const { return ticks_left_; }
    [[nodiscard]] std::optional<MemberId> asked_by() const {
        return state_ == Pause::ByOwner ? std::optional{asked_by_} : std::nullopt;
    }

private:
    Pause state_ = Pause::None;
    std::int32_t ticks_left_ = 0;
    MemberId asked_by_ = 0;
    std::int32_t return_ticks_ = 0;
    std::map<MemberId, std::int32_t> waited_ticks_;
};

}  // namespace bankshot
