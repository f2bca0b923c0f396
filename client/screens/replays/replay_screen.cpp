#include "client/screens/replays/replay_screen.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "client/ui/touch_controls.hpp"
#include "client/view/hud/live_figures.hpp"
#include "client/view/scene/teams.hpp"
#include "common/replay/box_score.hpp"

namespace bankshot {
namespace {

constexpr double hints_height = 30;

constexpr double skip_ticks = to_ticks(5);

enum class Sign : std::uint8_t { Play, Pause, Step, Goal, Less, More };

Vec2 pointer_of(const Frame& frame) {
    return frame.devices.pointer() / frame.ui.pixels_per_point();
}

bool pressed(const Frame& frame, Key key, PadButton button) {
    return frame.devices.pressed(key) || frame.devices.pressed(button);
}

// Such as "Otters 3-1 Owls, 2026-01-31 at 2m05s".
std::string video_name(Replay& replay, std::int32_t start) {
    const ReplayMoment end = replay.at(replay.ticks());
    const std::string date = date_in_words(replay.info().started);
    const std::int32_t seconds = start / ticks_per_second;
    return fmt::format("{} {}-{} {}, {} at {}m{:02}s", end.sheet.kits.title(Team::Home),
                       end.world.match.score.home, end.world.match.score.away,
                       end.sheet.kits.title(Team::Away), date.substr(0, date.find(' ')), seconds / 60,
                       seconds % 60);
}

// `way` is -1 for a sign that points back.
void draw_sign(Ui& ui, Vec2 at, Sign sign, double way) {
    const auto arrow = [&](double x, double size) {
        const Vec2 tip = at + Vec2{way * (x + size * 1.6), 0};
        ui.pen().polygon({at + Vec2{way * x, -way * size}, tip, at + Vec2{way * x, way * size}}, theme::text);
    };
    const auto bar = [&](double x, double width, double height) {
        ui.fill({at.x + way * x - width / 2, at.y - height / 2, width, height}, theme::text);
    };
    switch (sign) {
        case Sign::Play: return arrow(-5, 8);
        case Sign::Pause: bar(-4, 4, 15); return bar(4, 4, 15);
        case Sign::Step: bar(-5, 2, 12); return arrow(-2, 6);
        case Sign::Goal: arrow(-10, 6); return ui.pen().disc(at + Vec2{way * 6, 0}, 4.5, theme::focus);
        case Sign::More: bar(0, 2, 12); [[fallthrough]];
        case Sign::Less: return bar(0, 12, 2);
    }
}

// These are for the mouse and fingers alone: the keys that would move a focus are the viewer's own.
bool clicked(Frame& frame, const Box& box, bool lit = false) {
    const bool under = box.contains(pointer_of(frame));
    frame.ui.fill(box, lit ? theme::accent : under ? theme::control_lit : theme::control, 6);
    return frame.ui.pointer_presses(box);
}

bool shows_hints(const Frame& frame) {
    return !frame.settings.streamer || frame.devices.last_used().is_touch();
}

// A row of buttons with the timeline, and one of hints. A narrow screen has a row more for the timeline.
Box controls_bar(const Frame& frame) {
    const Ui& ui = frame.ui;
    const double row = ui.hittable(34) + 6;
    const double hints = shows_hints(frame) ? ui.hittable(hints_height - 6) + 6 : 0;
    return ui.screen()
        .inset(ui.compact() ? 4 : 16, ui.compact() ? 4 : 12)
        .cut_bottom(14 + (ui.narrow() ? 3 * row : row + hints));
}

}  // namespace

void ReplayScreen::run(Frame& frame, bool on_top) {
    Events events = playhead_.advance(on_top && !scrubbing_ ? frame.seconds : 0);
    const ReplayMoment& moment = playhead_.moment();
    Scene scene{.world = moment.world,
                .rules = playhead_.replay().info().rules,
                .events = std::move(events),
                .names = moment.names,
                .kits = moment.sheet.kits,
                .cut = playhead_.take_cut()};
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const auto line = std::ranges::find(moment.sheet.skaters, moment.names[slot], &SkaterLine::name);
        if (line != moment.sheet.skaters.end()) scene.numbers[slot] = line->number;
    }
    // At eight times the pace the sounds are only a rattle.
    const bool heard = playhead_.playing() && playhead_.speed() <= 2;
    // In fast forward the camera must hurry too.
    const double seconds = std::max(frame.seconds, playhead_.played_seconds());
    ViewOptions options{.reduced_motion = frame.settings.reduced_motion,
                        .backdrop = !on_top,
                        .minimap = !controls_ || frame.ui.upright(),
                        .speed = seconds > 0 ? playhead_.played_seconds() / seconds : 0};
    suit_view(options, frame.ui, /*thumbs=*/false);
    footroom_ = frame.ui.screen().bottom() - controls_bar(frame).y + 16;
    overlay_.present(frame, scene, options, moment.sheet, scene.rules, /*spectator=*/true,
                     controls_ && !video_ ? footroom_ - 40 : 0);
    view_.update(scene, options, frame.window_size, seconds);
    Volumes volumes = frame.settings.volumes;
    if (!heard) volumes.crowd = volumes.effects = 0;
    view_.play(frame.audio, volumes);

