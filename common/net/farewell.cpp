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
        case Farewell::NoSuchRoom: return "The server has no room of that name.";
        case Farewell::NoPlaceToPlay:
            return "The server is full: every place on the ice is taken. You can still watch.";
        case Farewell::NoPlaceToWatch: return "The server is full: it takes no more spectators.";
        case Farewell::TooManyFromAddress: return "The server takes no more connections from your address.";
    }
    return fmt::format(
        "The server closed the connection for a reason that this version does not know (code {}).",
        static_cast<std::uint32_t>(farewell));
}

}  // namespace bankshot
