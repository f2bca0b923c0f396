#pragma once

#include <map>
#include <optional>

#include "server/room/input_arrivals.hpp"
#include "server/room/match_feeds.hpp"
#include "server/room/outbox.hpp"
#include "server/room/pacer.hpp"
#include "server/room/roster.hpp"
#include "server/room/seating.hpp"

namespace bankshot {

// Sends each client the match. A snapshot is never sent again: each is coded against the newest one that its
// client has acknowledged, so the next to arrive makes good any that were lost.
//
//   server  tick 100    101    102    103    104 (against 100, with the events of 101 to 104)
//                \                           /
//   client        ---- has 100 ---- ack 100 -
class SnapshotSender {
public:
    explicit SnapshotSender(int player_rate) : player_rate_{player_rate} {}

    // A new connection has acknowledged nothing.
    void add(MemberId id, const PeerInfo& peer);
    void remove(MemberId id) { clients_.erase(id); }

    // Reads what the batch says about the snapshots that he has had.
    void note_batch(MemberId id, const InputBatch& batch, const MatchFeeds& feeds);

    // His snapshots carry this account of his inputs.
    [[nodiscard]] InputArrivals& arrivals(MemberId id) { return clients_.at(id).arrivals; }

    // Call once per tick.
    void send(Tick tick, MatchFeeds& feeds, const Seating& seating, Outbox& outbox);

private:
    struct Client {
        PeerId peer = 0;
        bool delayed = false;  // which feed he is on
        std::optional<Tick> acknowledged;
        InputArrivals arrivals;
        Pacer pacer;
    };

    int player_rate_;
    std::map<MemberId, Client> clients_;
    Bytes scratch_;  // kept only for its memory
};

}  // namespace bankshot
