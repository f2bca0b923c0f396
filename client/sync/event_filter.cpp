#include "client/sync/event_filter.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace bankshot {
namespace {

// A misprediction moves an event by less than this.
constexpr std::int32_t max_ticks_apart = 12;

// A caller who takes no events must not make them pile up.
constexpr std::size_t max_fresh = 256;

// These sound alike, and a small misprediction turns one into the other.
EventKind sound_of(EventKind kind) {
    return kind == EventKind::Save ? EventKind::Pads : kind;
}

}  // namespace

void EventFilter::rewind(Tick confirmed) {
    ++telling_;
    std::erase_if(unconfirmed_, [&](const Unconfirmed& entry) {
        return ticks_between(entry.event.tick, confirmed) > max_ticks_apart;
    });
}

void EventFilter::offer_predicted(const Events& events) {
    for (const Event& event : events) {
        if (is_referees_call(event.kind)) continue;
        if (const auto match = find_match(event, false); match != unconfirmed_.end()) {
            *match = {event, telling_};
        } else if (fresh_.size() < max_fresh) {
            unconfirmed_.push_back({event, telling_});
            fresh_.push_back(event);
        }
    }
}

void EventFilter::offer_confirmed(const Event& event) {
    if (const auto match = find_match(event, true); match != unconfirmed_.end()) {
        unconfirmed_.erase(match);
    } else if (fresh_.size() < max_fresh) {
        fresh_.push_back(event);
    }
}

Events EventFilter::take() {
    return std::exchange(fresh_, {});
}

std::vector<EventFilter::Unconfirmed>::iterator EventFilter::find_match(const Event& event,
                                                                        bool any_telling) {
    const auto apart = [&](const Unconfirmed& entry) {
        const bool alike =
            sound_of(entry.event.kind) == sound_of(event.kind) && entry.event.actor == event.actor;
        const bool free = any_telling || entry.telling != telling_;
        return alike && free ? std::abs(std::int64_t{ticks_between(entry.event.tick, event.tick)})
                             : max_ticks_apart + 1;
    };
    const auto nearest = std::ranges::min_element(unconfirmed_, {}, apart);
    return nearest != unconfirmed_.end() && apart(*nearest) <= max_ticks_apart ? nearest : unconfirmed_.end();
}

}  // namespace bankshot
