#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/cli/bot_client.hpp"

namespace bankshot {

// What a crowd of bot clients saw.
struct BotsReport {
    int connected = 0;
    int dropped = 0;
    int reconnects = 0;
    std::vector<PerTeam<std::int32_t>> final_scores;  // one for each match that finished
    int score_mismatches = 0;                         // clients that showed another score for one of those

    // Means over the clients, with IP and UDP headers.
    double snapshots_per_s = 0;
    double down_bytes_per_s = 0;
    double up_bytes_per_s = 0;
    double bytes_per_snapshot = 0;  // all that came down, pings and control messages too

    double batches_per_s = 0;
    double changes_per_s = 0;   // of an input
    double late_input_pct = 0;  // of those changes
    std::uint64_t snapshot_mismatches = 0;
    Accuracy accuracy;  // each player counts every goal
};

// `rooms` holds the clients of each room.
[[nodiscard]] BotsReport make_report(std::span<const std::vector<BotClient>> rooms);

[[nodiscard]] std::string as_json(const BotsReport& report);
[[nodiscard]] std::string as_text(const BotsReport& report);

}  // namespace bankshot
