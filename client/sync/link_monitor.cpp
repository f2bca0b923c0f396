#include "client/sync/link_monitor.hpp"

#include <algorithm>

namespace bankshot {
namespace {

constexpr double sample_seconds = 0.1;
constexpr std::size_t readings_averaged = 20;

constexpr double silent_warning_seconds = 0.4;
constexpr double loss_warning_pct = 8;
constexpr double ping_warning_ms = 200;
// A warning that is on stays on down to this share of its limit, or it would flicker.
constexpr double clearing_share = 0.7;

}  // namespace

bool LinkMonitor::observe(Time now, const LinkStats& stats, const NetSample& gauges, double silent_seconds) {
    if (!readings_.empty() && seconds_between(readings_.back().time, now) < sample_seconds) return false;
    readings_.push_back({now, stats});
    if (readings_.size() == 1) return false;
    if (readings_.size() > readings_averaged + 1) readings_.pop_front();

    const Reading& first = readings_.front();
    const auto per_second = [&](std::uint64_t LinkStats::*total) {
        return static_cast<double>(stats.*total - first.stats.*total) / seconds_between(first.time, now);
    };
    NetSample sample = gauges;
    sample.round_trip_ms = stats.round_trip_s * 1000;
    sample.down_bytes_per_s = per_second(&LinkStats::bytes_in);
    sample.up_bytes_per_s = per_second(&LinkStats::bytes_out);
    sample.snapshots_per_s = per_second(&LinkStats::snapshots_received);
    const double sent = per_second(&LinkStats::snapshots_sent);
    sample.loss_pct = sent > 0 ? std::max(0.0, 100 * (1 - sample.snapshots_per_s / sent)) : 0;
    report_.samples.push_back(sample);
    if (report_.samples.size() > NetReport::samples_kept) report_.samples.pop_front();

    const auto over = [&](double value, double limit, LinkTrouble kind) {
        return value > (report_.trouble == kind ? clearing_share * limit : limit);
    };
    // An answer waits for the next frame to read it, which is no fault of the link. Readings are taken by
    // frames, so their lateness shows how slow those are.
    const double frame_wait_ms =
        1000 *
        (seconds_between(first.time, now) / static_cast<double>(readings_.size() - 1) - sample_seconds);
    const bool settled = readings_.size() > readings_averaged;
    if (silent_seconds > silent_warning_seconds) {
        report_.trouble = LinkTrouble::Silent;
    } else if (settled && over(sample.loss_pct, loss_warning_pct, LinkTrouble::Loss)) {
        report_.trouble = LinkTrouble::Loss;
    } else if (settled &&
               over(sample.round_trip_ms - frame_wait_ms, ping_warning_ms, LinkTrouble::HighPing)) {
        report_.trouble = LinkTrouble::HighPing;
    } else {
        report_.trouble = LinkTrouble::None;
    }
    return true;
}

}  // namespace bankshot
