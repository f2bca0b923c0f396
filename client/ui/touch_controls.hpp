#pragma once

#include "client/play/local_players.hpp"
#include "client/ui/screen.hpp"
#include "client/view/scene/scene.hpp"

// What a player with a touch screen has in place of keys. Each control works for as long as it is shown.
namespace bankshot {

[[nodiscard]] bool plays_by_touch(const Frame& frame, const LocalPlayers& local_players);

// The stick for the left thumb, and the skater's buttons for the right. Show them before anything else that a
// finger can press, since the stick takes half of the screen.
void show_touch_controls(Frame& frame, const World& world, const Rules& rules, Slot slot);

// Above the touch controls on an upright screen, and else between them.
[[nodiscard]] Box room_beside_thumbs(const Ui& ui);

// Suits a match's view to the screen. With `thumbs`, the play is kept out from under the touch controls.
void suit_view(ViewOptions& options, const Ui& ui, bool thumbs);
// Keeps the play and its labels out from under a card at the top or the bottom of the screen.
void keep_clear_of(ViewOptions& options, const Ui& ui, const Box& card);

}  // namespace bankshot
