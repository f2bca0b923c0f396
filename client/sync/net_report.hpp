#pragma once

#include <cstdint>
#include <deque>

namespace bankshot {

// The state of a connection over one tenth of a second.
struct NetSample {
    double round_trip_ms = 0;
    double loss_pct = 0;          // of the last hundred snapshots
    double input_buffer_ms = 0;   // how early the server had our inputs; negative when they were late
    double interpolation_ms = 0;  // how far interpolated bodies are drawn behind the newest snapshot
    double down_bytes_per_s = 0;  // IP and UDP headers included
    double up_bytes_per_s = 0;
    double snapshots_per_s = 0;
    double correction_m = 0;  // the largest, to an own skater
    double puck_correction_m = 0;
};

enum class LinkTrouble : std::uint8_t {
    None,
    HighPing,
    Loss,
    Silent,   // nothing comes from the server
    Unheard,  // snapshots come, but the server gets nothing of ours
};

// What the net graph and the connection warning show.
struct NetReport {
    static constexpr std::size_t samples_kept = 100;

    std::deque<NetSample> samples;  // oldest first
    LinkTrouble trouble = LinkTrouble::None;
};

}  // namespace bankshot
