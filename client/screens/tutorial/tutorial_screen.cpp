#include "client/screens/tutorial/tutorial_screen.hpp"

#include <fmt/format.h>

#include "client/ui/hints.hpp"
#include "client/ui/rows.hpp"
#include "client/ui/touch_controls.hpp"

namespace bankshot {
namespace {

constexpr OwnSeat pupils_seat{0, pupil};

std::vector<Hint> hints_of(const Tutorial& tutorial, const ControlSettings& controls, Scheme scheme) {
    const Task& task = *tutorial.task();
    std::vector<Hint> hints;
    const bool aims = std::ranges::any_of(
        task.controls, [](Action action) { return action == Action::Shoot || action == Action::Pass; });
    if (const auto aim = aim_hint(controls, scheme); aim && aims) hints.push_back(*aim);
    for (const Action action : task.controls) {
        const std::string use{use_of(action, tutorial.world(), tutorial.rules(), pupil)};
        Hint& hint = hints.emplace_back(hint_for(controls, scheme, action));
        // On a touch screen the key is named by what its button says.
        if (action == Action::Pass || action == Action::Shoot)
            (scheme == Scheme::Touch ? hint.keys.front() : hint.text) = use;
    }
    return hints;
}

void draw_progress(Ui& ui, const Box& box, std::size_t done) {
    for (std::size_t lesson = 0; lesson < lessons().size(); ++lesson) {
        const Color color = lesson < done ? theme::accent_lit : lesson == done ? theme::text : theme::edge;
        ui.fill(box.centred(box.width, 6).column(lesson, lessons().size(), 5), color, 3);
    }
}

Box lesson_card(const Ui& ui) {
    const double height = ui.compact() ? 104 : 132;
    return ui.screen().inset(16, ui.compact() ? 4 : 16).cut_top(height).centred(900, height);
}

}  // namespace

void TutorialScreen::run(Frame& frame, bool /*on_top*/) {
    frame.settings.tutorial_seen = true;
    if (tutorial_.finished()) {
        local_players_.let_go(frame.devices);
    } else {
        local_players_.listen_alone(frame.devices, view_.rink_point(frame.devices.pointer()));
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
    const Box card = lesson_card(frame.ui);
    const ViewOptions options{.reduced_motion = frame.settings.reduced_motion,
                              .scoreboard = false,
                              .backdrop = tutorial_.finished(),
                              .minimap = !frame.ui.compact() && !plays_by_touch(frame, local_players_),
                              .close_up = frame.ui.compact(),
                              .pixels_per_point = frame.ui.pixels_per_point(),
                              .card = frame.ui.in_pixels(card),
                              .covered = {.top = card.bottom() / frame.ui.screen().height}};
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
    const Scheme scheme = controller ? controller->device().scheme : frame.devices.last_used().scheme;
    const Task* task = tutorial_.task();

    const Box card = lesson_card(ui);
    ui.panel(card);
    Box lines = card.inset(24, ui.compact() ? 4 : 12);
    Box heading = lines.cut_top(ui.compact() ? 34 : 38);
    draw_progress(ui, heading.cut_right(200), tutorial_.lesson_number() + (task == nullptr ? 1 : 0));
    ui.text(heading, tutorial_.lesson().title, {Face::Heading});
    if (task == nullptr) return ui.text(lines, tutorial_.lesson().praise, {Face::Heading, theme::focus});

    ui.text(lines.cut_top(ui.compact() ? 22 : 32, 4), task->instruction);
    const std::array ways_out{hint_for(controls, scheme, Action::Ready, "Skip"),
                              hint_for(controls, scheme, Action::Menu, "Leave")};
    draw_hints(ui, lines.cut_right(hints_width(ui, ways_out)), ways_out);
    draw_hints(ui, lines, hints_of(tutorial_, controls, scheme), Face::Strong);
}

void TutorialScreen::show_finish(Frame& frame) {
    constexpr double width = 560;
    constexpr std::string_view advice =
        "A goalie who is set stops nearly everything, so move him first: cut across, pass across, one-time "
        "it, and go for the rebound. If he leans, shoot for the other side.";
    Ui& ui = frame.ui;
    const double height = ui.paragraph_height(advice, width);
    Box page = ui.page("You are ready to play", width, height + theme::gap + page_height(0));
    ui.paragraph(page.cut_top(height), advice, Face::Body, theme::soft_text);
    if (!after_lessons_.check(frame)) return;
    const Box buttons = footer(page);
    const bool play = ui.button(buttons.column(1, 2, theme::gap), "Quick play", Emphasis::Primary);
    if (ui.back_button(buttons.column(0, 2, theme::gap), "Menu") || play) frame.screens.close(*this);
    if (play) frame.navigator.start_quick_play(Role::Player);
}

bool TutorialScreen::draw(Canvas& canvas) {
    view_.draw(canvas);
    return true;
}

}  // namespace bankshot
