#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "client/controls/menu_event.hpp"
#include "client/ui/box.hpp"

namespace bankshot {

// The mouse or a finger as the widgets see it, in points. A finger that comes down on a button may mean to
// press it or to scroll the page, and only the way that it then moves tells which.
class Pointer {
public:
    void begin_frame(double seconds) {
        // A slow frame must not part two clicks that were already waiting.
        seconds_up_ += std::min(seconds, 0.1);
        pressed_ = released_ = moved_ = false;
        scrolled_ = 0;
    }

    void take(const PointerChange& change, double pixels_per_point) {
        constexpr double slop = 10;  // that a tapping finger may slide
        const Vec2 before = position_;
        position_ = change.position / pixels_per_point;
        finger_ = change.finger;
        moved_ = moved_ || (!finger_ && position_ != before);
        if (change.phase == TouchPhase::Began) {
            page_is_new_ = page_is_new_ && repeats_last_click();
            if (page_is_new_) return;
            start_ = position_;
            pressed_ = true;
            gesture_ = finger_ ? Gesture::Tap : Gesture::Drag;
            return;
        }
        const Vec2 way = position_ - start_;
        if (gesture_ == Gesture::Tap && length(way) > slop)
            gesture_ = std::abs(way.y) > std::abs(way.x) ? Gesture::Scroll : Gesture::Drag;
        if (gesture_ == Gesture::Scroll) scrolled_ += before.y - position_.y;
        if (change.phase == TouchPhase::Moved) return;
        seconds_up_ = 0;
        released_ =
            change.phase == TouchPhase::Ended && (gesture_ == Gesture::Tap || gesture_ == Gesture::Drag);
        cancel();
    }

    void cancel() { gesture_ = Gesture::None; }
    // Something else now lies under the pointer, and the rest of a double click must not land on it.
    void turn_page() {
        cancel();
        page_is_new_ = true;
    }

    [[nodiscard]] Vec2 position() const { return position_; }
    [[nodiscard]] bool is_finger() const { return finger_; }
    // These tell of this frame.
    [[nodiscard]] bool presses(const Box& box) const { return pressed_ && box.contains(start_); }
    [[nodiscard]] bool clicks(const Box& box) const {
        return released_ && box.contains(start_) && box.contains(position_);
    }
    [[nodiscard]] bool drags(const Box& box) const {
        return (gesture_ == Gesture::Drag || released_) && box.contains(start_);
    }
    [[nodiscard]] bool moves_over(const Box& box) const {
        return moved_ && gesture_ == Gesture::None && box.contains(position_);
    }
    // How far down the page it has pulled.
    [[nodiscard]] double scrolled() const { return scrolled_; }

private:
    enum class Gesture : std::uint8_t { None, Tap, Drag, Scroll };

    [[nodiscard]] bool repeats_last_click() const {
        constexpr double double_click_seconds = 0.6;
        return seconds_up_ < double_click_seconds && distance(position_, start_) < (finger_ ? 40 : 16);
    }

    Vec2 position_{-1, -1};
    Vec2 start_;
    Gesture gesture_ = Gesture::None;
    bool finger_ = false;
    bool pressed_ = false;
    bool released_ = false;
    bool moved_ = false;
    double scrolled_ = 0;
    double seconds_up_ = 1;
    bool page_is_new_ = false;
};

}  // namespace bankshot
