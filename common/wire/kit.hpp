#pragma once

#include "common/game/kit.hpp"
#include "common/wire/validator.hpp"
#include "proto/kit.pb.h"

// Private to the codecs: both the lobby's messages and the scoresheet carry kits.
namespace bankshot {

inline void write_kits(const Kits& kits, proto::Kits& wire) {
    wire.set_home_name(kits.home.name);
    wire.set_away_name(kits.away.name);
    wire.set_home_color(number(kits.home.color));
    wire.set_away_color(number(kits.away.color));
}

inline Kits read_kits(const proto::Kits& wire, Validator& validator) {
    Kits kits;
    kits.home.name = validator.text(wire.home_name(), team_name_limit);
    kits.away.name = validator.text(wire.away_name(), team_name_limit);
    // If either colour is from a later release, only the usual two are sure to be distinct.
    if (wire.home_color() < names_of<KitColor>.size() && wire.away_color() < names_of<KitColor>.size()) {
        kits.home.color = static_cast<KitColor>(wire.home_color());
        kits.away.color = static_cast<KitColor>(wire.away_color());
    }
    return kits;
}

}  // namespace bankshot
