#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/game/input.hpp"
#include "common/game/team.hpp"
#include "common/game/tick.hpp"
#include "common/physics/puck.hpp"

// A new field must also be listed in world_fields.cpp, which rounds, sends, stores and compares the world.
// Fields named *_ticks count down to zero unless they say otherwise.
namespace bankshot {

struct Skater {
    bool on_ice = false;
    Vec2 position;
    Vec2 velocity;
    double facing = 0;  // radians from the x axis
    Input input;        // of the last tick
    double stamina = 1;
    bool winded = false;              // ran out of stamina, and cannot sprint yet
    std::int32_t wind_up_ticks = 0;   // counts up while a shot is held
    std::int32_t check_ticks = 0;     // until the next poke; the stick is out at the start
    std::int32_t stagger_ticks = 0;   // knocked off balance
    std::int32_t no_touch_ticks = 0;  // just gave up the puck, and cannot take it back
    std::int32_t call_ticks = 0;      // is calling for a pass
    std::int32_t camp_ticks = 0;      // counts up while he lingers; see timers.hpp

    bool operator==(const Skater&) const = default;
};

// What stays with a slot when its person or bot changes skaters; see follow.hpp.
struct Control {
    Slot body_shift = 0;            // for World::body_of()
    std::int32_t switch_ticks = 0;  // the slot has just changed skaters
    bool coasting = false;          // its skater holds course, whatever is steered
    Vec2 stale_steer;               // what was steered at the switch
    std::int32_t handicap = 0;      // see handicap.hpp

    bool operator==(const Control&) const = default;
};

struct Goalie {
    Vec2 position;
    Vec2 seen;                     // his delayed view of the puck
    std::int32_t react_ticks = 0;  // until he reads the puck's new path
    bool rereading = false;        // that read, or the one that he follows, came after the boards
    bool committed = false;        // he follows a read, and has left his stance
    Vec2 read;                     // where that read takes him
    double read_error = 0;         // metres across the rink
    std::int32_t hold_ticks = 0;   // he has frozen the puck
    std::int32_t save_ticks = 0;   // he has just stopped it
    double lean = 0;               // from -1 to 1 along y: the side to which he expects the play to go

    bool operator==(const Goalie&) const = default;
};

// Why the puck is moving, while nobody has it.
enum class Flight : std::uint8_t { Loose, Pass, Shot };

// A pass or shot is committed this many ticks before the puck leaves. The commitment reaches other players
// in a snapshot, so they predict the release instead of seeing the puck jump.
inline constexpr std::int32_t swing_ticks = 4;

// The carrier's commitment. It fixes what he asked for, and the puck's path is worked out as it leaves.
struct Swing {
    std::int32_t ticks = 0;  // until the puck leaves; zero if there is no swing
    bool shot = false;       // or else a pass
    Input controls;          // only the aim and the buttons

    bool operator==(const Swing&) const = default;
};

struct Possession {
    std::optional<Slot> carrier;
    Flight flight = Flight::Loose;
    Team team = Team::Home;                      // that last had the puck
    std::optional<Slot> receiver;                // of the pass in flight
    double release_speed = 0;                    // of the last shot or pass
    std::array<std::optional<Slot>, 3> touches;  // that team's last skaters to have it, latest first
    std::optional<Slot> earlier_touch;           // the other team's last, who is credited with an own goal
    std::int32_t stall_ticks = 0;                // counts up: the puck clock of timers.hpp
    bool tipped = false;                         // the shot in flight was
    bool screened = false;                       // a body hid that shot from the goalie
    Swing swing;
    bool followed = false;           // the passer has taken over the receiver
    std::int32_t forfeit_ticks = 0;  // the puck clock has run out, and `team` may not touch the puck

    bool operator==(const Possession&) const = default;
};

struct Goal {
    Team team = Team::Home;
    std::optional<Slot> scorer;
    std::array<std::optional<Slot>, 2> assists;
    double shot_speed = 0;
    bool tipped = false;
    bool screened = false;

    bool operator==(const Goal&) const = default;
};

// The contest for the puck at a faceoff; see faceoff.hpp.
struct Draw {
    std::int32_t ticks = 0;       // until it is settled
    PerTeam<std::int32_t> press;  // what `ticks` was when that centre pressed; zero if he has not

    bool operator==(const Draw&) const = default;
};

struct Shootout {
    Slot shooter = 0;
    std::int32_t ticks = 0;          // left for this attempt
    PerTeam<std::int32_t> attempts;  // that are over
    PerTeam<std::int32_t> goals;

    bool operator==(const Shootout&) const = default;
};

// What is being played. Each stage goes through the phases: an attempt in a shootout lines up, is live, and
// may be celebrated. Saved rooms and replays store the values of both enums, so add new ones at the end.
enum class Stage : std::uint8_t {
    Periods,   // and sudden death after them
    Shootout,  // as the whole match: each goal is on the scoreboard
    TieBreak,  // a shootout after the periods, which keeps its own count and gives its winner one goal
};

enum class Phase : std::uint8_t { WarmUp, Faceoff, Live, Celebration, Intermission, Final };

struct MatchState {
    Stage stage = Stage::Periods;
    Phase phase = Phase::WarmUp;
    std::int32_t phase_ticks = 0;  // until the next phase; zero in live play and in an open-ended warm-up
    bool paused = false;
    std::int32_t period = 1;       // it goes on counting past the last one
    std::int32_t clock_ticks = 0;  // counts up: live play in this period
    PerTeam<std::int32_t> score;
    Goal last_goal;
    std::int32_t dead_puck_ticks = 0;  // the puck is dead: after a goal in warm-up, or a miss in a shootout
    Draw draw;
    Shootout shootout;

    [[nodiscard]] bool in_shootout() const { return stage != Stage::Periods; }

    bool operator==(const MatchState&) const = default;
};

// The whole state of a match as a plain value: saving is a copy, and rewinding is an assignment.
struct World {
    Tick tick = 0;
    std::uint32_t seed = 0;
    MatchState match;
    Puck puck;
    Possession possession;
    PerTeam<Goalie> goalies;
    std::array<Skater, slot_count> skaters;
    std::array<Control, slot_count> controls;
    PerTeam<std::int32_t> bot_steps;  // on the ladder of handicap.hpp; zero for a side that is not on it

    // Which body this slot steers, as a number below slot_count that the body keeps through every switch.
    [[nodiscard]] Slot body_of(Slot slot) const {
        return static_cast<Slot>((slot + controls[slot].body_shift) % slot_count);
    }

    // The sign of x at the end where this team scores. Ends change every period.
    [[nodiscard]] double attacking_end(Team team) const {
        return (team == Team::Home) == (match.period % 2 == 1) ? 1 : -1;
    }
    [[nodiscard]] double defending_end(Team team) const { return -attacking_end(team); }
    [[nodiscard]] Team defender_of(double end) const {
        return end == defending_end(Team::Home) ? Team::Home : Team::Away;
    }
    // In a shootout, all but the shooter wait by the boards.
    [[nodiscard]] bool in_play(Slot slot) const {
        return skaters[slot].on_ice && (!match.in_shootout() || match.shootout.shooter == slot);
    }
    [[nodiscard]] bool puck_frozen() const {
        return goalies.home.hold_ticks > 0 || goalies.away.hold_ticks > 0;
    }

    bool operator==(const World&) const = default;
};

}  // namespace bankshot
