#include "client/sync/predictor.hpp"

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
    return events;
}

Events Predictor::reconcile(const World& confirmed, const Knowledge& known) {
    const Tick present = latest_.tick;
    assert(ticks_between(confirmed.tick, present) >= 0);
    latest_ = confirmed;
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
