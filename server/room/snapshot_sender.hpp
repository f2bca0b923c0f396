#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "server/room/input_arrivals.hpp"
#include "server/room/match_feeds.hpp"
#include "server/room/member_table.hpp"
#include "server/room/outbox.hpp"
#include "server/room/pacer.hpp"
#include "server/room/seating.hpp"

namespace bankshot {

// Sends each client the match. Both ends run step(), so a tick that went as predicted needs no word. A player
// is sent a snapshot on each tick that has news, and otherwise a heartbeat. A spectator watches the past, and
// is sent only the heartbeats, from which the client rebuilds every tick.
//
//   tick        100   101   102        103   104   105   106   107   108
//   news                    Ann turns
//   player      sent        sent                                     sent (heartbeat)
//   spectator   sent                                     sent
//
// A snapshot is never sent again. Each is coded against the newest one that its client has acknowledged, so
// the next to arrive makes good any that were lost. On a link that loses some, the heartbeat is twice as
// quick.
//
// A client gets stepped snapshots once it has shown that it has the room's very rules. If one comes out
// wrong, the client says so and acknowledges nothing, and the next snapshot is whole. While a client cannot
// step from its baseline, every tick is news to it.
class SnapshotSender {
public:
    explicit SnapshotSender(int max_rate) : max_rate_{max_rate} {}

    // A new connection has acknowledged nothing.
    void add(MemberId id, PeerId peer) { clients_.set(id, Client{.peer = peer}); }
    void remove(MemberId id) { clients_.erase(id); }

    // Reads what the batch says about the snapshots that the client has had. It came `seconds_to_tick` before
    // the next tick. Returns whether it reports a new mismatch.
    bool note_batch(MemberId id, const InputBatch& batch, double seconds_to_tick, const MatchFeeds& feeds);

    // The round trip, without the time for which the client held its snapshots. None unless it reports that.
    [[nodiscard]] std::optional<double> round_trip_s(MemberId id) const {
        return clients_.at(id).round_trip_s;
    }

    // The client's snapshots carry this account of its inputs.
    [[nodiscard]] InputArrivals& arrivals(MemberId id) { return clients_.at(id).arrivals; }

    // Call once per tick.
    void send(Tick tick, MatchFeeds& feeds, const Seating& seating, Outbox& outbox);

private:
    struct Client {
        PeerId peer = 0;
        bool delayed = false;  // which feed it is on
        std::optional<Tick> acknowledged;
        std::optional<std::uint32_t> rules_checksum;
        std::uint32_t mismatches = 0;
        std::int32_t delta_ticks = 0;  // for which it gets deltas, after a mismatch
        std::int32_t lossy_ticks = 0;  // for which it gets the quicker heartbeat
        bool wants_every_tick = false;
        bool has_news = true;          // that it has not been sent
        std::int32_t quiet_ticks = 0;  // since it was sent anything
        std::optional<double> round_trip_s;
        std::int32_t ticks_to_round_trip = 0;  // until it is told that again
        InputArrivals arrivals;
        Pacer pacer;
    };

    // Call once per tick.
    bool is_due(Client& client, bool playing, bool news) const;
    void send_to(Client& client, std::span<const Bytes> snapshots, Tick tick, bool playing, Outbox& outbox);

    int max_rate_;
    MemberTable<Client> clients_;
    Bytes scratch_;  // kept only for its memory
};

}  // namespace bankshot
