#pragma once

#include <span>

#include "client/sync/input_history.hpp"
#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"
#include "common/wire/input_changes.hpp"

namespace bankshot {

// A snapshot is half a round trip old, and this client's next input will not be played for half a round trip
// more. To show the world that the input will act on, the predictor takes the snapshot and steps it on:
//
//   snapshot 100 -> 101 -> 102 -> 103 -> 104 -> 105 -> 106   the picture
//   own seats       from the input history
//   bots            from the forecast that came with the snapshot
//   other people    holding their controls, which repeats no press
//
// Each new snapshot starts this again, and between snapshots it goes on. step() rounds to wire precision, so
// with the right inputs a snapshot changes nothing.
//
// A one-timer, a tip or a deflection has no swing to announce it, so another person's is a guess. If it would
// score, the puck waits short of the line until a snapshot has that touch, which is a few ticks at most.
class Predictor {
public:
    // What a step needs besides the world. Only `seats` are played from the history.
    struct Knowledge {
        const Rules& rules;
        const InputHistory& history;
        std::span<const OwnSeat> seats;
        const Forecast& forecast;
        SlotSet other_people;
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
    bool touch_guessed_ = false;  // since the server's world
};

}  // namespace bankshot
