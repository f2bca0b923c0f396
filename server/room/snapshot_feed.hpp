#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "common/wire/snapshot.hpp"

namespace bankshot {

struct PlayedTick {
    PackedWorld world;  // after it
    Events events;
    KnownInputs inputs;
    bool stepped = false;  // step() alone made it from the last, with the inputs that it holds
    bool new_phase = false;
    std::optional<std::uint32_t> new_rules;  // their checksum, on the first tick that is played by them
};

// A room's recent past, from which it makes the newest tick's snapshots. Each is encoded once, however many
// clients need it.
class SnapshotFeed {
public:
    void record(const PlayedTick& played);

    [[nodiscard]] Tick tick() const { return newest_.tick; }
    [[nodiscard]] const PackedWorld& world() const { return newest_; }
    [[nodiscard]] std::uint32_t rules_checksum() const { return rules_checksum_; }

    // Whether the newest tick holds anything that a player cannot predict from the one before, or must not
    // show without the server's word.
    [[nodiscard]] bool has_news() const { return has_news_; }

    // Whether the inputs alone make the newest world from the acknowledged one.
    [[nodiscard]] bool steps_from(Tick acknowledged) const;

    // A delta against the acknowledged tick, with the events since; whole if that tick is too old.
    [[nodiscard]] const Bytes& delta(std::optional<Tick> acknowledged);

    // The inputs since the acknowledged tick, as one stepped snapshot. After an outage they may not fit a
    // message, and then there are several, each the baseline of the next. It needs steps_from().
    [[nodiscard]] std::span<const Bytes> stepped(Tick acknowledged);

private:
    struct PastTick {
        KnownInputs inputs;
        std::uint32_t checksum = 0;
    };

    // Both are places in `past_`.
    [[nodiscard]] Bytes encode_between(std::size_t baseline, std::size_t last) const;

    PackedWorld newest_;
    Baselines baselines_;  // of the ticks that were sent, since no other can be acknowledged
    Events events_;
    std::deque<PastTick> past_;  // each tick since the world was last edited, up to the newest
    std::uint32_t rules_checksum_ = 0;

    // Of the newest tick.
    bool has_news_ = false;
    std::map<const PackedWorld*, Bytes> deltas_;
    std::map<Tick, std::vector<Bytes>> stepped_;
};

}  // namespace bankshot
