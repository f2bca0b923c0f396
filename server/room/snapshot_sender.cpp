#include "server/room/snapshot_sender.hpp"

#include <algorithm>
#include <utility>

namespace bankshot {
namespace {

// For deltas, between which a spectator can only draw straight lines.
constexpr int max_spectator_rate = 30;

// Two of these fit the time for which a spectator's picture waits, and lost news is made good within 50 ms.
constexpr std::int32_t lossy_heartbeat_ticks = heartbeat_ticks / 2;
// A link that loses one snapshot in 300 seldom goes this long without losing one.
constexpr std::int32_t loss_memory_ticks = to_ticks(30);

// Each mismatch costs a client a round trip of play. After the first it gets deltas for a second, and after
// each other twice as long, up to 17 minutes, so a machine whose arithmetic is off still plays well.
constexpr std::uint32_t max_doublings = 10;

// The weight of each new sample. With heartbeats alone, a new route shows in a second.
constexpr double round_trip_gain = 1.0 / 4;
// Four times a second is enough for a figure that people read.
constexpr std::int32_t round_trip_report_ticks = to_ticks(0.25);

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
    if (batch.snapshot_loss_pct > 0) client.lossy_ticks = loss_memory_ticks;
    client.wants_every_tick = batch.wants_every_tick;

    const std::optional<Tick> ack = batch.snapshot_ack;
    const std::int32_t age = ack ? ticks_between(*ack, feeds.feed(client.delayed).snapshots.tick()) : -1;
    if (age < 0) return mismatch;
    if (!client.acknowledged || ticks_between(*client.acknowledged, *ack) > 0) client.acknowledged = ack;
    // An acknowledgement waits for the client's next batch, and that wait says nothing of the link.
    const double held_seconds = batch.ack_delay_ms.value_or(0) / 1000.0;
    client.pacer.note_ack(std::max(age - to_ticks(held_seconds), 0), batch.snapshot_loss_pct);
    if (batch.ack_delay_ms && age < max_stepped_ticks) {
        const double sample = to_seconds(age + 1) - seconds_to_tick - held_seconds;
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
        SnapshotFeed& feed = feeds.feed(delayed).snapshots;
        const bool steps = client.rules_checksum == feed.rules_checksum() && client.delta_ticks == 0 &&
                           client.acknowledged && feed.steps_from(*client.acknowledged);
        if (!is_due(client, playing, !steps || (playing && (feed.has_news() || client.wants_every_tick))))
            continue;
        send_to(client,
                steps ? feed.stepped(*client.acknowledged)
                      : std::span<const Bytes>{&feed.delta(client.acknowledged), 1},
                tick, playing, outbox);
    }
}

bool SnapshotSender::is_due(Client& client, bool playing, bool news) const {
    client.has_news = client.has_news || news;
    ++client.quiet_ticks;
    if (client.lossy_ticks > 0) --client.lossy_ticks;
    if (client.ticks_to_round_trip > 0) --client.ticks_to_round_trip;
    const std::int32_t max_quiet_ticks = client.lossy_ticks > 0 ? lossy_heartbeat_ticks : heartbeat_ticks;
    return client.pacer.allows(playing ? max_rate_ : std::min(max_rate_, max_spectator_rate)) &&
           (client.has_news || client.quiet_ticks >= max_quiet_ticks);
}

// There is usually one snapshot. The last is of the newest tick, and carries the report.
void SnapshotSender::send_to(Client& client, std::span<const Bytes> snapshots, Tick tick, bool playing,
                             Outbox& outbox) {
    std::size_t bytes = snapshots.back().size();
    for (const Bytes& earlier : snapshots.first(snapshots.size() - 1)) {
        outbox.send(client.peer, Channel::Snapshots, earlier);
        bytes += earlier.size();
    }
    InputReport report = playing ? client.arrivals.take_report() : InputReport{};
    if (client.round_trip_s && client.ticks_to_round_trip == 0) {
        report.round_trip_ms = static_cast<std::uint16_t>(nearest_whole(*client.round_trip_s * 1000));
        client.ticks_to_round_trip = round_trip_report_ticks;
    }
    scratch_ = snapshots.back();
    append_input_report(scratch_, tick, report);
    outbox.send(client.peer, Channel::Snapshots, scratch_);

    client.pacer.note_sent(bytes);
    client.has_news = false;
    client.quiet_ticks = 0;
}

}  // namespace bankshot
