#include "client/view/hud/banner.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "client/view/hud/scoreboard.hpp"
#include "client/view/paint/easing.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/play/effects.hpp"
#include "client/view/scene/teams.hpp"
#include "common/game/referee.hpp"
#include "common/replay/box_score.hpp"

namespace bankshot {
namespace {

std::string score_in_words(const Scene& scene) {
    const PerTeam<std::int32_t>& score = scene.world.match.score;
    return fmt::format("{} {} – {} {}", scene.kits.title(Team::Home), score.home, score.away,
                       scene.kits.title(Team::Away));
}

Banner goal_banner(const Scene& scene) {
    const Goal& goal = scene.world.match.last_goal;
    Banner banner{.title = "GOAL!", .color = team_color(scene.kits, goal.team), .large = true};
    banner.lead = goal.scorer ? skater_name(scene, *goal.scorer) : score_in_words(scene);
    if (goal.shot_speed > 0) banner.detail = speed_in_words(goal.shot_speed);
    for (const auto& [so, word] :
         {std::pair{goal.tipped, "Tipped in"}, {goal.screened && !goal.tipped, "Through a screen"}}) {
        if (so) banner.detail = word + (banner.detail.empty() ? "" : "  ·  " + banner.detail);
    }
    std::string_view joint = banner.detail.empty() ? "Assisted by " : "  ·  assisted by ";
    for (const auto& assist : goal.assists) {
        if (assist) banner.detail.append(std::exchange(joint, " and ")).append(skater_name(scene, *assist));
    }
    return banner;
}

Banner faceoff_banner(const Scene& scene, bool upright) {
    const World& world = scene.world;
    if (world.match.in_shootout()) {
        const Shootout& shootout = world.match.shootout;
        const int round = shootout_round(world.match);
        const int rounds = shootout_rounds(scene.rules);
        return {.title = "SHOOTOUT",
                .lead = skater_name(scene, shootout.shooter) + " shoots",
                .detail = round > rounds ? fmt::format("Round {}", round)
                                         : fmt::format("Round {} of {}", round, rounds),
                .color = team_color(scene.kits, team_of(shootout.shooter))};
    }
    if (world.match.clock_ticks > 0) return {.title = "FACEOFF"};
    Banner banner{.title = fmt::format("PERIOD {}", world.match.period)};
    if (in_sudden_death(world, scene.rules)) banner = {.title = "SUDDEN DEATH", .lead = "The next goal wins"};
    const auto& own = scene.own_slots;
    if (!own.empty() &&
        std::ranges::all_of(own, [&](Slot slot) { return team_of(slot) == team_of(own[0]); })) {
        banner.color = team_color(scene.kits, team_of(own[0]));
        (banner.lead.empty() ? banner.lead : banner.detail) = upright ? "You shoot up the screen"
                                                              : world.attacking_end(team_of(own[0])) > 0
                                                                  ? "You shoot to the right  →"
                                                                  : "←  You shoot to the left";
    }
    return banner;
}

}  // namespace

std::optional<Banner> banner_for(const Scene& scene, bool upright) {
    const MatchState& match = scene.world.match;
    if (match.paused) return Banner{.title = "PAUSED"};
    switch (match.phase) {
        case Phase::Live: break;
        case Phase::WarmUp:
            if (match.phase_ticks == 0) return Banner{.title = "WARM-UP"};
            return Banner{.title = "WARM-UP",
                          .lead = fmt::format("The match starts in {}",
                                              (match.phase_ticks - 1) / ticks_per_second + 1)};
        case Phase::Faceoff: return faceoff_banner(scene, upright);
        case Phase::Celebration: return goal_banner(scene);
        case Phase::Intermission:
            return Banner{.title = fmt::format("END OF PERIOD {}", match.period),
                          .lead = score_in_words(scene),
                          .detail = shootout_is_next(scene.world, scene.rules)  ? "A shootout is next"
                                    : match.period >= scene.rules.match.periods ? "Sudden death is next"
                                                                                : "The teams change ends"};
        case Phase::Final: {
            const auto winner = leader(scene.world);
            return Banner{.title = !winner ? "DRAW"
                                   : scene.kits[*winner].name.empty()
                                       ? team_headline(scene.kits, *winner) + " WINS"
                                       : scene.kits[*winner].name,
                          .lead = score_in_words(scene),
                          .detail = scene.world.match.stage == Stage::TieBreak  ? "After a shootout"
                                    : in_sudden_death(scene.world, scene.rules) ? "After sudden death"
                                                                                : "Final score",
                          .color = winner ? std::optional{team_color(scene.kits, *winner)} : std::nullopt,
                          .large = true};
        }
    }
    return std::nullopt;
}

Area draw_banner(const Pen& pen, const Area& area, const Banner& banner, double arrived) {
    Type title{
        .size = banner.large ? 64.0 : 28.0, .color = faded(palette::white, arrived), .font = Font::Headline};
    title.size *= std::min(1.0, (area.width - 130) / std::max(pen.text_width(banner.title, title), 1.0));
    const double text_room = area.width - 60;
    const Type lead = shrunk_to_fit(pen, banner.lead,
                                    {.size = banner.large ? 22.0 : 17.0, .color = title.color}, text_room);
    const Type detail{.size = 15, .color = faded(palette::gold, arrived), .font = Font::Medium};
    // A goal's assists get a line of their own where they need one.
    constexpr std::string_view joint = "  ·  ";
    std::vector<std::string> details;
    if (!banner.detail.empty()) details = {banner.detail};
    if (const std::size_t last = banner.detail.rfind(joint);
        last != std::string::npos && pen.text_width(banner.detail, detail) > text_room)
        details = {banner.detail.substr(0, last), banner.detail.substr(last + joint.size())};
    const double slide = 70 * (1 - ease_out(arrived));
    const double middle = area.centre().x;

    const double head_width =
        std::min(pen.text_width(banner.title, title) + (banner.large ? 150 : 70), area.width - 60);
    const Area head{middle - head_width / 2 - slide, area.y, head_width, banner.large ? 82.0 : 44.0};
    const Color color = banner.color.value_or(rgb(0x182743));
    const double bar = head.height * 0.18 + 7;
    draw_plate(pen, {head.x - 13, head.y, bar, head.height}, faded(palette::gold, arrived));
    draw_plate(pen, {head.right() + 13 - bar, head.y, bar, head.height}, faded(palette::gold, arrived));
    draw_plate(pen, head, faded(color, arrived));
    if (banner.large)
        pen.text(head.centre() + Vec2{0, 3}, banner.title,
                 {title.size, faded(palette::ink, 0.35 * arrived), title.anchor, title.font});
    pen.text(head.centre() - Vec2{2, 0}, banner.title, title);
    if (banner.lead.empty()) return head.grown(13);

    double widest = pen.text_width(banner.lead, lead);
    for (const std::string& line : details) widest = std::max(widest, pen.text_width(line, detail));
    const double foot_width = std::max(std::min(widest, text_room) + 52, head_width - 50);
    const double lead_height = lead.size + 16;
    const Area foot{middle - foot_width / 2 + slide - 4, head.bottom() + 3, foot_width,
                    lead_height + 23 * static_cast<double>(details.size())};
    draw_plate(pen, foot, faded(palette::panel, 0.95 * arrived));
    write_within(pen, {foot.centre().x, foot.y + lead_height / 2}, banner.lead, lead, text_room);
    double y = foot.y + lead_height + 7;
    for (const std::string& line : details)
        write_within(pen, {foot.centre().x, std::exchange(y, y + 21)}, line, detail, text_room);
    const double width = std::max(head_width + 26, foot_width + 8);
    return {middle - width / 2, area.y, width, foot.bottom() - area.y};
}

}  // namespace bankshot
