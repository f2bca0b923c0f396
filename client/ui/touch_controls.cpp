#include "client/ui/touch_controls.hpp"

#include <algorithm>

#include "client/ui/hints.hpp"

namespace bankshot {
namespace {

constexpr double stick_radius = 44;
constexpr Color thumb_ground = faded(theme::ink, 0.5);
constexpr Color thumb_rim = faded(theme::text, 0.75);

struct ThumbButton {
    Action action;
    Vec2 from_corner;
    double reach;  // half the side of the square that a finger may hit
};

// On the arc that a right thumb sweeps, with the most used where it rests.
constexpr std::array<ThumbButton, 5> thumb_buttons{{{Action::Shoot, {78, 76}, 56},
                                                    {Action::Pass, {186, 62}, 50},
                                                    {Action::Check, {170, 166}, 44},
                                                    {Action::Bank, {76, 178}, 42},
                                                    {Action::Lift, {76, 258}, 36}}};

Box square_at(Vec2 centre, double reach) {
    return {centre.x - reach, centre.y - reach, 2 * reach, 2 * reach};
}

void show_stick(Frame& frame) {
    Ui& ui = frame.ui;
    TouchScreen& touch = frame.devices.touch_screen();
    const Box screen = ui.screen();
    touch.offer_stick(ui.in_pixels(screen.column(0, 2, 0)), stick_radius * ui.pixels_per_point());

    const std::optional<TouchStick>& stick = touch.stick();
    const Vec2 centre = stick ? stick->centre / ui.pixels_per_point() : Vec2{124, screen.bottom() - 110};
    const Vec2 knob = stick ? stick->thumb / ui.pixels_per_point() : centre;
    const bool sprinting = frame.devices.holds({Scheme::Touch}, Action::Sprint);
    ui.pen().disc(centre, stick_radius * TouchStick::sprint_push, faded(thumb_ground, 0.5));
    ui.pen().ring(centre, stick_radius * TouchStick::sprint_push, 2, sprinting ? theme::focus : thumb_rim);
    ui.pen().disc(knob, 32, thumb_ground);
    if (!stick || sprinting)
        ui.text(square_at(knob, 32), sprinting ? "Sprint" : "Skate",
                {Face::Small, theme::text, Align::Centre});
}

}  // namespace

bool plays_by_touch(const Frame& frame, const LocalPlayers& local_players) {
    return frame.devices.last_used().is_touch() ||
           std::ranges::any_of(local_players.seats(), [](const LocalPlayer& seat) {
               return seat.controller && seat.controller->device().is_touch();
           });
}

void show_touch_controls(Frame& frame, const World& world, const Rules& rules, Slot slot) {
    Ui& ui = frame.ui;
    show_stick(frame);
    for (const auto& [action, from_corner, reach] : thumb_buttons) {
        if (action == Action::Lift && !rules.puck.aerial) continue;
        const Vec2 centre = ui.screen().bottom_right() - from_corner;
        const bool held = frame.devices.holds({Scheme::Touch}, action);
        ui.touch_button(square_at(centre, reach), action);
        ui.pen().disc(centre, reach - 7, held ? faded(theme::accent_lit, 0.85) : thumb_ground);
        ui.pen().ring(centre, reach - 7, 2, thumb_rim);
        ui.text(square_at(centre, reach), use_of(action, world, rules, slot),
                {Face::Strong, theme::text, Align::Centre});
    }
}

void draw_turn_prompt(Ui& ui) {
    ui.fill(ui.screen(), theme::ink);
    Box column = ui.screen().centred(ui.screen().width, 260);
    const Box picture = column.cut_top(150, 24);
    ui.outline(picture.centred(76, 150), theme::edge, 14, 4);
    ui.fill(picture.centred(150, 76), theme::ink, 14);
    ui.outline(picture.centred(150, 76), theme::focus, 14, 4);
    ui.text(column.cut_top(40), "Turn your phone sideways", {Face::Heading, theme::text, Align::Centre});
    ui.text(column, "Or tap to go on like this.", {Face::Body, theme::soft_text, Align::Centre});
}

}  // namespace bankshot
