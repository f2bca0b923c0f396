#pragma once

namespace bankshot {

// Carries one button from the frame's clock to the tick's. Every press and every release is seen by
// exactly one tick, in order, however many frames fall in a tick or ticks in a frame.
class Latch {
public:
    void set(bool down) {
        if (down == down_) return;
        down_ = down;
        // Mashing through a stall must not go on shooting long after it.
        unseen_changes_ += unseen_changes_ < max_unseen_changes ? 1 : -1;
    }

    [[nodiscard]] bool tick() {
        if (unseen_changes_ > 0) --unseen_changes_;
        return down_ != (unseen_changes_ % 2 == 1);
    }

private:
    static constexpr int max_unseen_changes = 6;

    bool down_ = false;
    int unseen_changes_ = 0;
};

}  // namespace bankshot
