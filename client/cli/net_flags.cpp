#include "client/cli/net_flags.hpp"

namespace bankshot {

void add_net_flags(CLI::App& app, Faults& faults) {
    add_real_flag(
        app, "--lag", 0, 1000, [&](double ms) { faults.lag_ms = ms; },
        "Milliseconds added to the round trip");
    add_real_flag(
        app, "--jitter", 0, 500, [&](double ms) { faults.jitter_ms = ms; },
        "Each datagram comes up to this many milliseconds earlier or later");
    add_real_flag(
        app, "--loss", 0, 100, [&](double pct) { faults.loss_pct = pct; },
        "Percent of datagrams lost, each way");
    add_real_flag(
        app, "--duplicate", 0, 100, [&](double pct) { faults.duplicate_pct = pct; },
        "Percent of datagrams that arrive twice, each way");
}

}  // namespace bankshot