    const std::string problem = playhead_.replay().problem();
    if (!problem.empty() && !std::exchange(problem_shown_, true)) frame.ui.notify(problem);
}

void ReplayScreen::listen(Frame& frame) {
    const Devices& devices = frame.devices;
    if (pressed(frame, Key::Space, PadButton::A)) playhead_.play_or_pause();
    if (pressed(frame, Key::Left, PadButton::Left)) playhead_.seek(playhead_.tick() - skip_ticks);
    if (pressed(frame, Key::Right, PadButton::Right)) playhead_.seek(playhead_.tick() + skip_ticks);
    if (pressed(frame, Key::Down, PadButton::Down)) playhead_.change_speed(-1);
    if (pressed(frame, Key::Up, PadButton::Up)) playhead_.change_speed(1);
    if (pressed(frame, Key::Comma, PadButton::LeftTrigger)) playhead_.step(-1);
    if (pressed(frame, Key::Period, PadButton::RightTrigger)) playhead_.step(1);
    if (pressed(frame, Key::N, PadButton::Y)) jump_to_goal(frame, 1);
    if (devices.pressed(Key::B)) jump_to_goal(frame, -1);
    if (devices.pressed(Key::Home)) playhead_.seek(0);
    if (devices.pressed(Key::End)) playhead_.seek(playhead_.replay().ticks());
    if (pressed(frame, Key::K, PadButton::Start)) mark_clip(frame);
    if (devices.pressed(Action::Hints) && !devices.last_used().is_touch()) controls_ = !controls_;
    if (frame.ui.back_pressed() && !std::exchange(clip_start_, std::nullopt)) frame.screens.close(*this);
}

void ReplayScreen::jump_to_goal(Frame& frame, int way) {
    if (!playhead_.jump_to_goal(way))
        frame.ui.notify(way > 0 ? "There is no later goal." : "There is no earlier goal.");
}

// The first time marks one end of the clip, and the second saves it.
void ReplayScreen::mark_clip(Frame& frame) {
    const auto here = static_cast<std::int32_t>(playhead_.tick());
    if (!clip_start_) {
        clip_start_ = here;
        return;
    }
    const std::int32_t from = std::min(*clip_start_, here);
    const std::int32_t to = std::max(*clip_start_, here);
    if (from == to) return frame.ui.notify("Play or seek to the other end of the clip first.");
    const std::filesystem::path folder = frame.storage.replay_folder();
    try {
        if (frame.services.record_video) {
            video_ = frame.services.record_video(video_name(playhead_.replay(), from));
            video_start_ = from;
            video_end_ = to;
            clip_start_.reset();
            playhead_.seek(from);
            return playhead_.play_at_full_speed();
        }
        if (folder.empty()) return frame.ui.notify("There is no folder to save a clip in.");
        playhead_.replay().save_clip(folder, from, to);
        clip_start_.reset();
        frame.ui.notify(
            fmt::format("Saved a clip of {:.1f} seconds to your replays.", to_seconds(to - from)));
    } catch (const std::runtime_error& error) {
        frame.ui.notify(error.what());
    }
}

// Anything drawn now would be in the film. Whatever ends it, the user gets what has been filmed.
void ReplayScreen::show_filming(Frame& frame) {
    const double share = (playhead_.tick() - video_start_) / (video_end_ - video_start_);
    if (!video_->goes_on(share) || share >= 1 || !playhead_.playing() || frame.ui.back_pressed())
        video_.reset();
}

