#pragma once

#include <deque>

#include "client/sync/net_report.hpp"
#include "common/net/transport.hpp"

namespace bankshot {

// Turns running totals into the net graph's samples, and decides when to warn.
class LinkMonitor {
public:
    // `gauges` has the figures that the transport does not know. Returns whether it took a sample.
    bool observe(Time now, const LinkStats& stats, const NetSample& gauges, double silent_seconds);

    [[nodiscard]] NetReport& report() { return report_; }
    [[nodiscard]] const NetReport& report() const { return report_; }
    [[nodiscard]] double loss_pct() const {
        return report_.samples.empty() ? 0 : report_.samples.back().loss_pct;
    }

private:
    struct Reading {
        Time time;
        LinkStats stats;
    };

    std::deque<Reading> readings_;
    NetReport report_;
};

}  // namespace bankshot
