#pragma once

#include <optional>

#include "server/room/input_arrivals.hpp"
#include "server/room/match_feeds.hpp"
#include "server/room/member_table.hpp"
#include "server/room/outbox.hpp"
#include "server/room/pacer.hpp"
#include "server/room/seating.hpp"

namespace bankshot {

// Sends each client the match. A snapshot is never sent again: each is coded against the newest one that its
// client has acknowledged, so the next to arrive makes good any that were lost.
//
//   server  tick 100    101    102    103    104 (against 100, with the inputs of 101 to 104)
//                \                           /
//   client        ---- has 100 ---- ack 100 -
//
// A client gets stepped snapshots once it has shown that it has the room's very rules. If one comes out
// wrong, the client says so and acknowledges nothing, and the next snapshot is whole.
class SnapshotSender {
public:
    explicit SnapshotSender(int player_rate) : player_rate_{player_rate} {}

    // A new connection has acknowledged nothing.
    void add(MemberId id, PeerId peer) { clients_.set(id, Client{.peer = peer}); }
    void remove(MemberId id) { clients_.erase(id); }

    // Reads what the batch says about the snapshots that he has had. It came `seconds_to_tick` before the
    // next tick. Returns whether it reports a new mismatch.
    bool note_batch(MemberId id, const InputBatch& batch, double seconds_to_tick, const MatchFeeds& feeds);

    // His round trip without the time that snapshots wait for his frames. None unless he reports that time.
    [[nodiscard]] std::optional<double> round_trip_s(MemberId id) const {
        return clients_.at(id).round_trip_s;
    }

    // His snapshots carry this account of his inputs.
    [[nodiscard]] InputArrivals& arrivals(MemberId id) { return clients_.at(id).arrivals; }

    // Call once per tick.
    void send(Tick tick, MatchFeeds& feeds, const Seating& seating, Outbox& outbox);

private:
    struct Client {
        PeerId peer = 0;
        bool delayed = false;  // which feed he is on
        std::optional<Tick> acknowledged;
        std::optional<std::uint32_t> rules_checksum;
        std::uint32_t mismatches = 0;
        std::int32_t delta_ticks = 0;  // for which he gets deltas, after a mismatch
        std::optional<double> round_trip_s;
        std::uint32_t turns = 0;        // on which he has had a snapshot
        std::size_t turns_to_skip = 0;  // because the last was large
        InputArrivals arrivals;
        Pacer pacer;
    };

    // Usually one, and the last is of the newest tick.
    static std::span<const Bytes> snapshots_for(Client& client, SnapshotFeed& feed);

    int player_rate_;
    MemberTable<Client> clients_;
    Bytes scratch_;  // kept only for its memory
};

}  // namespace bankshot
