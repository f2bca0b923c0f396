#pragma once

#include <string_view>
#include <vector>

#include "client/play/joined_room.hpp"
#include "client/ui/screen.hpp"

namespace bankshot {

struct Invite {
    std::string_view reach;
    std::string link;
};

// The ways to reach the room, and never none. The one that most people can use is first.
[[nodiscard]] std::vector<Invite> invites_to(const JoinedRoom& joined, const Services& services);

void copy_invite(Frame& frame, const JoinedRoom& joined, const Invite& invite);

}  // namespace bankshot
