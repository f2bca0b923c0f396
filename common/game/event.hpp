#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/team.hpp"
#include "common/game/tick.hpp"
#include "common/physics/vec2.hpp"

namespace bankshot {

// Replays store these values: add new ones at the end.
enum class EventKind : std::uint8_t {
    Shot,       // by `actor`
    Pass,       // by `actor`, or by the goalie if none, meant for `other`
    Reception,  // `actor` took the puck; `completes_pass` if his team had passed it
    Poke,       // `actor` knocked the puck off `other`'s stick
    Hit,        // `actor` body-checked `other`
    Bump,       // `actor` ran into `other`, or into the boards if none
    Block,      // the puck struck `actor`
    Boards,
    Post,
    Crossbar,
    Mesh,
    Landing,  // the puck bounced on the ice, and threw spray
    Save,     // `team`'s goalie stopped a shot that was going in
    Pads,     // he stopped any other puck
    Freeze,   // he covered it
    ReRead,   // the boards voided his read
    Goal,     // for `team`, by `actor`; in warm-up too
    PuckDrop,
    PeriodEnd,
    MatchEnd,
    Tip,      // `actor` turned a shot by `other`
    Draw,     // `actor` won the faceoff
    Stall,    // the puck clock ran out on `actor`, who loses the puck
    Camping,  // `actor` lingered too long, and loses the use of his stick
    NoGoal,   // `actor` missed in a shootout
    Switch,   // `actor`, a person, exchanged skaters with the bot `other`
};

inline constexpr EventKind last_event_kind = EventKind::Switch;

// Something to hear, show or count. step() returns these and keeps none.
struct Event {
    EventKind kind = EventKind::Boards;
    Tick tick = 0;
    Vec2 position;
    double speed = 0;  // of the shot, pass or impact
    Team team = Team::Home;
    std::optional<Slot> actor;
    std::optional<Slot> other;
    bool bank = false;
    bool slap = false;
    bool one_timer = false;
    bool lifted = false;
    bool completes_pass = false;

    bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

// A referee's calls are never predicted: a horn cannot be taken back.
constexpr bool is_referees_call(EventKind kind) {
    return kind == EventKind::Goal || kind == EventKind::PuckDrop || kind == EventKind::PeriodEnd ||
           kind == EventKind::MatchEnd || kind == EventKind::NoGoal;
}

}  // namespace bankshot
