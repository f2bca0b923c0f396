#pragma once

#include "common/game/event.hpp"
#include "common/wire/field_walk.hpp"
#include "proto/event.pb.h"

// Private to the codecs of snapshots and replays, which each check the tick in their own way.
namespace bankshot {

inline void walk_fields(FieldWalk& walk, Event& value, proto::Event& wire) {
    const auto measure = [&](double& amount, double steps_per_unit, proto::Event& in, auto access,
                             WireRange range) {
        auto steps = static_cast<std::int32_t>(nearest_whole(amount * steps_per_unit));
        walk(steps, in, access, range);
        amount = steps / steps_per_unit;
    };
    constexpr WireRange any_place{-64'000, 64'000};
    walk(FIELD(tick));
    walk(FIELD(kind), WireRange{0, static_cast<int>(last_event_kind)});
    measure(value.position.x, 1000, WIRE(x_mm), any_place);
    measure(value.position.y, 1000, WIRE(y_mm), any_place);
    measure(value.speed, 100, WIRE(speed_cm_per_s), {0, 30'000});
    walk(FIELD(team), any_team);
    walk(FIELD(actor), any_slot);
    walk(FIELD(other), any_slot);
    std::uint32_t bit = 1;
    for (bool* flag : {&value.bank, &value.slap, &value.one_timer, &value.lifted, &value.completes_pass}) {
        if (walk.reading()) *flag = (wire.flags() & bit) != 0;
        if (*flag) wire.set_flags(wire.flags() | bit);
        bit <<= 1;
    }
}

}  // namespace bankshot
