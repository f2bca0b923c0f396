#include "common/net/disconnect_reason.hpp"

#include <fmt/format.h>

namespace bankshot {

std::string explain(DisconnectReason cause) {
    switch (cause) {
        case DisconnectReason::TimedOut: return "The connection timed out.";
        case DisconnectReason::Left: return "The other side left.";
        case DisconnectReason::ShuttingDown: return "The server is shutting down.";
        case DisconnectReason::WrongProtocol: return "The game and the server are different versions.";
        case DisconnectReason::BadHandshake: return "The encrypted handshake failed.";
        case DisconnectReason::WrongPassword: return "Wrong password.";
        case DisconnectReason::NoSuchRoom: return "The server has no room of that name or code.";
        case DisconnectReason::NoPlaceToPlay:
            return "The room is full: every place on the ice and in the stands is taken.";
        case DisconnectReason::NoPlaceToWatch: return "The room is full: it takes no more spectators.";
        case DisconnectReason::TooManyFromAddress:
            return "The server takes no more connections from your address.";
        case DisconnectReason::ServerFull: return "The server is full: it takes no more connections.";
        case DisconnectReason::TooManyRooms:
            return "The server is full: it opens no more rooms. Join one that is open.";
        case DisconnectReason::Overloaded:
            return "The server is too busy to open another room. Join one that is open.";
        case DisconnectReason::RoomNameTaken: return "The server already has a room of that name.";
        case DisconnectReason::TooManyGuesses:
            return "Too many wrong passwords or room codes. Wait a minute, and try again.";
        case DisconnectReason::TooManyMessages: return "Your game sent too many messages.";
        case DisconnectReason::Kicked: return "You were kicked.";
        case DisconnectReason::RecentlyKicked:
            return "You, or someone at your address, were just kicked from this room. Try again in two "
                   "minutes.";
        case DisconnectReason::Banned: return "You are banned from this server.";
        case DisconnectReason::RoomClosed: return "The room was closed.";
        case DisconnectReason::Replaced: return "You rejoined from somewhere else.";
        case DisconnectReason::FellBehind:
            return "The connection could not keep up with the messages sent over it.";
        case DisconnectReason::Swamped: return "The server is swamped with new connections. Try again.";
        case DisconnectReason::Restarting: return "The server is restarting.";
        case DisconnectReason::AlreadyHere: return "You are already playing here, in another tab or window.";
    }
    return fmt::format(
        "The server closed the connection for a reason that this version does not know (code {}).",
        static_cast<std::uint32_t>(cause));
}

}  // namespace bankshot
