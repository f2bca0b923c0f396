#include "client/sync/predictor.hpp"

#include <algorithm>
#include <cassert>

#include "common/game/blend.hpp"
#include "common/game/step.hpp"
#include "common/wire/snapshot.hpp"

namespace bankshot {

Events Predictor::advance(const Knowledge& known) {
    Inputs inputs = held_inputs(latest_);
    follow(known.forecast, latest_.tick + 1, inputs);
    for (const OwnSeat own : known.seats) {
        if (const auto input = known.history.find(latest_.tick + 1, own.seat)) inputs[own.slot] = *input;
    }
    previous_ = latest_;
    Events events = step(latest_, inputs, known.rules);
    std::erase_if(events, is_absurd);

    const auto is_guess = [&](const Event& event) {
        return is_unannounced(event) && event.actor && known.other_people[*event.actor];
    };
    if (std::ranges::any_of(events, is_guess)) touch_guessed_ = true;
    if (touch_guessed_ && std::ranges::count(events, EventKind::Goal, &Event::kind) > 0) {
        latest_.puck = previous_.puck;
        latest_.possession = previous_.possession;
        latest_.match = previous_.match;
        return {};
    }
    return events;
}

Events Predictor::reconcile(const World& confirmed, const Knowledge& known) {
    const Tick present = latest_.tick;
    assert(ticks_between(confirmed.tick, present) >= 0);
    latest_ = confirmed;
    touch_guessed_ = false;
    Events events;
    while (ticks_between(latest_.tick, present) > 0) {
        const Events more = advance(known);
        events.insert(events.end(), more.begin(), more.end());
    }
    return events;
}

World Predictor::picture(double share) const {
    return blend(previous_, latest_, share);
}

}  // namespace bankshot
