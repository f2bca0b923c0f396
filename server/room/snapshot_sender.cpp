#include "server/room/snapshot_sender.hpp"

#include <algorithm>
#include <utility>

namespace bankshot {
namespace {

// Spectators interpolate and steer nothing, so half the rate costs them only 17 ms more delay.
constexpr int spectator_snapshot_rate = 30;

}  // namespace

void SnapshotSender::add(MemberId id, const PeerInfo& peer) {
    clients_.insert_or_assign(id, Client{.peer = peer.id});
}

void SnapshotSender::note_batch(MemberId id, const InputBatch& batch, const MatchFeeds& feeds) {
    Client& client = clients_.at(id);
    const Tick shown = feeds.feed(client.delayed).snapshots.tick();
    const std::optional<Tick> ack = batch.snapshot_ack;
    if (!ack || ticks_between(*ack, shown) < 0) return;
    if (!client.acknowledged || ticks_between(*client.acknowledged, *ack) > 0) client.acknowledged = ack;
    client.pacer.note_ack(ticks_between(*ack, shown), batch.snapshot_loss_pct);
}

void SnapshotSender::send(Tick tick, MatchFeeds& feeds, const Seating& seating, Outbox& outbox) {
    for (auto& [id, client] : clients_) {
        const bool playing = seating.plays(id);
        const bool delayed = feeds.is_delayed(playing);
        if (std::exchange(client.delayed, delayed) != delayed) client.acknowledged.reset();
        if (!client.pacer.due(tick, playing ? player_rate_ : std::min(player_rate_, spectator_snapshot_rate)))
            continue;
        scratch_ = feeds.feed(delayed).snapshots.snapshot(client.acknowledged);
        if (playing) append_input_report(scratch_, tick, client.arrivals.take_report());
        outbox.send(client.peer, Channel::Snapshots, scratch_);
    }
}

}  // namespace bankshot
