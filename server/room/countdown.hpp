#pragma once

#include <cstddef>
#include <cstdint>

#include "common/game/tick.hpp"

namespace bankshot {

// When a warm-up ends: at the owner's word, or sooner the more of the players are ready.
class Countdown {
public:
    struct Players {
        std::size_t present = 0;
        std::size_t ready = 0;
    };

    void start() { state_ = State::Started; }
    void hold() { state_ = State::Held; }
    // Leaves it to the players again.
    void release() { state_ = State::ByReadiness; }

    [[nodiscard]] bool held() const { return state_ == State::Held; }
    [[nodiscard]] bool started() const { return state_ == State::Started; }

    // The ticks that are left now, given those that were. Zero is a warm-up with no end.
    [[nodiscard]] std::int32_t ticks_left(std::int32_t before, Players players, bool owner_starts) const {
        const std::int32_t most = to_ticks(max_seconds(players, owner_starts));
        return before == 0 || before > most ? most : before;
    }

private:
    enum class State : std::uint8_t { ByReadiness, Held, Started };

    static constexpr double all_ready_seconds = 3;    // to put a hand on the keys
    static constexpr double half_ready_seconds = 20;  // for the rest to notice
    static constexpr double one_ready_seconds = 60;   // so that one idler cannot stop the evening
    static constexpr double only_bots_seconds = 5;    // for a spectator to see the rink first

    [[nodiscard]] double max_seconds(Players players, bool owner_starts) const {
        if (state_ == State::Started) return all_ready_seconds;
        if (state_ == State::Held || owner_starts) return 0;
        if (players.present == 0) return only_bots_seconds;
        if (players.ready == players.present) return all_ready_seconds;
        if (2 * players.ready >= players.present) return half_ready_seconds;
        return players.ready > 0 ? one_ready_seconds : 0;
    }

    State state_ = State::ByReadiness;
};

}  // namespace bankshot
