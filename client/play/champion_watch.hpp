#pragma once

#include <utility>

#include "client/play/joined_room.hpp"

namespace bankshot {

// Finds the moment to show a cup's champion. That comes once, and only for those who saw the cup undecided.
class ChampionWatch {
public:
    // Call this once a frame. `screen_is_free` is false while a replay or some typing must not be broken
    // into.
    [[nodiscard]] bool is_due(const JoinedRoom& joined, bool screen_is_free) {
        const Cup& cup = joined.session().cup();
        // A new connection empties the cup for a moment.
        if (!cup.format) return false;
        if (!champion_of(cup)) {
            unshown_ = true;
            return false;
        }
        const Phase phase = joined.session().confirmed().match.phase;
        const bool idle = joined.on_ice() ? phase == Phase::WarmUp : phase != Phase::Final;
        return screen_is_free && idle && std::exchange(unshown_, false);
    }

private:
    bool unshown_ = false;
};

}  // namespace bankshot
