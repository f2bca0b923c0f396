#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "client/controls/action.hpp"
#include "client/platform/canvas.hpp"
#include "client/platform/window_event.hpp"

namespace bankshot {

// A stick that appears wherever the thumb comes down, since a thumb cannot feel where it is. In pixels.
struct TouchStick {
    // Pushed this many radii out, the skater sprints. Beyond `furthest` the stick's centre is dragged along.
    static constexpr double sprint_push = 1.45;
    static constexpr double furthest = 1.8;

    Vec2 centre;
    Vec2 thumb;
    double radius = 1;

    [[nodiscard]] Vec2 push() const { return (thumb - centre) / radius; }
};

// The controls that a screen draws for fingers, and the fingers on them. A finger stays with the control that
// it came down on, wherever it slides.
class TouchScreen {
public:
    // Screens offer their controls anew in every frame. Of two that overlap, the later is on top.
    void offer_button(const Area& area, Action action) { targets_.push_back({area, action}); }
    void offer_stick(const Area& area, double radius) { targets_.push_back({area, std::nullopt, radius}); }
    void withdraw_offers() { targets_.clear(); }

    // False if the finger is on none of them.
    bool take(const TouchChanged& touch);
    void advance(double seconds);
    void let_go();

    // One thumb cannot hold two buttons, so Bank and Lift stay down from a tap until the puck has been let
    // go.
    [[nodiscard]] std::set<Action> held() const;
    [[nodiscard]] const std::optional<TouchStick>& stick() const { return stick_; }

private:
    struct Target {
        Area area;
        std::optional<Action> action;  // none: the stick
        double radius = 0;
    };

    bool begin(const TouchChanged& touch);

    std::vector<Target> targets_;
    std::map<int, std::optional<Action>> fingers_;
    std::optional<TouchStick> stick_;
    std::set<Action> latched_;
    std::optional<double> seconds_to_unlatch_;
};

}  // namespace bankshot
