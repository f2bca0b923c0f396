#pragma once

#include "client/view/paint/pen.hpp"
#include "client/view/scene/scene.hpp"
#include "common/game/shooting.hpp"

// What is drawn on the ice to say what will happen next.
namespace bankshot {

// What an own skater would do with the puck now, from the plans that step() itself follows.
struct Guide {
    Slot slot = 0;
    PuckPlan likely;  // a shot while he winds up or aims at the net, and otherwise a pass
    PuckPlan shot;
    PuckPlan pass;
    bool banking = false;
    bool lifting = false;

    // Empty when there is nothing to say.
    [[nodiscard]] std::string_view caption() const;
};

// None unless an own skater has the puck.
[[nodiscard]] std::optional<Guide> guide_for(const Scene& scene);

// Whether the boards have just voided this goalie's read of a shot at his net.
[[nodiscard]] bool shows_reread(const Scene& scene, Team team);

// `seconds` moves the dashes along.
void draw_guides(const Pen& pen, const Scene& scene, double seconds);

void draw_puck_path(const Pen& pen, Pen::Points path);

// The charge of every wind-up, and own skaters' stamina.
void draw_meters(const Pen& pen, const Scene& scene);

}  // namespace bankshot
