#include "client/cli/net_flags.hpp"

namespace bankshot {

void add_net_flags(CLI::App& app, Faults& faults) {
    add_flag(app, real_option("lag", 0, 1000, faults.lag_ms, "Milliseconds added to the round trip"));
    add_flag(app, real_option("jitter", 0, 500, faults.jitter_ms,
                              "Each datagram comes up to this many milliseconds earlier or later"));
    add_flag(app, real_option("loss", 0, 100, faults.loss_pct, "Percent of datagrams lost, each way"));
    add_flag(app, real_option("duplicate", 0, 100, faults.duplicate_pct,
                              "Percent of datagrams that arrive twice, each way"));
}

}  // namespace bankshot
