#pragma once

#include <span>

#include "client/sync/input_history.hpp"
#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

namespace bankshot {

// The whole world, run on from the server's newest with this client's inputs. Everyone else is taken to
// hold his controls, which repeats no press.
class Predictor {
public:
    // What a step needs besides the world. Only `seats` are played from the history.
    struct Knowledge {
        const Rules& rules;
        const InputHistory& history;
        std::span<const OwnSeat> seats;
    };

    explicit Predictor(const World& confirmed) : previous_{confirmed}, latest_{confirmed} {}

    // Predicts one tick more.
    Events advance(const Knowledge& known);

    // Rewinds to the server's world, and replays up to the same tick as before.
    Events reconcile(const World& confirmed, const Knowledge& known);

    [[nodiscard]] const World& latest() const { return latest_; }

    // This share of the way through the latest tick.
    [[nodiscard]] World picture(double share) const;

private:
    World previous_;
    World latest_;
};

}  // namespace bankshot
