#pragma once

#include "common/wire/settings.hpp"

namespace bankshot {

// What the server's configuration gives a room, before its owner has changed anything.
struct ConfiguredSettings {
    MatchSettings match;
    RoomOptions options;
};

}  // namespace bankshot
