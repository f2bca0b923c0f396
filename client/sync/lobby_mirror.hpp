#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/game/scoresheet.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

// The client's copy of all that the server says on the reliable channel: who is in the room, the rules, the
// scoresheet and the chat. Only the server's messages change it.
struct LobbyMirror {
    void apply(ServerMessage message);

    Welcome welcome;
    RoomState room;
    SpectatorList spectator_list;
    Pings pings;
    TonightTable tonight;
    NextUp next_up;
    ClaimList claims;
    Scoresheet scoresheet;
    MatchRules rules;
    Rules scoresheet_rules;  // in warm-up, the next match may already have another rink
    Kits kits;
    SeasonTable season;
    std::vector<RatingChange> rating_changes;
    Cup cup;
    std::string cup_path;
    std::vector<std::string> notices;  // these two wait until someone takes them
    std::vector<ChatLine> chat;
    std::optional<std::string> dismissal;  // why the server is about to close the connection
};

// Whether this client goes from the ice to stands that are shown the match late. That is the only time that
// its ticks go back.
[[nodiscard]] bool moves_to_delayed_stands(const RoomState& before, const RoomState& after);

}  // namespace bankshot
