#pragma once

#include <optional>
#include <vector>

#include "common/wire/input_batch.hpp"
#include "common/wire/snapshot.hpp"

namespace bankshot {

// Turns one connection's snapshots back into worlds, and keeps the recent ones as baselines.
//
// A stepped snapshot repeats every input since its baseline, a round trip ago, but the reader starts from
// the newest world that it has, and so steps each tick once. If the checksum then differs, any world that it
// holds may be wrong. It forgets them all and tells the server, whose next snapshot is whole.
class SnapshotReader {
public:
    void set_rules(const MatchRules& rules);

    // None if it is malformed, if its baseline is not there, or if it came out wrong.
    [[nodiscard]] std::optional<Snapshot> read(ByteView bytes);

    // For when the ticks are about to go back.
    void forget_baselines();

    // Fills in what the server needs to code the next snapshots.
    void acknowledge(InputBatch& batch);

    // Whether a snapshot has come since the last batch that was not a sound stepped one. The server goes back
    // to those only once it has the answer.
    [[nodiscard]] bool owes_answer() const { return owes_answer_; }

    [[nodiscard]] std::uint32_t mismatches() const { return mismatches_; }

private:
    [[nodiscard]] std::optional<Snapshot> rebuild(const SteppedSnapshot& stepped);
    void keep_inputs(const Snapshot& snapshot);

    Baselines worlds_;
    std::vector<std::optional<KnownInputs>> inputs_{Baselines::ticks_kept};
    // The last one used. While our acknowledgements are lost, the server stays with it for longer than the
    // ring does.
    std::optional<KnownInputs> baseline_;
    std::optional<Tick> newest_;

    Rules rules_ = make_rules();
    Rules earlier_rules_ = rules_;  // a snapshot from before a change of rules can arrive after it
    std::optional<std::uint32_t> rules_checksum_;
    bool stepping_ = false;
    bool owes_answer_ = false;
    std::uint32_t mismatches_ = 0;
};

}  // namespace bankshot
