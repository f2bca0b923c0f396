#pragma once

#include <optional>

#include "common/bots/intent.hpp"
#include "common/bots/outlook.hpp"

// One decision for each state of the puck. Teammates never confer: each works out everyone's role from the
// world alone, so bots on different machines, and people, fit into the same team.
namespace bankshot {

// How long things have been as they are.
struct Spell {
    double seconds = 0;        // since the puck was last taken or let go
    double quiet_seconds = 0;  // since anyone shot or passed, or anyone else had it
};

[[nodiscard]] Intent carry(Outlook& outlook, const Spell& spell);

// A teammate, `holder`, has the puck at this place or soon will; none if it is our goalie.
[[nodiscard]] Intent support(Outlook& outlook, Vec2 puck, std::optional<Slot> holder);

// The other team has it or soon will. `chaser` is a teammate who is already after it.
[[nodiscard]] Intent defend(Outlook& outlook, Vec2 puck, std::optional<Slot> holder,
                            std::optional<Slot> chaser);

// The other team's carrier is to be stopped.
[[nodiscard]] Intent face_carrier(Outlook& outlook, Slot carrier);

[[nodiscard]] Intent race_for_puck(Outlook& outlook, const Spell& spell);

// Whether to count on this teammate. One who stands with his hands off the controls is left out of the plan.
[[nodiscard]] bool is_playing(const Outlook& outlook, Slot slot);

}  // namespace bankshot
