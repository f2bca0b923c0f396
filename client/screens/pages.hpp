#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "client/play/joined_room.hpp"
#include "client/ui/screen.hpp"

// The pages of which the router needs nothing but the way to make one. Each is in a folder of its own.
// Screens do not call these: they ask the Navigator.
namespace bankshot {

struct WayOn {
    std::string_view label;
    std::function<void()> go;
};

// Says why the player is not in a room, and offers Back and these. The last is the likeliest.
[[nodiscard]] Page ways_on_page(std::string title, std::string text, std::vector<WayOn> ways);
// Asked once, before the first match with other people.
[[nodiscard]] Page name_page(std::function<void()> go_on);
// After a call that was refused for its password.
[[nodiscard]] Page password_page(JoinRequest request);
// The three drills, each with the player's best under the chosen rules.
void show_drills_page(Frame& frame);
// The room's cup: its teams until it starts, and then its table or bracket. Only the owner changes it.
[[nodiscard]] Page cup_page(JoinedRoom& joined);
// Who has won the room's cup.
[[nodiscard]] Page champion_page(JoinedRoom& joined);
// "That's me": the first of the session's claims, to make or to answer.
[[nodiscard]] Page claim_page(JoinedRoom& joined);
// The link to the room, with its QR code and, for the host, the way to open it to the internet.
[[nodiscard]] Page invite_page(JoinedRoom& joined);
// The people at this machine: joining, names and teams.
[[nodiscard]] Page players_page(JoinedRoom& joined);

}  // namespace bankshot
