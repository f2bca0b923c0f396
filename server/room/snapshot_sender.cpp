#include "server/room/snapshot_sender.hpp"

#include <algorithm>
#include <utility>

namespace bankshot {
namespace {

// Spectators interpolate and steer nothing, so half the rate costs them only 17 ms more delay.
constexpr int spectator_snapshot_rate = 30;

// Each mismatch costs a client a round trip of play. After the first it gets deltas for a second, and after
// each other twice as long, up to 17 minutes, so a machine whose arithmetic is off still plays well.
constexpr std::uint32_t max_doublings = 10;

// A stepped snapshot grows while its client is silent. Past this size they are sent less often in proportion,
// so that a link in trouble is never given more than deltas would have given it, and a client with an old
// baseline costs the server no more encoding than any other.
constexpr std::size_t full_rate_bytes = 300;

// The weight of each new sample, as in TCP: one late datagram hardly shows, and a new route does in a second.
constexpr double round_trip_gain = 1.0 / 8;
// Four times a second is enough for a figure that people read.
constexpr std::uint32_t snapshots_per_round_trip = 15;

}  // namespace

bool SnapshotSender::note_batch(MemberId id, const InputBatch& batch, double seconds_to_tick,
                                const MatchFeeds& feeds) {
    Client& client = clients_.at(id);
    // A batch from before a mismatch acknowledges a world that the client has since thrown away.
    if (batch.mismatches < client.mismatches) return false;
    const bool mismatch = std::exchange(client.mismatches, batch.mismatches) != batch.mismatches;
    if (mismatch) {
        client.acknowledged.reset();
        client.delta_ticks = ticks_per_second << std::min(client.mismatches - 1, max_doublings);
    }
    if (batch.rules_checksum) client.rules_checksum = batch.rules_checksum;

    const std::optional<Tick> ack = batch.snapshot_ack;
    const std::int32_t age = ack ? ticks_between(*ack, feeds.feed(client.delayed).snapshots.tick()) : -1;
    if (age < 0) return mismatch;
    if (!client.acknowledged || ticks_between(*client.acknowledged, *ack) > 0) client.acknowledged = ack;
    client.pacer.note_ack(age, batch.snapshot_loss_pct);
    if (batch.ack_delay_ms && age < max_stepped_ticks) {
        const double sample = to_seconds(age + 1) - seconds_to_tick - *batch.ack_delay_ms / 1000.0;
        const double before = client.round_trip_s.value_or(sample);
        client.round_trip_s = std::max(0.0, before + round_trip_gain * (sample - before));
    }
    return mismatch;
}

void SnapshotSender::send(Tick tick, MatchFeeds& feeds, const Seating& seating, Outbox& outbox) {
    for (auto& [id, client] : clients_) {
        const bool playing = seating.plays(id);
        const bool delayed = feeds.is_delayed(playing);
        if (std::exchange(client.delayed, delayed) != delayed) client.acknowledged.reset();
        if (client.delta_ticks > 0) --client.delta_ticks;
        if (!client.pacer.due(tick, playing ? player_rate_ : std::min(player_rate_, spectator_snapshot_rate)))
            continue;
        if (client.turns_to_skip > 0) {
            --client.turns_to_skip;
            continue;
        }
        ++client.turns;
        const std::span<const Bytes> snapshots = snapshots_for(client, feeds.feed(delayed).snapshots);
        for (const Bytes& earlier : snapshots.first(snapshots.size() - 1))
            outbox.send(client.peer, Channel::Snapshots, earlier);

        InputReport report = playing ? client.arrivals.take_report() : InputReport{};
        if (client.round_trip_s && client.turns % snapshots_per_round_trip == 0)
            report.round_trip_ms = static_cast<std::uint16_t>(nearest_whole(*client.round_trip_s * 1000));
        scratch_ = snapshots.back();
        append_input_report(scratch_, tick, report);
        outbox.send(client.peer, Channel::Snapshots, scratch_);
    }
}

std::span<const Bytes> SnapshotSender::snapshots_for(Client& client, SnapshotFeed& feed) {
    const bool steps = client.rules_checksum == feed.rules_checksum() && client.delta_ticks == 0;
    std::span<const Bytes> stepped;
    if (steps && client.acknowledged) stepped = feed.stepped(*client.acknowledged);
    if (stepped.empty()) return {&feed.delta(client.acknowledged), 1};
    std::size_t bytes = 0;
    for (const Bytes& piece : stepped) bytes += piece.size();
    client.turns_to_skip = bytes / full_rate_bytes;
    return stepped;
}

}  // namespace bankshot
