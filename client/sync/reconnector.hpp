#pragma once

#include <optional>
#include <utility>

#include "common/net/disconnect_reason.hpp"
#include "common/net/time.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

// Decides whether a lost connection is worth another, and keeps the Join that leads back to the same room.
class Reconnector {
public:
    explicit Reconnector(Join join) : join_{std::move(join)} {}

    // The first message of the next connection, but for its seats and its proof.
    [[nodiscard]] const Join& join() const { return join_; }

    void note_welcome(const Welcome& welcome);

    // Returns whether to try again. `opened` is whether this connection had got through its handshake.
    [[nodiscard]] bool note_loss(DisconnectReason cause, bool opened, Time now);
    // The match is arriving again, or will never do.
    void stop_trying() {
        lost_at_.reset();
        restarting_ = false;
    }

    void disable() { enabled_ = false; }
    [[nodiscard]] bool enabled() const { return enabled_; }
    [[nodiscard]] bool trying() const { return lost_at_.has_value(); }
    // The server said that it would be back.
    [[nodiscard]] bool server_restarting() const { return trying() && restarting_; }
    [[nodiscard]] bool may_dial(Time now) const { return now >= next_dial_; }
    void note_dial(Time now) { dialled_at_ = now; }
    // Whether to drop this attempt for a new one. The round trip is the lost connection's.
    [[nodiscard]] bool attempt_is_stuck(double round_trip_s, Time now) const;

private:
    Join join_;
    bool enabled_ = true;
    bool restarting_ = false;
    std::optional<Time> lost_at_;
    Time next_dial_;
    Time dialled_at_;
};

}  // namespace bankshot
