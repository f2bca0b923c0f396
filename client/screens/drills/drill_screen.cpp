#include "client/screens/drills/drill_screen.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>

#include "client/ui/hints.hpp"
#include "client/ui/rows.hpp"
#include "client/ui/touch_controls.hpp"
#include "client/view/hud/scoreboard.hpp"

namespace bankshot {
namespace {

constexpr OwnSeat drill_seat{0, drill_player};

// A touch screen's controls are in sight, so its card does not list them.
Box drill_card(const Ui& ui, bool by_touch) {
    const double height = by_touch ? (ui.narrow() ? 110 : 72) : ui.narrow() ? 196 : 102;
    const Box room = ui.screen().inset(ui.compact() ? 4 : 16, ui.compact() ? 4 : 8).cut_top(height);
    return room.centred(std::min(room.width, 900.0), height);
}

std::vector<Hint> controls_of(const Drill& drill, const ControlSettings& controls, Scheme scheme) {
    std::vector<Hint> hints;
    if (const auto aim = aim_hint(controls, scheme)) hints.push_back(*aim);
    if (drill.kind() == DrillKind::Banks) hints.push_back(hint_for(controls, scheme, Action::Bank));
    if (drill.kind() != DrillKind::Banks && drill.rules().match.rule_set == RuleSet::Aerial)
        hints.push_back(hint_for(controls, scheme, Action::Lift));
    hints.push_back(hint_for(controls, scheme, Action::Shoot));
    return hints;
}

}  // namespace

int& best_score(Settings& settings, DrillKind kind, RuleSet rule_set) {
    return settings.drill_bests[static_cast<std::size_t>(rule_set)][static_cast<std::size_t>(kind)];
}

DrillScreen::DrillScreen(DrillKind kind, RuleSet rule_set) : drill_{kind, rule_set, std::random_device{}()} {}

void DrillScreen::run(Frame& frame, bool on_top) {
    paused_ = paused_ || (frame.devices.lost_focus() && drill_.world().match.clock_ticks > 0);
    const bool playing = on_top && !paused_ && !drill_.over();
    if (playing) {
        local_players_.listen_alone(frame.devices, view_.rink_point(frame.devices.pointer()),
                                    view_.rightwards());
    } else {
        local_players_.let_go(frame.devices);
    }
    const bool running = playing && local_players_.seats().front().controller;
    Scene scene =
        play_.play(running ? frame.seconds : 0, drill_.world(), drill_.rules(), [&] { return advance(); });
    scene.own_slots = {drill_player};
    scene.names[drill_player] = frame.settings.names[0];
    if (const auto number = frame.settings.numbers[0])
        scene.numbers[drill_player] = static_cast<std::uint8_t>(*number);
    if (const auto target = drill_.target()) scene.marker = Marker{*target, drill_target_radius};
    local_players_.rumble(drill_seat, scene.events, frame.devices);

    const bool by_touch = plays_by_touch(frame, local_players_);
    ViewOptions options{.reduced_motion = frame.settings.reduced_motion,
                        .scoreboard = false,
                        .backdrop = !playing,
                        .minimap = false};
    suit_view(options, frame.ui, by_touch);
    keep_clear_of(options, frame.ui, drill_card(frame.ui, by_touch));
    view_.update(scene, options, frame.window_size, frame.seconds);
    view_.play(frame.audio, frame.settings.volumes);

    int& best = best_score(frame.settings, drill_.kind(), drill_.rules().match.rule_set);
    new_best_ = new_best_ || drill_.score() > best;
    best = std::max(best, drill_.score());
}

Events DrillScreen::advance() {
    const bool set_up_next = drill_.world().match.dead_puck_ticks == 1;
    Events events = drill_.advance(local_players_.steer(drill_seat, drill_.world(), drill_.rules()));
    if (set_up_next) play_.cut();
    return events;
}

void DrillScreen::show(Frame& frame) {
    if (drill_.over()) return show_result(frame);
    if (paused_) return show_pause(frame);
    Ui& ui = frame.ui;
    const bool by_touch = plays_by_touch(frame, local_players_);
    if (by_touch) show_touch_controls(frame, drill_.world(), drill_.rules(), drill_seat.slot);
    const Box card = drill_card(ui, by_touch);
    ui.panel(card);
    Box inside = card.inset(ui.narrow() ? 12 : 20, 8);
    Box heading = ui.narrow() ? inside.cut_top(34) : Box{};
    const auto& controller = local_players_.seats().front().controller;
    const Scheme scheme = by_touch     ? Scheme::Touch
                          : controller ? controller->device().scheme
                                       : frame.devices.last_used().scheme;
    const std::array ways_out{hint_for(frame.settings.controls, scheme, Action::Ready, "Restart"),
                              hint_for(frame.settings.controls, scheme, Action::Menu, "Leave")};
    if (by_touch) {
        draw_touch_row(ui, inside.cut_right(150, 12).centred(150, theme::row_height), ways_out);
    } else {
        const std::vector<Hint> controls = controls_of(drill_, frame.settings.controls, scheme);
        const auto lines = wrapped_hints(ui, controls, inside.width);
        Box keys = inside.cut_bottom(30 * static_cast<double>(lines.size()));
        for (const auto line : lines) draw_hints(ui, keys.cut_top(30), line);
        draw_hints(ui, ui.narrow() ? inside.cut_bottom(30) : inside.cut_right(hints_width(ui, ways_out), 20),
                   ways_out);
    }
    Box& figures = ui.narrow() ? heading : inside;
    ui.text(figures.cut_right(ui.narrow() ? 66 : 90), clock_in_words(drill_.world(), drill_.rules()),
            {Face::Heading});
    ui.text(figures.cut_right(ui.narrow() ? 50 : 70), std::to_string(drill_.score()),
            {Face::Heading, theme::focus});
    const DrillWords& words = drill_words[static_cast<std::size_t>(drill_.kind())];
    ui.text(ui.narrow() ? heading : inside.cut_top(32), words.title, {Face::Heading});
    ui.text(inside, words.task, {Face::Small, theme::soft_text});

    if (frame.devices.pressed(Action::Menu)) frame.screens.close(*this);
    if (frame.devices.pressed(Action::Ready)) restart(frame);
}

void DrillScreen::show_pause(Frame& frame) {
    Ui& ui = frame.ui;
    Box page = ui.page("Paused", 560, page_height(0));
    const Box buttons = footer(page);
    if (ui.button(buttons.column(1, 2, theme::gap), "Resume", Emphasis::Primary) || ui.back_pressed())
        paused_ = false;
    if (ui.button(buttons.column(0, 2, theme::gap), "Leave")) frame.screens.close(*this);
}

void DrillScreen::show_result(Frame& frame) {
    Ui& ui = frame.ui;
    Box page = ui.page(new_best_ ? "A new personal best!" : "Time is up", 560, page_height(1));
    const Box buttons = footer(page);
    ui.text(page, fmt::format("You scored {} of {}. Your best is {}.", drill_.score(), drill_.attempts(),
                              best_score(frame.settings, drill_.kind(), drill_.rules().match.rule_set)));
    if (!after_horn_.check(frame)) return;
    if (ui.button(buttons.column(1, 2, theme::gap), "Again", Emphasis::Primary)) restart(frame);
    if (ui.back_button(buttons.column(0, 2, theme::gap))) frame.screens.close(*this);
}

void DrillScreen::restart(Frame& frame) {
    frame.screens.close(*this);
    frame.screens.open<DrillScreen>(drill_.kind(), drill_.rules().match.rule_set);
}

bool DrillScreen::draw(Canvas& canvas) {
    view_.draw(canvas);
    return true;
}

}  // namespace bankshot
