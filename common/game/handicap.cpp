#include "common/game/handicap.hpp"

#include <algorithm>
#include <array>

#include "common/game/scoresheet.hpp"

namespace bankshot {
namespace {

// The figures here are tuned against the scripted people of tests/support/people.hpp.
constexpr double levels_given = 0.42;  // share of the other side's level that counts against a shooter
constexpr double levels_to_softest = 16;
constexpr double levels_to_sharpest = 8;
constexpr double strength_per_level = 0.07;
constexpr double points_per_level = 110;  // between equals, two levels win five matches in six

// A level moves by these after a period of the usual length.
constexpr double levels_per_goal_behind = 1;
constexpr double levels_per_goal_wanting = 0.9;  // for each goal that the person is short of their share
constexpr double goals_to_share = 1.45;          // among the people of a side
// The sides' levels draw together by up to this, so that help falls a little short and the stronger side wins
// more.
constexpr double levels_drawn_together = 0.35;
constexpr double clear_gap = 2;  // levels between the sides, from which they draw together fully
constexpr double usual_period_seconds = 180;
constexpr double max_levels_at_once = 6;

// Standing off his angle is what lets a rough shot in. Slowness would mostly help those who can aim already.
constexpr GoalieSkill softest_goalie{
    .reaction_seconds = 0.38, .read_sigma = 0.35, .stance_sigma = 1.1, .anticipation = 0.15};
constexpr GoalieSkill sharpest_goalie{.reaction_seconds = 0.08,
                                      .read_sigma = 0.03,
                                      .anticipation = 1,
                                      .lean_metres = 0.02,
                                      .wrong_foot_seconds = 0.02};

// Bots cannot be quicker than `hard` and still be forecast, so at the ends of the ladder their goalie
// changes.
struct Rung {
    double strength;
    double goalie_levels;  // added to the handicap of whoever shoots at their net
};

constexpr std::array<Rung, max_bot_step> ladder{{{-0.6, 6},
                                                 {-0.4, 3},
                                                 {-0.2, 1},
                                                 {0, 0},
                                                 {0.3, 0},
                                                 {0.65, 0},
                                                 {1, 0},
                                                 {1.35, -1},
                                                 {1.7, -2},
                                                 {2, -3},
                                                 {2, -4},
                                                 {2, -5},
                                                 {2, -6.5},
                                                 {2, -8}}};
static_assert(ladder[first_bot_step - 1].strength == 0);

const Rung* rung_of(const World& world, Team team) {
    const std::int32_t step = world.bot_steps[team];
    return step > 0 && step <= max_bot_step ? &ladder[static_cast<std::size_t>(step - 1)] : nullptr;
}

// The mean of its people's levels. Someone for whom a bot is covering keeps theirs.
double side_level(const World& world, Team team) {
    int levels = 0;
    int people = 0;
    for (const Slot slot : slots_of(team)) {
        const int level = world.controls[slot].handicap;
        if (!world.skaters[slot].on_ice || (level == 0 && world.skaters[slot].input.holds(Button::Bot)))
            continue;
        levels += level;
        ++people;
    }
    return levels == 0 ? 0 : static_cast<double>(levels) / people;
}

}  // namespace

GoalieSkill goalie_skill(const World& world, const Rules& rules, Team team) {
    GoalieSkill skill = rules.goalie_skill[team];
    const auto shooter = world.possession.touches[0];
    if (!shooter || team_of(*shooter) == team) return skill;
    const Rung* rung = rung_of(world, team);
    const double help = world.controls[*shooter].handicap - levels_given * side_level(world, team) +
                        (rung != nullptr ? rung->goalie_levels : 0);
    if (help == 0) return skill;

    const GoalieSkill& limit = help > 0 ? softest_goalie : sharpest_goalie;
    const double share = std::min(1.0, help > 0 ? help / levels_to_softest : -help / levels_to_sharpest);
    for (const auto figure :
         {&GoalieSkill::reaction_seconds, &GoalieSkill::read_sigma, &GoalieSkill::stance_sigma,
          &GoalieSkill::anticipation, &GoalieSkill::lean_metres, &GoalieSkill::wrong_foot_seconds})
        skill.*figure += (limit.*figure - skill.*figure) * share;
    return skill;
}

double strength_of(BotLevel level) {
    return level == BotLevel::Easy ? 0 : level == BotLevel::Hard ? 2 : 1;
}

double bot_strength(const World& world, const Rules& rules, Team team) {
    if (const Rung* rung = rung_of(world, team)) return rung->strength;
    const double levels = side_level(world, team) - side_level(world, opponent(team));
    return std::clamp(strength_of(rules.match.bots[team]) + strength_per_level * levels,
                      ladder.front().strength, ladder.back().strength);
}

int next_handicap(const World& world, const Scoresheet& sheet, Slot slot, SlotSet people) {
    const int level = world.controls[slot].handicap;
    if (world.match.in_shootout()) return level;
    const Team team = team_of(slot);
    int behind = 0;
    int own_goals = 0;
    for (const ListedGoal& goal : sheet.goals) {
        if (goal.period != world.match.period) continue;
        behind += goal.team == team ? -1 : 1;
        const bool listed = goal.scorer && *goal.scorer < sheet.skaters.size();
        if (listed && sheet.skaters[*goal.scorer].slot == slot && !sheet.skaters[*goal.scorer].name.empty())
            ++own_goals;
    }
    const auto people_of = [&](Team side) {
        return static_cast<double>(
            std::ranges::count_if(slots_of(side), [&](Slot one) { return people[one]; }));
    };
    const double periods = to_seconds(world.match.clock_ticks) / usual_period_seconds;
    const double share = periods * goals_to_share / std::max(1.0, people_of(team));
    const double gap =
        people_of(opponent(team)) > 0 ? side_level(world, team) - side_level(world, opponent(team)) : 0;
    const double change = levels_per_goal_behind * behind + levels_per_goal_wanting * (share - own_goals) -
                          levels_drawn_together * std::clamp(gap / clear_gap, -1.0, 1.0) * periods;
    const double moved = nearest_whole(std::clamp(change, -max_levels_at_once, max_levels_at_once));
    return std::clamp(level + static_cast<int>(moved), 0, max_handicap);
}

int next_bot_step(int step, int peoples_goals, int bots_goals) {
    const int change = peoples_goals > bots_goals ? 1 : peoples_goals < bots_goals ? -1 : 0;
    return std::clamp(step + change, 1, max_bot_step);
}

double handicap_points(double level) {
    return points_per_level * level;
}

}  // namespace bankshot
