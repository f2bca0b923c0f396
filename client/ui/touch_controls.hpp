#pragma once

#include "client/play/local_players.hpp"
#include "client/ui/screen.hpp"

// What a player with a touch screen has in place of keys. Each control works for as long as it is shown.
namespace bankshot {

[[nodiscard]] bool plays_by_touch(const Frame& frame, const LocalPlayers& local_players);

// The stick for the left thumb, and the skater's buttons for the right. Show them before anything else that a
// finger can press, since the stick takes half of the screen.
void show_touch_controls(Frame& frame, const World& world, const Rules& rules, Slot slot);

// Fills the screen with a request to turn the phone on its side.
void draw_turn_prompt(Ui& ui);

}  // namespace bankshot
