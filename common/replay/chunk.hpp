#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/scoresheet.hpp"
#include "common/replay/samples.hpp"
#include "common/wire/bytes.hpp"

namespace bankshot {

// A replay has its own ticks, from 0. Pauses take none, and a longer hole in what was received takes this
// many.
inline constexpr std::int32_t max_replay_step = 30;

// Up to three seconds of a match. It starts with the sample that ended the chunk before, so it plays alone.
// The ticks inside it count from `start`. Its events hold each contact of the puck to the millimetre. Between
// two samples a viewer takes the puck by way of those points, or of the corner that its two velocities imply,
// so slow motion cuts no bounce.
struct ReplayChunk {
    static constexpr std::int32_t usual_ticks = 3 * ticks_per_second;
    static constexpr std::size_t max_samples = 1024;
    static constexpr std::size_t max_events = 1024;
    static constexpr std::size_t max_rosters = 32;
    static constexpr std::size_t max_sheet_parts = 128;

    struct Roster {
        std::int32_t tick = 0;
        SlotNames names;
    };
    struct SheetPart {
        std::int32_t tick = 0;
        Bytes change;
    };

    std::int32_t start = 0;
    std::int32_t ticks = 0;
    bool key = false;  // its scoresheet starts from an empty one, and not from the last chunk's
    std::vector<ReplaySample> samples;
    Events events;
    std::vector<Roster> rosters;
    std::vector<SheetPart> sheet;
};

// Gathers ticks into chunks. This is all the work that recording leaves on the tick's thread.
class ChunkCutter {
public:
    void add(const World& world, const Events& events, const SlotNames& names, const Scoresheet& sheet);
    // A tick that takes no time in the replay.
    void skip(Tick tick) { last_tick_ = tick; }

    [[nodiscard]] std::int32_t ticks() const { return chunk_.start + chunk_.ticks; }
    [[nodiscard]] bool full() const;
    // None if nothing has been added since the last one.
    [[nodiscard]] std::optional<ReplayChunk> cut();
    // The chunk just cut will not reach the file, so the next must not build on it.
    void forget_last();

private:
    void note(const Scoresheet& sheet);

    ReplayChunk chunk_{.key = true};
    bool fresh_ = false;
    Tick last_tick_ = 0;
    std::int32_t chunks_since_key_ = 0;
    std::int32_t sheet_noted_ = 0;  // at this tick of the replay
    Scoresheet sheet_;
};

}  // namespace bankshot
