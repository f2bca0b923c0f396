#pragma once

#include <deque>
#include <optional>

#include "client/sync/net_report.hpp"
#include "common/net/transport.hpp"
#include "common/wire/snapshot.hpp"

namespace bankshot {

// Watches one connection in both directions. It turns running totals into the net graph's samples, and
// decides when to warn. A gap between snapshots is no loss, so loss is counted by the numbers that the
// encryption gives them, and only a silence of several heartbeats is a fault.
class LinkMonitor {
public:
    // The start of the connection counts as word from the server.
    void note_opened(Time now) { last_heard_ = last_frame_ = now; }
    // For when the ticks are about to go back.
    void forget_ticks() { newest_ = baseline_ = std::nullopt; }
    void note_snapshot(const Snapshot& snapshot, Time now);

    // Call once per frame, after the snapshots. `gauges` has the figures that the transport does not know.
    // Returns whether it took a sample.
    bool observe(Time now, const LinkStats& stats, const NetSample& gauges);

    // Since a snapshot came, and since one showed that the server still hears us.
    [[nodiscard]] double silent_seconds(Time now) const { return seconds_between(last_heard_, now); }
    [[nodiscard]] double unheard_seconds() const { return unheard_seconds_; }

    // How long ago the newest snapshot reached this machine, which was some time before a frame read it.
    [[nodiscard]] double snapshot_age_seconds(Time now) const {
        return seconds_between(newest_arrival_, now);
    }

    // As the server last measured it, from a snapshot to its acknowledgement.
    [[nodiscard]] std::optional<double> reported_round_trip_s() const { return reported_round_trip_s_; }

    [[nodiscard]] const NetReport& report() const { return report_; }
    [[nodiscard]] double loss_pct() const {
        return report_.samples.empty() ? 0 : report_.samples.back().loss_pct;
    }

private:
    struct Reading {
        Time time;
        LinkStats stats;
    };

    [[nodiscard]] double measure_loss_pct(const LinkStats& stats);
    [[nodiscard]] double round_trip_ms(const LinkStats& stats) const;
    [[nodiscard]] LinkTrouble judge(const NetSample& sample, Time now) const;

    std::deque<Reading> readings_;
    std::deque<LinkStats> counts_;  // the readings over which loss is measured
    NetReport report_;
    Time last_heard_;
    Time last_frame_;
    double frame_seconds_ = 0;  // smoothed
    std::optional<Tick> newest_;
    Time newest_arrival_;
    std::optional<Tick> baseline_;
    std::optional<Tick> input_ack_;
    double unheard_seconds_ = 0;
    std::optional<double> reported_round_trip_s_;
};

}  // namespace bankshot
