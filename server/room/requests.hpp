#pragma once

#include "server/room/match_control.hpp"

namespace bankshot {

// Who is asking, and the parts of the room that they are in.
struct RequestContext {
    MemberId sender;
    RunningMatch& match;
    Lobby& lobby;
    MatchControl& control;
};

// Carries out what a member asks for, if they may. A kind of message that has no handler does not compile.
[[nodiscard]] Answer answer_request(const ClientMessage& message, const RequestContext& context);

}  // namespace bankshot
