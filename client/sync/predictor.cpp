#include "client/sync/predictor.hpp"

#include "common/game/blend.hpp"
#include "common/game/step.hpp"

namespace bankshot {
namespace {

// A hostile server can send a world or tuning from which the physics make nonsense. step() holds the world
// within its ranges, but not the events. Written so that not-a-number is absurd too.
bool is_absurd(const Event& event) {
    constexpr double furthest = 100;  // metres
    constexpr double fastest = 300;   // m/s
    const bool sound = length(event.position) < furthest && event.speed >= 0 && event.speed < fastest;
    return !sound;
}

}  // namespace

Events Predictor::advance(const Knowledge& known) {
    Inputs inputs = held_inputs(latest_);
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
