#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "client/sync/net_report.hpp"
#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

namespace bankshot {

// A place on the ice that a lesson points to.
struct Marker {
    Vec2 position;
    double radius = 1;
};

// One frame of a match, wherever it comes from: a server, a replay or bots on this machine.
struct Scene {
    World world;
    Rules rules;
    Events events;                              // since the last frame, each once
    std::array<std::string, slot_count> names;  // empty for a bot
    std::vector<Slot> own_slots;                // in the order of their seats; none for a spectator
    std::optional<Marker> marker;
    const NetReport* net = nullptr;    // null without a connection
    const World* confirmed = nullptr;  // the server's newest, for the ghosts
};

struct ViewOptions {
    bool whole_rink = false;
    bool reduced_motion = false;  // no shaking, zooming, flashing or sliding
    bool net_graph = false;
    bool scoreboard = true;  // with the banners; off in a lesson
    bool backdrop = false;   // behind a menu: the ice and the players, and nothing written over them
};

}  // namespace bankshot
