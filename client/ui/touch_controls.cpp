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
constexpr std::array<ThumbButton, 5> thumb_buttons{{{Action::Shoot, {58, 62}, 48},
                                                    {Action::Pass, {152, 52}, 44},
                                                    {Action::Check, {166, 134}, 36},
                                                    {Action::Bank, {40, 148}, 34},
                                                    {Action::Lift, {102, 166}, 28}}};
constexpr Vec2 thumb_buttons_size{202, 194};

// An upright phone has the stick and the buttons side by side in half the width.
double thumb_buttons_scale(const Ui& ui) {
    return ui.narrow() ? 1 : 1.15;
}

Vec2 stick_rest(const Ui& ui) {
    return {ui.narrow() ? 82.0 : 112.0, ui.screen().bottom() - 100};
}

// What the right thumb's buttons take. On an upright screen it is the strip of both thumbs.
Box thumbs_room(const Ui& ui) {
    const Vec2 size = thumb_buttons_size * thumb_buttons_scale(ui);
    Box strip = ui.screen().cut_bottom(size.y);
    return ui.upright() ? strip : strip.cut_right(size.x);
}

Box square_at(Vec2 centre, double reach) {
    return {centre.x - reach, centre.y - reach, 2 * reach, 2 * reach};
}

void show_stick(Frame& frame) {
    Ui& ui = frame.ui;
    TouchScreen& touch = frame.devices.touch_screen();
    const Box screen = ui.screen();
    touch.offer_stick(ui.in_pixels(screen.column(0, 2, 0)), stick_radius * ui.pixels_per_point());

    const std::optional<TouchStick>& stick = touch.stick();
    const Vec2 centre = stick ? stick->centre / ui.pixels_per_point() : stick_rest(ui);
    const Vec2 knob = stick ? stick->thumb / ui.pixels_per_point() : centre;
    const bool sprinting = frame.devices.holds({Scheme::Touch}, Action::Sprint);
    ui.pen().disc(centre, stick_radius * TouchStick::sprint_push, faded(thumb_ground, 0.5));
    ui.pen().ring(centre, stick_radius * TouchStick::sprint_push, 2, sprinting ? theme::focus : thumb_rim);
    ui.pen().disc(knob, 32, thumb_ground);
    if (!stick || sprinting)
        ui.text(square_at(knob, 28), sprinting ? "Sprint" : "Skate",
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
    for (const ThumbButton& button : thumb_buttons) {
        const Action action = button.action;
        const double reach = button.reach * thumb_buttons_scale(ui);
        if (action == Action::Lift && !rules.puck.aerial) continue;
        const Vec2 centre = ui.screen().bottom_right() - button.from_corner * thumb_buttons_scale(ui);
        const bool held = frame.devices.holds({Scheme::Touch}, action);
        ui.touch_button(square_at(centre, reach), action);
        ui.pen().disc(centre, reach - 4, held ? faded(theme::accent_lit, 0.85) : thumb_ground);
        ui.pen().ring(centre, reach - 4, 2, thumb_rim);
        ui.text(square_at(centre, reach - 8), use_of(action, world, rules, slot),
                {Face::Strong, theme::text, Align::Centre});
    }
}

Box room_beside_thumbs(const Ui& ui) {
    Box room = ui.screen().inset(0, theme::gap);
    const Box thumbs = thumbs_room(ui);
    if (ui.upright()) {
        room.cut_bottom(thumbs.height);
    } else {
        room.cut_left(stick_rest(ui).x + stick_radius * TouchStick::sprint_push);
        room.cut_right(thumbs.width);
    }
    return room.inset(theme::gap, 0);
}

void suit_view(ViewOptions& options, const Ui& ui, bool thumbs) {
    // The scoreboard, and the Menu and Chat buttons beneath it.
    constexpr double upright_headroom = 128;
    options.minimap = options.minimap && (ui.upright() || (!ui.compact() && !thumbs));
    options.close_up = ui.compact();
    options.pixels_per_point = ui.pixels_per_point();
    const Box screen = ui.screen();
    if (ui.upright()) options.covered.top = upright_headroom / screen.height;
    if (!thumbs) return;
    const Box room = thumbs_room(ui);
    options.thumbs = ui.in_pixels(room);
    if (ui.upright()) {
        options.covered.bottom = room.height / screen.height;
    } else {
        options.covered = {.left = (stick_rest(ui).x + stick_radius * TouchStick::furthest) / screen.width,
                           .right = room.width / screen.width};
    }
}

void keep_clear_of(ViewOptions& options, const Ui& ui, const Box& card) {
    const double height = ui.screen().height;
    Covered& covered = options.covered;
    options.card = ui.in_pixels(card);
    if (card.y < height - card.bottom()) {
        covered.top = card.bottom() / height;
    } else {
        covered.bottom = std::max(covered.bottom, 1 - card.y / height);
    }
}

}  // namespace bankshot
