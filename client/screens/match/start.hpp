#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "client/screens/screen.hpp"
#include "common/net/address.hpp"
#include "common/wire/messages.hpp"

// The ways into a match. Each opens the match, or a page that says why it cannot.
namespace bankshot {

class Visit;

enum class Role : std::uint8_t { Player, Spectator };

// What we ask of a server.
struct Call {
    Address address;
    Role role = Role::Player;
    std::string password;
    std::optional<OpenRoom> open;
};

void start_quick_play(Frame& frame, Role role = Role::Player);
void host_match(Frame& frame, const std::string& password = {});
void join_match(Frame& frame, const Call& call);

// None, and a page that says what is wrong, if the text is not an address.
[[nodiscard]] std::optional<Address> read_address(Frame& frame, std::string_view text);

// Remembers a server that has let us in: its key, and its place among the recent ones.
void note_arrival(Frame& frame, const Visit& visit);
// Says why a visit has ended, or asks for what would have let us in.
void follow_up(Frame& frame, const Visit& visit, bool arrived);

// The sentence without the address, if the streamer setting hides addresses.
[[nodiscard]] std::string discreet(const Frame& frame, std::string sentence, const Address& address);

}  // namespace bankshot
