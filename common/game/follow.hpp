#pragma once

#include <optional>

#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

// Control follows the puck. A person takes over the bot that they pass to, a bot who wins the puck is taken
// over by the nearest person, and without the puck Pass switches to the bot best placed.
//
// A slot stays with its person, and so do its inputs, name and credit. It is the two bodies that are
// exchanged:
//
//                  slot 0 (Ann)        slot 1 (a bot)
//   Ann passes     body 0, at (3, 0)   body 1, at (15, 6)
//   next tick      body 1, at (15, 6)  body 0, at (3, 0)
//
// So whatever compares two worlds must go by World::body_of(), or it sees two skaters jump.
//
// A key that was held for the old skater would throw the new one off. The new one therefore coasts for a
// moment, or until a pass for them has arrived, unless the person steers anew.
namespace bankshot {

inline constexpr std::int32_t switch_settle_ticks = to_ticks(0.3);

// Whether a person who follows the puck is at this slot's controls, and whether a bot is.
[[nodiscard]] bool follows_puck(const World& world, Slot slot);
[[nodiscard]] bool is_free_bot(const World& world, Slot slot);

// The bot that a press of Pass would switch this slot to. None if it would pass, call or do nothing.
[[nodiscard]] std::optional<Slot> switch_target(const World& world, const Rules& rules, Slot slot);

// A press of Pass that comes this soon after a switch was meant for the skater before.
[[nodiscard]] inline bool has_just_switched(const Control& control) {
    return control.switch_ticks > switch_settle_ticks - to_ticks(0.2);
}

// The slot that steers this body.
[[nodiscard]] Slot slot_of_body(const World& world, Slot body);

// The world with its bodies in the slots that they have in `other`, so that the two compare slot by slot.
[[nodiscard]] World in_slots_of(const World& other, const World& world);

// Parts of step(): the first before anyone moves, and the second after the play. `before` are the inputs of
// the tick before.
void end_coasting(World& world);
void follow_puck(World& world, const Rules& rules, const Inputs& before, Events& events);

}  // namespace bankshot
