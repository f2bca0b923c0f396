#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "common/game/scoresheet.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

// All that a room's members are told about it, as one plain value. The room makes one at each review, and
// finds out what has changed by comparing it with the last, so no edit can forget to announce itself.
struct LobbyView {
    struct Seated {
        MemberId member = 0;
        OwnSeat seat;
        std::optional<int> idle_seconds_left;

        bool operator==(const Seated&) const = default;
    };

    MatchRules rules;
    RoomState room;  // without the fields that differ between members, which come from the last three
    SpectatorList spectators;
    TonightTable tonight;
    Kits kits;
    NextUp next_up;
    std::vector<Claim> claims;
    std::vector<MemberId> claim_settlers;
    std::vector<Seated> seated;
    std::vector<MemberId> queue;
    std::vector<MemberId> yet_to_vote;
    std::shared_ptr<const std::vector<Bytes>> league;  // its messages, if there is one

    bool operator==(const LobbyView&) const = default;
};

class Lobby;
class MatchControl;
struct RoomConfig;

[[nodiscard]] LobbyView view_of(const RoomConfig& config, const Lobby& lobby, const MatchControl& control);

// These two are for the scoresheet, and have only the people who are steering.
[[nodiscard]] SlotNames names_on_ice(const Lobby& lobby);
[[nodiscard]] TeamList team_list(const RoomConfig& config, const Lobby& lobby);

}  // namespace bankshot
