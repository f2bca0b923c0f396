#include "client/screens/tutorial/tutorial_screen.hpp"

#include <algorithm>

#include "client/ui/hints.hpp"
#include "client/ui/rows.hpp"
#include "client/ui/touch_controls.hpp"

namespace bankshot {
namespace {

constexpr OwnSeat pupils_seat{0, pupil};

// Each key stands under the name that the instruction gives it. A touch screen's controls are in sight.
std::vector<Hint> hints_of(const Task& task, const ControlSettings& controls, Scheme scheme) {
    std::vector<Hint> hints;
    if (scheme == Scheme::Touch) return hints;
    const bool aims = std::ranges::any_of(
        task.controls, [](Action action) { return action == Action::Shoot || action == Action::Pass; });
    if (const auto aim = aim_hint(controls, scheme); aim && aims) hints.push_back(*aim);
    for (const Action action : task.controls) hints.push_back(hint_for(controls, scheme, action));
    return hints;
}

void draw_progress(Ui& ui, const Box& box, std::size_t done) {
    for (std::size_t lesson = 0; lesson < lessons().size(); ++lesson) {
        const Color color = lesson < done ? theme::accent_lit : lesson == done ? theme::text : theme::edge;
        ui.fill(box.centred(box.width, 6).column(lesson, lessons().size(), 5), color, 3);
    }
}

// Its height is the same in every lesson, so that the picture does not jump. It holds the longest
// instruction.
Box lesson_card(const Ui& ui, bool by_touch) {
    const double words = ui.upright() ? 66 * ui.letters() : ui.compact() ? 32 : 36;
    const double keys = by_touch ? 0 : ui.narrow() ? 84 : 34;
    const double height = 66 + words + keys;
    const Box room = ui.screen().inset(ui.compact() ? 4 : 16, ui.compact() ? 4 : 16).cut_top(height);
    return room.centred(std::min(room.width, 900.0), height);
}

}  // namespace

void TutorialScreen::run(Frame& frame, bool /*on_top*/) {
    frame.settings.tutorial_seen = true;
    if (tutorial_.finished()) {
        local_players_.let_go(frame.devices);
    } else {
        local_players_.listen_alone(frame.devices, view_.rink_point(frame.devices.pointer()),
                                    view_.rightwards());
    }
    Scene scene = play_.play(frame.seconds, tutorial_.world(), tutorial_.rules(), [&] { return advance(); });
    scene.own_slots = {pupil};
    scene.names[pupil] = frame.settings.names[0];
    if (!tutorial_.lesson().follows) scene.names[coach] = "Coach";
    const Task* task = tutorial_.task();
    if (task != nullptr && task->ring) {
        const bool last = task == &tutorial_.lesson().tasks.back();
        scene.marker = Marker{*task->ring, ring_radius, last ? std::nullopt : task[1].ring};
    }

    local_players_.rumble(pupils_seat, scene.events, frame.devices);
    const bool by_touch = plays_by_touch(frame, local_players_);
    ViewOptions options{.reduced_motion = frame.settings.reduced_motion,
                        .scoreboard = false,
                        .backdrop = tutorial_.finished(),
                        .minimap = !frame.ui.upright()};
    suit_view(options, frame.ui, by_touch);
    keep_clear_of(options, frame.ui, lesson_card(frame.ui, by_touch));
    view_.update(scene, options, frame.window_size, frame.seconds);
    view_.play(frame.audio, frame.settings.volumes);
}

Events TutorialScreen::advance() {
    const int attempt = tutorial_.attempt();
    Events events =
        tutorial_.advance(local_players_.steer(pupils_seat, tutorial_.world(), tutorial_.rules()));
    if (tutorial_.attempt() != attempt) play_.cut();
    return events;
}

void TutorialScreen::show(Frame& frame) {
    if (tutorial_.finished()) return show_finish(frame);
    if (plays_by_touch(frame, local_players_))
        show_touch_controls(frame, tutorial_.world(), tutorial_.rules(), pupil);
    show_lesson(frame);
    if (frame.devices.pressed(Action::Menu)) frame.screens.close(*this);
    if (!frame.devices.pressed(Action::Ready)) return;
    tutorial_.skip_lesson();
    play_.cut();
}

void TutorialScreen::show_lesson(Frame& frame) const {
    Ui& ui = frame.ui;
    const ControlSettings& controls = frame.settings.controls;
    const auto& controller = local_players_.seats().front().controller;
    const bool by_touch = plays_by_touch(frame, local_players_);
    const Scheme scheme = by_touch     ? Scheme::Touch
                          : controller ? controller->device().scheme
                                       : frame.devices.last_used().scheme;
    const Task* task = tutorial_.task();

    const Box card = lesson_card(ui, by_touch);
    ui.panel(card);
    Box lines = card.inset(ui.compact() ? 12 : 24, 6);
    Box heading = lines.cut_top(theme::row_height, 2);
    const std::array ways_out{hint_for(controls, scheme, Action::Ready, "Skip"),
                              hint_for(controls, scheme, Action::Menu, "Leave")};
    if (by_touch) {
        draw_touch_row(ui, heading.cut_right(140, 12), ways_out);
    } else {
        const double width = hints_width(ui, ways_out);
        draw_hints(ui, (ui.narrow() ? lines.cut_bottom(28) : heading).cut_right(width), ways_out);
        if (!ui.narrow()) heading.cut_right(width, 20);
    }
    ui.text(heading, tutorial_.lesson().title, {Face::Heading});
    draw_progress(ui, lines.cut_top(6, 2), tutorial_.lesson_number() + (task == nullptr ? 1 : 0));
    if (task == nullptr) return ui.text(lines, tutorial_.lesson().praise, {Face::Heading, theme::focus});

    const std::vector<Hint> hints = hints_of(*task, controls, scheme);
    const auto key_lines = wrapped_hints(ui, hints, lines.width, Face::Strong);
    Box keys = lines.cut_bottom(30 * static_cast<double>(key_lines.size()));
    for (const auto line : key_lines) draw_hints(ui, keys.cut_top(30), line, Face::Strong);
    ui.text(lines, by_touch ? task->instruction.touch : task->instruction.keys);
}

void TutorialScreen::show_finish(Frame& frame) {
    constexpr double width = 560;
    constexpr std::string_view advice =
        "A goalie who is set stops nearly everything, so move them first: cut across, pass across, one-time "
        "it, and go for the rebound. If the goalie leans, shoot for the other side.";
    Ui& ui = frame.ui;
    Box page = ui.page("You are ready to play", width,
                       ui.paragraph_height(advice, width) + theme::gap + page_height(0));
    const Box buttons = footer(page);
    note(ui, page, advice);
    ui.fit_page(page);
    if (!after_lessons_.check(frame)) return;
    const bool play = ui.button(buttons.column(1, 2, theme::gap), "Quick play", Emphasis::Primary);
    if (ui.back_button(buttons.column(0, 2, theme::gap), "Menu") || play) frame.screens.close(*this);
    if (play) frame.navigator.start_quick_play(Role::Player);
}

bool TutorialScreen::draw(Canvas& canvas) {
    view_.draw(canvas);
    return true;
}

}  // namespace bankshot
