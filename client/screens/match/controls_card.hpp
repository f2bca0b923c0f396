#pragma once

#include <optional>

#include "client/play/joined_room.hpp"
#include "client/ui/screen.hpp"

namespace bankshot {

// Lists the keys of each player at this machine, and what they would do at this moment. The card is cut from
// the bottom of `room`, and keeps its size as the words change. Returns where it is, or none if all play by
// touch.
std::optional<Box> draw_controls_card(Frame& frame, Box& room, const JoinedRoom& joined);

}  // namespace bankshot
