#include "client/screens/match/goal_replay.hpp"

#include <algorithm>
#include <utility>

#include "client/view/hud/scoreboard.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/play/effects.hpp"
#include "client/view/scene/teams.hpp"

namespace bankshot {
namespace {

constexpr std::int32_t kept_ticks = to_ticks(6);
constexpr std::int32_t max_gap_ticks = to_ticks(0.5);
constexpr double banner_ticks = to_ticks(0.9);  // the goal is first seen live
constexpr double lead_ticks = to_ticks(1.4);
constexpr double tail_ticks = to_ticks(0.2);
constexpr double max_path_ticks = to_ticks(3);
constexpr double shortest_seconds = 1.5;
constexpr double slowing = 0.55;  // the pace falls from 1 + this to 1 - this, times its mean

const Event* last_goal_on(const Reel& reel) {
    const auto goal =
        std::ranges::find(reel.events.rbegin(), reel.events.rend(), EventKind::Goal, &Event::kind);
    return goal == reel.events.rend() ? nullptr : &*goal;
}

// The tick of the pass that set the goal up, or of the shot if there was none.
double start_of_play(const Reel& reel, const Event& goal) {
    double start = goal.tick;
    int releases = 0;
    for (std::size_t index = reel.events.size(); index-- > 0;) {
        const Event& event = reel.events[index];
        if ((event.kind != EventKind::Shot && event.kind != EventKind::Pass) || event.tick > goal.tick)
            continue;
        if (event.team != goal.team || goal.tick - event.tick > max_path_ticks || ++releases > 2) break;
        start = event.tick - 1.0;
    }
    return start;
}

Framing framing_of(const std::vector<Vec2>& path) {
    const auto [left, right] = std::ranges::minmax(path, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(path, {}, &Vec2::y);
    return {{(left.x + right.x) / 2, (top.y + bottom.y) / 2},
            {std::max(right.x - left.x + 8, 21.0), std::max(bottom.y - top.y + 8, 12.0)}};
}

}  // namespace

void GoalReplay::remember(const World& world, const Events& events) {
    const std::int32_t step = ticks_between(std::exchange(last_heard_, world.tick), world.tick);
    if (playing_ || world.match.paused) return;
    if (step <= 0 || step > max_gap_ticks || world.match.phase == Phase::Faceoff) reel_ = {};
    const Tick tick = reel_.worlds.empty() ? Tick{kept_ticks} : tick_after(reel_.worlds.back().tick, step);
    reel_.worlds.emplace_back(world).tick = tick;
    for (Event event : events) {
        event.tick = tick_after(tick, -std::clamp(ticks_between(event.tick, world.tick), 0, max_gap_ticks));
        reel_.events.push_back(event);
    }
    if (ticks_between(reel_.worlds.front().tick, tick) < kept_ticks + ticks_per_second) return;
    const auto old = [&](const auto& entry) { return ticks_between(entry.tick, tick) > kept_ticks; };
    std::erase_if(reel_.worlds, old);
    std::erase_if(reel_.events, old);
}

void GoalReplay::start(const Scene& live, const Event& goal) {
    playing_ = true;
    progress_ = 0;
    length_seconds_ = to_seconds(live.world.match.phase_ticks);
    shown_ = from_ = std::max(reel_.first_tick(), goal.tick - lead_ticks);
    to_ = goal.tick + tail_ticks;
    path_from_ = std::min(from_, start_of_play(reel_, goal));
    framing_ = framing_of(reel_.puck_path(path_from_, to_));

    const Goal& credit = live.world.match.last_goal;
    color_ = team_color(live.kits, credit.team);
    scorer_ = credit.scorer ? skater_name(live, *credit.scorer) : "Own goal";
    detail_ = credit.shot_speed > 0 ? speed_in_words(credit.shot_speed) : "";
    std::string_view joint = detail_.empty() ? "From " : "  ·  from ";
    for (const auto& assist : credit.assists) {
        if (assist) detail_.append(std::exchange(joint, " and ")).append(skater_name(live, *assist));
    }
}

void GoalReplay::present(Scene& scene, ViewOptions& options, double seconds, bool wanted) {
    const MatchState match = scene.world.match;
    const bool celebrating = match.phase == Phase::Celebration;
    skipped_ = skipped_ && celebrating;
    const bool welcome = celebrating && wanted && !skipped_ && !match.paused;
    if (playing_ && !welcome) {
        playing_ = false;
        reel_ = {};
        scene.cut = true;
    }
    if (!welcome) return;
    if (!playing_) {
        const Event* goal = last_goal_on(reel_);
        // Someone who has only just come in did not see it.
        if (goal == nullptr || goal->tick - reel_.first_tick() < tail_ticks ||
            reel_.last_tick() - goal->tick < banner_ticks ||
            to_seconds(match.phase_ticks) < shortest_seconds) {
            return;
        }
        start(scene, *goal);
        scene.cut = true;
    }

    progress_ = std::min(progress_ + seconds / length_seconds_, 1.0);
    const double tick = from_ + (to_ - from_) * progress_ * (1 + slowing * (1 - progress_));
    scene.world = reel_.at(tick);
    std::erase_if(scene.events, [](const Event& event) { return !is_referees_call(event.kind); });
    for (const Event& event : reel_.events_between(std::exchange(shown_, tick), tick)) {
        if (!is_referees_call(event.kind)) scene.events.push_back(event);
    }
    scene.puck_path = reel_.puck_path(path_from_, tick);
    scene.own_slots.clear();
    scene.followed.reset();
    scene.confirmed = nullptr;
    options.scoreboard = options.minimap = options.whole_rink = false;
    options.framing = framing_;
    options.covered = {};
    options.speed = (to_ - from_) * tick_seconds / length_seconds_ * (1 + slowing * (1 - 2 * progress_));
}

void GoalReplay::draw(const Pen& pen, const Area& screen) const {
    if (!playing_) return;
    // The black bars of a film say at a glance that this is not live.
    constexpr double bar = 64;
    const double top = screen.bottom() - bar;
    pen.box({-2, -2, screen.width + 4, bar + 2}, palette::ink);
    pen.box({-2, top, screen.width + 4, bar + 2}, palette::ink);
    pen.box({-2, top - 1, screen.width * progress_ + 2, 3}, palette::gold);

    const bool narrow = screen.width < 800;
    const double middle = narrow ? 114 : screen.centre().x;
    draw_plate(pen, {middle - 90, 12, 180, 40}, palette::gold);
    pen.text({middle - 1, 32}, "REPLAY", {.size = 24, .color = palette::ink, .font = Font::Headline});

    const double y = top + bar / 2 + 1;
    if (narrow) {
        const Type heading{.size = 20};
        const Type small{13, palette::gold, Anchor::Middle, Font::Medium};
        pen.box({0, top + 2, 8, bar}, color_);
        pen.text({screen.centre().x, y - 11}, pen.fitted("Goal: " + scorer_, heading, screen.width - 32),
                 heading);
        return pen.text({screen.centre().x, y + 15}, pen.fitted(detail_, small, screen.width - 32), small);
    }
    draw_plate(pen, {24, y - 19, 112, 38}, color_);
    pen.text({79, y}, "GOAL", {.size = 22, .font = Font::Headline});
    const Type name{.size = 22, .anchor = Anchor::Left};
    const Type detail{15, palette::gold, Anchor::Left, Font::Medium};
    const std::string scorer = pen.fitted(scorer_, name, 340);
    const double after = 168 + pen.text_width(scorer, name);
    pen.text({150, y}, scorer, name);
    pen.text({after, y + 2}, pen.fitted(detail_, detail, screen.width - after - 180), detail);
}

}  // namespace bankshot
