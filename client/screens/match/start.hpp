#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "client/screens/screen.hpp"

// The ways into a match. Each opens the match, or a page that says why it cannot.
namespace bankshot {

enum class Role : std::uint8_t { Player, Spectator };

void start_quick_play(Frame& frame, Role role = Role::Player);
void host_match(Frame& frame, const std::string& password);
void join_match(Frame& frame, std::string_view address, const std::string& password, Role role);

}  // namespace bankshot
