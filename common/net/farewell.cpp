#include "common/net/farewell.hpp"

#include <fmt/core.h>

namespace bankshot {

std::string explain(Farewell farewell) {
    switch (farewell) {
        case Farewell::TimedOut: return "The connection timed out.";
        case Farewell::Left: return "The other side left.";
        case Farewell::ShuttingDown: return "The server is shutting down.";
        case Farewell::WrongProtocol: return "The server speaks another protocol version.";
        case Farewell::BadHandshake: return "The encrypted handshake failed.";
        case Farewell::WrongPassword: return "Wrong password.";
        case Farewell::NoSuchRoom: return "The server has no room of that name or code.";
        case Farewell::NoPlaceToPlay:
            return "The room is full: every place on the ice and in the stands is taken.";
        case Farewell::NoPlaceToWatch: return "The room is full: it takes no more spectators.";
        case Farewell::TooManyFromAddress: return "The server takes no more connections from your address.";
        case Farewell::ServerFull: return "The server is full: it takes no more connections.";
        case Farewell::TooManyRooms:
            return "The server is full: it opens no more rooms. Join one that is open.";
        case Farewell::Overloaded:
            return "The server is too busy to open another room. Join one that is open.";
        case Farewell::RoomNameTaken: return "The server already has a room of that name.";
        case Farewell::TooManyGuesses:
            return "Too many wrong passwords or room codes. Wait a minute, and try again.";
        case Farewell::TooManyMessages: return "Your game sent too many messages.";
        case Farewell::Kicked: return "You were kicked.";
        case Farewell::RecentlyKicked:
            return "Someone at your address was just kicked from this room. Try again in two minutes.";
        case Farewell::Banned: return "You are banned from this server.";
        case Farewell::RoomClosed: return "The room was closed.";
        case Farewell::Replaced: return "You rejoined from somewhere else.";
        case Farewell::FellBehind: return "The connection could not keep up with the messages sent over it.";
        case Farewell::Swamped: return "The server is swamped with new connections. Try again.";
    }
    return fmt::format(
        "The server closed the connection for a reason that this version does not know (code {}).",
        static_cast<std::uint32_t>(farewell));
}

}  // namespace bankshot
