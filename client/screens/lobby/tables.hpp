#pragma once

#include "client/play/joined_room.hpp"
#include "client/ui/screen.hpp"

// The lobby's two tables of people. Each shows as many as fit, and `page` says which.
namespace bankshot {

void show_tonights_table(Ui& ui, Box box, const TonightTable& tonight, std::size_t& page);
void show_seasons_table(Frame& frame, Box box, const JoinedRoom& joined, std::size_t& page);

}  // namespace bankshot