void ReplayScreen::show(Frame& frame) {
    if (video_) return show_filming(frame);
    Ui& ui = frame.ui;
    const double row_height = ui.hittable(34);
    const Box bar = controls_bar(frame);
    listen(frame);
    overlay_.listen_for_figures(frame);
    overlay_.listen(frame, view_, !controls_ || !bar.contains(pointer_of(frame)));
    scrubbing_ = scrubbing_ && controls_;
    if (!controls_) return;

    ui.fill(bar, faded(theme::ink, 0.97), theme::control_radius + 2);
    Box inside = bar.inset(ui.narrow() ? 6 : 12, 10);
    const Box timeline = ui.narrow() ? inside.cut_top(row_height, 6) : Box{};
    Box row = inside.cut_top(row_height, 6);
    show_buttons(frame, row, ui.narrow() ? inside : row);
    show_timeline(frame, ui.narrow() ? timeline : row);
    if (shows_hints(frame)) show_hints(frame, inside);
}

void ReplayScreen::show_buttons(Frame& frame, Box& row, Box& speed_row) {
    Ui& ui = frame.ui;
    const auto button = [&](const Box& box, Sign sign, double way = 1) {
        const bool hit = clicked(frame, box, sign == Sign::Play || sign == Sign::Pause);
        draw_sign(ui, box.centre(), sign, way);
        return hit;
    };
    if (button(row.cut_left(ui.hittable(36), 4), Sign::Goal, -1)) jump_to_goal(frame, -1);
    if (button(row.cut_left(ui.hittable(32), 4), Sign::Step, -1)) playhead_.step(-1);
    if (button(row.cut_left(46, 4), playhead_.playing() ? Sign::Pause : Sign::Play))
        playhead_.play_or_pause();
    if (button(row.cut_left(ui.hittable(32), 4), Sign::Step)) playhead_.step(1);
    if (button(row.cut_left(ui.hittable(36), 12), Sign::Goal)) jump_to_goal(frame, 1);

    const Box clip = row.cut_right(std::min(row.width, 96.0), 12);
    if (clicked(frame, clip, clip_start_.has_value())) mark_clip(frame);
    const char* save = frame.services.record_video ? "Save video" : "Save clip";
    ui.text(clip, clip_start_ ? save : "Start clip", {Face::Small, theme::text, Align::Centre});
    if (button(speed_row.cut_right(ui.hittable(28)), Sign::More)) playhead_.change_speed(1);
    ui.text(speed_row.cut_right(ui.narrow() ? 48 : 60), fmt::format("{}×", playhead_.speed()),
            {Face::Strong, playhead_.speed() == 1 ? theme::text : theme::focus, Align::Centre});
    if (button(speed_row.cut_right(ui.hittable(28), 12), Sign::Less)) playhead_.change_speed(-1);
}

