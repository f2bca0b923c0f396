#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "client/platform/canvas.hpp"
#include "client/sync/net_report.hpp"
#include "common/game/event.hpp"
#include "common/game/jersey.hpp"
#include "common/game/kit.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

namespace bankshot {

// A place on the ice that a lesson points to.
struct Marker {
    Vec2 position;
    double radius = 1;
    std::optional<Vec2> next;  // where the route goes on to
};

// One frame of a match, wherever it comes from: a server, a replay or bots on this machine.
struct Scene {
    World world;
    Rules rules;
    Events events;                              // since the last frame, each once
    std::array<std::string, slot_count> names;  // empty for a bot
    ShirtNumbers numbers;
    Kits kits;
    std::vector<Slot> own_slots;  // in the order of their seats; none for a spectator
    std::optional<Marker> marker;
    std::optional<Slot> followed;      // by a spectator's camera
    std::vector<Vec2> puck_path;       // drawn on the ice in a goal's replay
    bool cut = false;                  // it does not follow on from the last frame
    std::string_view transport;        // its name, for the net graph
    const NetReport* net = nullptr;    // null without a connection
    const World* confirmed = nullptr;  // the server's newest, for the ghosts
    std::string occasion;              // the cup's round or the series' score, for the scoreboard
};

// What a spectator's camera is to show.
struct Framing {
    Vec2 centre;
    Vec2 size;           // metres, at least
    bool rigid = false;  // moved by hand, so it does not glide
};

// Shares of the window, along its edges, that the camera keeps the play out of.
struct Covered {
    double left = 0;
    double top = 0;
    double bottom = 0;
    double right = 0;
};

struct ViewOptions {
    bool whole_rink = false;
    bool reduced_motion = false;  // no shaking, zooming, flashing or sliding
    bool net_graph = false;
    bool scoreboard = true;  // with the banners; off in a lesson
    bool backdrop = false;   // behind a menu: the ice and the players, and nothing written over them
    bool minimap = true;
    bool close_up = false;  // for a small screen, where the usual view would make specks of the skaters
    std::optional<double> pixels_per_point;  // of the HUD; none: it grows with the window
    std::optional<Framing> framing;          // none: the camera follows the play by itself
    std::optional<Area> card;  // pixels that the screen writes over, which arrows and names keep out of
    // The same for a touch player's buttons. While they show, the puck too is kept out of what is covered.
    std::optional<Area> thumbs;
    Covered covered;
    double speed = 1;  // of the play, which sprays and strides keep pace with
};

}  // namespace bankshot
