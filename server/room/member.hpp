#pragma once

#include <map>
#include <optional>
#include <string>

#include "common/net/token_bucket.hpp"
#include "common/net/transport.hpp"
#include "common/wire/messages.hpp"
#include "server/room/input_arrivals.hpp"
#include "server/room/pacer.hpp"

namespace bankshot {

// What a room keeps of one connection. A member who rejoins starts on a new one.
struct MemberLink {
    PeerId peer = 0;
    std::optional<Tick> snapshot_ack;
    InputArrivals arrivals;
    Pacer pacer;

    // What he has been told so far.
    std::uint64_t edition = 0;
    std::uint64_t rules_edition = 0;
    std::optional<RoomState> room;
    Stands stands;
    Standings standings;
    std::optional<bool> late;  // which feed he is on
};

// One client in a room, with all the people at his machine.
struct Member {
    struct Name {
        std::string wished;
        std::string given;  // like no other in the room
    };

    std::optional<MemberLink> link;  // none while he is dropped
    std::string address;
    std::string token;
    std::map<SeatId, Name> names;  // never empty: in the stands he keeps his first seat's
    bool playing = false;          // has a skater
    bool ready = false;
    bool muted = false;
    std::optional<std::int64_t> claim;  // to own the room: the lowest that is present does
    Time last_heard;
    std::int32_t waited_ticks = 0;  // for which this match has paused for him
    TokenBucket chat;

    [[nodiscard]] const std::string& name() const { return names.begin()->second.given; }
};

}  // namespace bankshot
