#pragma once

#include <utility>

#include "client/view/scene/scene.hpp"
#include "client/view/tick_timer.hpp"
#include "common/game/blend.hpp"

namespace bankshot {

// Shows a game that is stepped on this machine alone, evenly at any frame rate.
class LocalPlay {
public:
    // `advance` plays one tick, which changes `world` and `rules`, and returns its events.
    template <typename Advance>
    [[nodiscard]] Scene play(double seconds, const World& world, const Rules& rules, Advance advance) {
        Events events;
        for (int ticks = timer_.ticks_in(seconds); ticks > 0; --ticks) {
            before_ = world;
            const Events fresh = advance();
            events.insert(events.end(), fresh.begin(), fresh.end());
        }
        return {.world = blend(before_.value_or(world), world, timer_.share()),
                .rules = rules,
                .events = std::move(events)};
    }

    // Everyone has been put in a new place, and must not be seen sliding there.
    void cut() { before_.reset(); }

private:
    TickTimer timer_;
    std::optional<World> before_;
};

}  // namespace bankshot
