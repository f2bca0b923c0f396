#include "client/sync/link_monitor.hpp"

#include <algorithm>
#include <utility>

namespace bankshot {
namespace {

// The graph moves ten times a second, and its rates are over two seconds.
constexpr double sample_seconds = 0.1;
constexpr std::size_t readings_averaged = 20;

// Loss is a share of this many snapshots, however long they take, or one lost heartbeat would look like 5%.
constexpr std::uint64_t snapshots_counted = 100;

// Four heartbeats in a row: no ordinary loss does that.
constexpr double silent_warning_seconds = 0.45;
// Three of a spectator's acknowledgements in a row. With a round trip it is still within a second.
constexpr double unheard_warning_seconds = 0.65;
// Below these two, repeated inputs and prediction hide the link's faults.
constexpr double loss_warning_pct = 8;
constexpr double ping_warning_ms = 200;
// A warning that is on stays on down to this share of its limit, or it would flicker.
constexpr double clearing_share = 0.7;

// A longer frame is a freeze. We sent nothing during it, so the server's not hearing us is no news.
constexpr double longest_frame_seconds = 0.25;
// The weight of one frame in the mean frame time.
constexpr double frame_gain = 0.1;

// Returns whether the tick moved on.
bool move_on(std::optional<Tick>& tick, std::optional<Tick> to) {
    if (!to || (tick && ticks_between(*tick, *to) <= 0)) return false;
    tick = to;
    return true;
}

}  // namespace

void LinkMonitor::note_snapshot(const Snapshot& snapshot, Time now) {
    last_heard_ = now;
    const Tick tick = snapshot.world.tick;
    // Delayed stands stand still at first, and then there is nothing new to acknowledge.
    const bool standing_still = newest_ == tick && !snapshot.baseline;
    const bool snapshots_acknowledged = move_on(baseline_, snapshot.baseline);
    if (move_on(input_ack_, snapshot.inputs.ack) || snapshots_acknowledged || standing_still)
        unheard_seconds_ = 0;
    if (snapshot.inputs.round_trip_ms) reported_round_trip_s_ = *snapshot.inputs.round_trip_ms / 1000.0;

    // It came since the last frame, and no longer ago than the next is due. On average that is half way.
    const double interval = to_seconds(newest_ ? ticks_between(*newest_, tick) : 1);
    if (move_on(newest_, tick))
        newest_arrival_ = after_seconds(now, -std::min(seconds_between(last_frame_, now), interval) / 2);
}

bool LinkMonitor::observe(Time now, const LinkStats& stats, const NetSample& gauges) {
    const double frame_seconds = seconds_between(std::exchange(last_frame_, now), now);
    unheard_seconds_ += std::min(frame_seconds, longest_frame_seconds);
    frame_seconds_ += frame_gain * (frame_seconds - frame_seconds_);

    if (!readings_.empty() && seconds_between(readings_.back().time, now) < sample_seconds) return false;
    readings_.push_back({now, stats});
    if (readings_.size() == 1) return false;
    if (readings_.size() > readings_averaged + 1) readings_.pop_front();

    const Reading& first = readings_.front();
    const auto per_second = [&](std::uint64_t LinkStats::*total) {
        return static_cast<double>(stats.*total - first.stats.*total) / seconds_between(first.time, now);
    };
    NetSample sample = gauges;
    sample.round_trip_ms = round_trip_ms(stats);
    sample.down_bytes_per_s = per_second(&LinkStats::bytes_in);
    sample.up_bytes_per_s = per_second(&LinkStats::bytes_out);
    sample.snapshots_per_s = per_second(&LinkStats::snapshots_received);
    sample.loss_pct = measure_loss_pct(stats);
    report_.samples.push_back(sample);
    if (report_.samples.size() > NetReport::samples_kept) report_.samples.pop_front();
    report_.trouble = judge(sample, now);
    return true;
}

double LinkMonitor::measure_loss_pct(const LinkStats& stats) {
    // An outage has had its own warning, and says nothing of the link that follows it.
    if (report_.trouble == LinkTrouble::Silent) counts_.clear();
    counts_.push_back(stats);
    while (counts_.size() > 1 && stats.snapshots_sent - counts_[1].snapshots_sent >= snapshots_counted)
        counts_.pop_front();
    const auto sent = static_cast<double>(stats.snapshots_sent - counts_.front().snapshots_sent);
    const auto received = static_cast<double>(stats.snapshots_received - counts_.front().snapshots_received);
    return 100 * std::max(sent - received, 0.0) / std::max(sent, double{snapshots_counted});
}

// The transport's own figure is slow to change, and includes an answer's wait for the next frame, which is no
// fault of the link. It is zero for a server inside this program.
double LinkMonitor::round_trip_ms(const LinkStats& stats) const {
    if (reported_round_trip_s_ && stats.round_trip_s > 0) return *reported_round_trip_s_ * 1000;
    return std::max(0.0, stats.round_trip_s - frame_seconds_ / 2) * 1000;
}

LinkTrouble LinkMonitor::judge(const NetSample& sample, Time now) const {
    const auto over = [&](double value, double limit, LinkTrouble kind) {
        return readings_.size() > readings_averaged &&
               value > (report_.trouble == kind ? clearing_share * limit : limit);
    };
    if (silent_seconds(now) > silent_warning_seconds) return LinkTrouble::Silent;
    if (unheard_seconds_ > unheard_warning_seconds) return LinkTrouble::Unheard;
    if (over(sample.loss_pct, loss_warning_pct, LinkTrouble::Loss)) return LinkTrouble::Loss;
    return over(sample.round_trip_ms, ping_warning_ms, LinkTrouble::HighPing) ? LinkTrouble::HighPing
                                                                              : LinkTrouble::None;
}

}  // namespace bankshot