void ReplayScreen::show_timeline(Frame& frame, const Box& box) {
    Ui& ui = frame.ui;
    const Replay& replay = playhead_.replay();
    const double ticks = std::max(replay.ticks(), 1);
    const auto time_at = [](double tick) {
        return minutes_and_seconds(static_cast<std::int32_t>(tick / ticks_per_second));
    };
    Box room = box;
    const double time_width = ui.text_width(time_at(ticks), Face::Small) + 10;
    ui.text(room.cut_left(time_width, 12), time_at(playhead_.tick()),
            {Face::Small, theme::text, Align::Right});
    ui.text(room.cut_right(time_width, 12), time_at(ticks), {Face::Small, theme::faint_text});

    const Box track = room.centred(room.width, 6);
    const auto x_of = [&](double tick) { return track.x + track.width * tick / ticks; };
    const Vec2 pointer = pointer_of(frame);
    const double pointed = std::round(std::clamp((pointer.x - track.x) / track.width, 0.0, 1.0) * ticks);
    const bool under = room.inset(-8, 0).contains(pointer);
    scrubbing_ = scrubbing_ || (under && frame.devices.pointer_pressed());
    if (scrubbing_) playhead_.seek(pointed);
    scrubbing_ = scrubbing_ && frame.devices.pointer_held();

    const double now = x_of(playhead_.tick());
    if (clip_start_) {
        const double mark = x_of(*clip_start_);
        const Box span{std::min(mark, now) - 1, room.y + 4, std::abs(mark - now) + 2, room.height - 8};
        ui.fill(span, faded(theme::focus, 0.3), 3);
        ui.outline(span, theme::focus, 3);
    }
    ui.fill(track, theme::edge, 3);
    ui.fill({track.x, track.y, now - track.x, track.height}, theme::soft_text, 3);
    // Home's goals stand above the line and away's below it, each in its team's shape.
    for (const GoalMark& goal : replay.goals()) {
        const bool home = goal.team == Team::Home;
        const Vec2 foot{x_of(goal.tick), track.centre().y};
        const Vec2 head = foot + Vec2{0, home ? -13.0 : 13.0};
        const Color color = team_tint(playhead_.moment().sheet.kits, goal.team);
        ui.pen().line(foot, head, 2, color);
        if (home) {
            ui.pen().disc(head, 5, color);
        } else {
            ui.pen().polygon(
                std::array{head + Vec2{0, -6}, head + Vec2{6, 0}, head + Vec2{0, 6}, head + Vec2{-6, 0}},
                color);
        }
    }
    ui.pen().disc({now, track.centre().y}, 7, theme::text);
    if (!under || scrubbing_ || frame.devices.last_used().is_touch()) return;
    const Box tip{x_of(pointed) - time_width / 2 - 4, room.y - 40, time_width + 8, 24};
    ui.fill(tip, theme::control, 6);
    ui.text(tip, time_at(pointed), {Face::Small, theme::text, Align::Centre});
}

void ReplayScreen::show_hints(Frame& frame, const Box& row) const {
    Ui& ui = frame.ui;
    const bool pad = frame.devices.last_used().is_pad();
    const char* pause = playhead_.playing() ? "Pause" : "Play";
    const char* clip = clip_start_ ? "Save" : "Clip";
    std::vector<Hint> hints =
        pad ? std::vector<Hint>{{{"A"}, pause},         {{"Left", "Right"}, "5 s"}, {{"Up", "Down"}, "Speed"},
                                {{"LT", "RT"}, "Step"}, {{"Y"}, "Next goal"},       {{"Start"}, clip}}
            : std::vector<Hint>{{{"Space"}, pause},   {{"Left", "Right"}, "5 s"}, {{"Up", "Down"}, "Speed"},
                                {{",", "."}, "Step"}, {{"B", "N"}, "Goal"},       {{"K"}, clip}};
    const auto bound = [&](Action action, const char* text) {
        return hint_for(frame.settings.controls, frame.devices.last_used().scheme, action, text);
    };
    const bool touch = frame.devices.last_used().is_touch();
    if (touch) {
        hints = overlay_.hints(frame);
    } else {
        hints.push_back(bound(Action::Hints, "Hide this"));
    }
    hints.push_back(bound(Action::Back, clip_start_ ? "Drop clip" : "Back"));
    if (touch) return draw_touch_row(ui, row.centred(std::min(row.width, 360.0), row.height), hints);
    // A narrow window does without those that have a button too.
    while (hints.size() > 1 && hints_width(ui, hints) > row.width)
        hints.erase(hints.end() - (hints.size() > 2 ? 3 : 2));
    draw_hints(ui, row.centred(hints_width(ui, hints), row.height), hints);
    if (overlay_.shows_box_score()) return;

    // The cameras' keys stand beneath the figures, where the play is not.
    constexpr double line_height = 28;
    const std::vector<Hint> cameras = overlay_.hints(frame);
    Box corner = ui.screen().inset(16, 0);
    corner.cut_bottom(footroom_ - 8);
    const Box card = corner.cut_left(live_figures_size.x)
                         .cut_bottom(line_height * static_cast<double>(cameras.size() + 1) + 10);
    ui.fill(card, theme::prompt, theme::control_radius);
    Box lines = card.inset(12, 4);
    ui.text(lines.cut_top(line_height), overlay_.cameras().caption(), {Face::Small, theme::focus});
    for (const Hint& hint : cameras) draw_hints(ui, lines.cut_top(line_height), {&hint, 1});
}

bool ReplayScreen::draw(Canvas& canvas) {
    view_.draw(canvas);
    overlay_.draw(canvas, 16, controls_ ? footroom_ : 16);
    return true;
}

}  // namespace bankshot
