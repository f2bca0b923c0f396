#pragma once

#include <string_view>
#include <vector>

#include "client/play/joined_room.hpp"
#include "client/ui/screen.hpp"

namespace bankshot {

inline constexpr std::string_view only_this_machine = "This machine";

struct Invite {
    std::string_view reach;
    std::string link;
};

// The ways to reach the room, and never none. The one that most people can use is first.
[[nodiscard]] std::vector<Invite> invites_to(const JoinedRoom& joined, const Services& services);

void copy_invite(Frame& frame, const JoinedRoom& joined, const Invite& invite);
// `path` is that of one of the server's pages.
void copy_page_link(Frame& frame, const JoinedRoom& joined, std::string_view path);
// The last match in one line for a chat, with the link to its page if the server has one.
void copy_result(Frame& frame, const JoinedRoom& joined);

}  // namespace bankshot
