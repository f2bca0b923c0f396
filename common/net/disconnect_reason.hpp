#pragma once

#include <cstdint>
#include <string>

namespace bankshot {

// Why a connection was closed. These values travel on the wire: add new ones at the end.
enum class DisconnectReason : std::uint32_t {
    TimedOut,  // zero, because that is what ENet reports by itself
    Left,
    ShuttingDown,
    WrongProtocol,
    BadHandshake,
    WrongPassword,
    NoSuchRoom,
    NoPlaceToPlay,
    NoPlaceToWatch,
    TooManyFromAddress,
    ServerFull,
    TooManyRooms,
    Overloaded,
    RoomNameTaken,
    TooManyGuesses,
    TooManyMessages,
    Kicked,
    RecentlyKicked,
    Banned,
    RoomClosed,
    Replaced,
    FellBehind,
    Swamped,
    Restarting,   // the room is saved, and will be there again
    AlreadyHere,  // the same person plays in that room from another tab
};

// A sentence for the client's user.
[[nodiscard]] std::string explain(DisconnectReason cause);

}  // namespace bankshot
