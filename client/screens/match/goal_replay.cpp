#include "client/screens/match/goal_replay.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/view/hud/scoreboard.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/play/effects.hpp"
#include "client/view/scene/teams.hpp"
#include "common/game/bot_names.hpp"
#include "common/game/referee.hpp"

namespace bankshot {
namespace {

// The banner of the goal or the result is seen first.
constexpr double goal_banner_seconds = 0.9;
constexpr double result_banner_seconds = 1.8;
constexpr double shortest_seconds = 1.5;
constexpr double longest_highlight_seconds = 3;
constexpr double all_highlights_seconds = 24;
constexpr double slowing = 0.55;  // the pace falls from 1 + this to 1 - this, times its mean

Framing framing_of(const std::vector<Vec2>& path) {
    const auto [left, right] = std::ranges::minmax(path, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(path, {}, &Vec2::y);
    return {{(left.x + right.x) / 2, (top.y + bottom.y) / 2},
            {std::max(right.x - left.x + 8, 21.0), std::max(bottom.y - top.y + 8, 12.0)}};
}

}  // namespace

void GoalReplay::remember(const World& world, const Events& events) {
    const std::size_t newest = highlights_.kept().empty() ? 0 : highlights_.kept().back().number;
    highlights_.remember(world, events);
    const MatchState& match = world.match;
    if (std::exchange(phase_, match.phase) != match.phase && match.phase != Phase::WarmUp) {
        programme_ = match.phase == Phase::Celebration ? Programme::Goal
                     : match.phase == Phase::Final     ? Programme::Highlights
                                                       : Programme::Nothing;
        waited_seconds_ = 0;
        next_ = 0;
        cut_short_ = cut_short_ || playing();
        clip_.reset();
        older_ = newest;
    }
    const bool stopped = match.phase == Phase::WarmUp && programme_ == Programme::Goal;
    if (match.paused || stopped || is_about_to_start(match)) skip();
}

void GoalReplay::present(Scene& scene, ViewOptions& options, double seconds, bool wanted) {
    const std::vector<Highlight>& kept = highlights_.kept();
    std::erase_if(casts_, [&](const auto& cast) {
        return std::ranges::count(kept, cast.first, &Highlight::number) == 0;
    });
    for (const Highlight& highlight : kept) casts_.try_emplace(highlight.number, scene);

    // The picture of the stands is a little behind their snapshots, and the box score waits by the picture.
    const Phase seen = scene.world.match.phase;
    if (programme_ == Programme::Goal || seen == Phase::Final || seen == Phase::WarmUp)
        waited_seconds_ += seconds;
    const bool due =
        waited_seconds_ >= (programme_ == Programme::Goal ? goal_banner_seconds : result_banner_seconds);
    if (due && !wanted) skip();
    const bool over = programme_ == Programme::Highlights && progress_ >= 1;
    if (std::exchange(cut_short_, false) || (clip_ && (over || programme_ == Programme::Nothing))) {
        clip_.reset();
        scene.cut = true;
    }
    if (!clip_ && due && programme_ != Programme::Nothing) {
        start_next(scene.world.match);
        scene.cut = scene.cut || playing();
    }
    if (clip_) show_clip(scene, options, seconds);
}

void GoalReplay::start_next(const MatchState& match) {
    const std::vector<Highlight>& kept = highlights_.kept();
    const double left = to_seconds(match.phase_ticks);
    if (programme_ == Programme::Highlights && next_ < kept.size()) {
        const double seconds =
            std::min(all_highlights_seconds / static_cast<double>(kept.size()), longest_highlight_seconds);
        start(next_++, seconds, 0.7 * seconds);
        title_ = fmt::format("HIGHLIGHTS {}/{}", next_, kept.size());
    } else if (programme_ == Programme::Goal && !kept.empty() && kept.back().number > older_ &&
               kept.back().event.kind == EventKind::Goal && left >= shortest_seconds) {
        start(kept.size() - 1, left, 1.4);
        title_ = "REPLAY";
    } else {
        skip();
    }
}

void GoalReplay::start(std::size_t index, double seconds, double lead_seconds) {
    const Highlight& highlight = highlights_.kept()[index];
    const auto& [reel, event, number] = highlight;
    const Scene& cast = casts_.at(number);
    const bool goal = event.kind == EventKind::Goal;
    const double from = std::max(reel.first_tick(), event.tick - lead_seconds * ticks_per_second);
    const double to = event.tick + Highlights::tail_ticks * (goal ? 0.5 : 1.0);
    const double path_from = std::min(from, highlight.start_of_play());
    clip_ =
        Clip{highlight, cast, seconds, path_from, from, to, from, framing_of(reel.puck_path(path_from, to))};
    progress_ = 0;

    const Goal& credit = reel.worlds.back().match.last_goal;
    const double speed = goal ? credit.shot_speed : event.speed;
    color_ = team_color(cast.kits, event.team);
    kind_ = goal ? "GOAL" : "SAVE";
    scorer_ = !goal           ? goalie_name(event.team)
              : credit.scorer ? skater_name(cast, *credit.scorer)
                              : "Own goal";
    detail_ = speed > 0 ? speed_in_words(speed) : "";
    std::string_view joint = detail_.empty() ? "From " : "  ·  from ";
    for (const auto& other : goal ? credit.assists : decltype(credit.assists){event.other}) {
        if (other) detail_.append(std::exchange(joint, " and ")).append(skater_name(cast, *other));
    }
}

void GoalReplay::show_clip(Scene& scene, ViewOptions& options, double seconds) {
    Clip& clip = *clip_;
    const Reel& reel = clip.highlight.reel;
    progress_ = std::min(progress_ + seconds / clip.seconds, 1.0);
    const double tick = clip.from + (clip.to - clip.from) * progress_ * (1 + slowing * (1 - progress_));
    const Scene& cast = clip.cast;
    Scene shown{.world = reel.at(tick),
                .rules = cast.rules,
                .names = cast.names,
                .numbers = cast.numbers,
                .kits = cast.kits,
                .puck_path = reel.puck_path(clip.path_from, tick),
                .cut = scene.cut};
    // The referee is heard live, and the play as it was.
    for (const Event& event : scene.events) {
        if (is_referees_call(event.kind) && scene.world.match.phase != Phase::WarmUp)
            shown.events.push_back(event);
    }
    for (const Event& event : reel.events_between(std::exchange(clip.shown, tick), tick)) {
        if (!is_referees_call(event.kind)) shown.events.push_back(event);
    }
    scene = std::move(shown);
    options.scoreboard = options.minimap = options.whole_rink = options.backdrop = false;
    options.framing = clip.framing;
    options.covered = {};
    options.speed = (clip.to - clip.from) * tick_seconds / clip.seconds * (1 + slowing * (1 - 2 * progress_));
}

void GoalReplay::draw(const Pen& pen, const Area& screen) const {
    if (!playing()) return;
    // The black bars of a film say at a glance that this is not live.
    constexpr double bar = 64;
    const double top = screen.bottom() - bar;
    pen.box({-2, -2, screen.width + 4, bar + 2}, palette::ink);
    pen.box({-2, top, screen.width + 4, bar + 2}, palette::ink);
    pen.box({-2, top - 1, screen.width * progress_ + 2, 3}, palette::gold);

    const bool narrow = screen.width < 800;
    const double middle = narrow ? 114 : screen.centre().x;
    draw_plate(pen, {middle - 90, 12, 180, 40}, palette::gold);
    write_within(pen, {middle - 1, 32}, title_, {.size = 24, .color = palette::ink, .font = Font::Headline},
                 156);

    const double y = top + bar / 2 + 1;
    if (narrow) {
        const Type heading{.size = 20};
        const Type small{13, palette::gold, Anchor::Middle, Font::Medium};
        pen.box({0, top + 2, 8, bar}, color_);
        pen.text({screen.centre().x, y - 11}, pen.fitted(kind_ + ": " + scorer_, heading, screen.width - 32),
                 heading);
        return pen.text({screen.centre().x, y + 15}, pen.fitted(detail_, small, screen.width - 32), small);
    }
    draw_plate(pen, {24, y - 19, 112, 38}, color_);
    pen.text({79, y}, kind_, {.size = 22, .font = Font::Headline});
    const Type name{.size = 22, .anchor = Anchor::Left};
    const Type detail{15, palette::gold, Anchor::Left, Font::Medium};
    const std::string scorer = pen.fitted(scorer_, name, 340);
    const double after = 168 + pen.text_width(scorer, name);
    pen.text({150, y}, scorer, name);
    pen.text({after, y + 2}, pen.fitted(detail_, detail, screen.width - after - 180), detail);
}

}  // namespace bankshot
