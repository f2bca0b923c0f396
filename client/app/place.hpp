#pragma once

#include <cstdint>
#include <string>

#include "client/play/join_request.hpp"
#include "client/ui/screen.hpp"

namespace bankshot {

// Where the player is, with all that it takes to come back there. A page keeps it in its address.
struct Place {
    // A page that asks, waits or reports a failure leaves the address as it is, so that a reload tries again.
    enum class Kind : std::uint8_t { Unchanged, Menu, Rooms, Room };

    Kind kind = Kind::Unchanged;
    std::string room;
    std::string password;
    bool watching = false;
    std::string link_name;  // the name from the link, until the player chooses another
    bool live = false;      // leaving would cost the player a match, be it Quick play

    bool operator==(const Place&) const = default;
};

// It leaves the link's name empty.
[[nodiscard]] Place place_of(const ScreenStack& screens);

// The request that leads into the same room again, in the role that the player has now.
[[nodiscard]] JoinRequest way_back_to(const JoinedRoom& joined);

}  // namespace bankshot
