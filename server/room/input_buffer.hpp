#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/game/input.hpp"
#include "common/game/tick.hpp"

namespace bankshot {

// A player who has sent nothing for this long, which is seven heartbeats, is taken to be gone. It outlasts a
// Wi-Fi hiccup, and is over before the skater has been missed for a whole play.
inline constexpr double max_player_silence_seconds = 0.75;

// One seat's inputs, waiting for their ticks. A tick that has none holds the last, which is what the client
// meant by its silence. Each tick has one input, the first to arrive, so sending faster gains nothing. The
// client's clock keeps the wait to a few milliseconds.
//
//   tick      101   102   103   104   105
//   held      -     Pass  -     -     -
//   arrived         ...   ...   102 to 104
//   played    -     -     -     Pass  -      the late tap is played once, and nothing waits for it
class InputBuffer {
public:
    // `inputs` are for consecutive ticks up to `newest`. Those that it has had before are passed over.
    void receive(std::span<const Input> inputs, Tick newest);

    struct Played {
        Input input;
        std::uint32_t late_changes = 0;  // that were meant for earlier ticks
    };

    // The controls for this tick. A change that comes late still counts: its presses and releases are played
    // in order, one a tick, so a tap is never lost.
    Played take(Tick tick);

    // Whether the seat's player is there. One who holds still sends heartbeats, and so is.
    [[nodiscard]] bool alive() const { return silent_ticks_ < max_silent_ticks; }

private:
    static constexpr std::int32_t max_silent_ticks = to_ticks(max_player_silence_seconds);
    static constexpr std::size_t button_count = 16;

    struct Waiting {
        Tick tick;
        Input input;
    };

    void note_changes(const Input& next);

    std::vector<Waiting> waiting_;
    std::optional<Tick> newest_;
    Input wanted_;  // the last input that fell due
    std::uint16_t played_buttons_ = 0;
    std::array<std::uint8_t, button_count> changes_owed_{};
    std::int32_t silent_ticks_ = max_silent_ticks;
};

}  // namespace bankshot
