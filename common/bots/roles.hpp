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

// None unless his camp timer is about to run out, or has.
[[nodiscard]] std::optional<Intent> leave_camp(const Outlook& outlook);

// He has his stick down for a teammate's shot, and means to turn it inside a post.
void ready_tip(Outlook& outlook, Intent& intent);

// The other team has it or soon will. `chaser` is a teammate who is already after it.
[[nodiscard]] Intent defend(Outlook& outlook, Vec2 puck, std::optional<Slot> holder,
                            std::optional<Slot> chaser);

// The other team's carrier is to be stopped.
[[nodiscard]] Intent face_carrier(Outlook& outlook, Slot carrier, const Spell& spell);

[[nodiscard]] Intent race_for_puck(Outlook& outlook, const Spell& spell);

// The seconds by which this teammate would beat every opponent to a puck sent off like this.
[[nodiscard]] double race_lead(const Outlook& outlook, const Puck& launch, Slot teammate);

// Whether to count on this teammate. One who stands with his hands off the controls is left out of the plan.
[[nodiscard]] bool is_playing(const Outlook& outlook, Slot slot);

}  // namespace bankshot
