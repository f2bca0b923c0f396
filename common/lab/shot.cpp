#include "common/lab/shot.hpp"

#include <algorithm>

#include "common/game/lineup.hpp"
#include "common/lab/observer.hpp"
#include "common/lab/practice.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {
namespace {

double spread_of(const ShotRequest& request, const StickTuning& stick) {
    if (!request.spread || request.bank) return 0;
    const double power = (request.speed - stick.wrist_speed) / (stick.slap_speed - stick.wrist_speed);
    return shot_spread(stick, std::clamp(power, 0.0, 1.0));
}

}  // namespace

ShotMoment Shot::moment_at(double seconds) const {
    const auto next = std::ranges::upper_bound(moments, seconds, {}, &ShotMoment::seconds);
    if (next == moments.begin()) return moments.front();
    if (next == moments.end()) return moments.back();
    ShotMoment moment = *(next - 1);
    const double share = (seconds - moment.seconds) / (next->seconds - moment.seconds);
    moment.seconds = seconds;
    moment.puck.position = lerp(moment.puck.position, next->puck.position, share);
    moment.puck.velocity = lerp(moment.puck.velocity, next->puck.velocity, share);
    moment.puck.height = std::lerp(moment.puck.height, next->puck.height, share);
    moment.goalie = lerp(moment.goalie, next->goalie, share);
    return moment;
}

void Tally::add(Outcome outcome) {
    ++counts[static_cast<std::size_t>(outcome)];
    ++shots;
}

Experiment::Experiment(const ShotRequest& request, std::uint32_t seed)
    : rules_{lane_rules(request)},
      plan_{aim_shot(request)},
      spread_{spread_of(request, rules_.stick)},
      seed_{seed} {}

Experiment::Release Experiment::release(int number) const {
    // Mixed, so that neighbouring seeds share no shots.
    const auto seed = static_cast<std::uint32_t>(Dice{seed_, static_cast<std::uint32_t>(number), 0}.bits());
    World world = practice_world(rules_, {.position = plan_.launch.position}, seed);
    add_shooter(world, rules_);
    PuckPlan plan = plan_;
    plan.launch = strayed(world, plan.launch, spread_);
    const Event event = release_puck(world, rules_, lab_shooter, plan);
    // In a match the puck leaves after the goalies' turn, so its first tick is no part of their reaction.
    ++world.goalies.away.react_ticks;
    // He would pick a slow shot up again.
    take_off(world, lab_shooter);
    return {world, event};
}

Shot Experiment::fire(int number) const {
    const auto [released, event] = release(number);
    Shot shot = observe_shot(released, rules_, Detail::Moments);
    shot.events.insert(shot.events.begin(), event);
    if (rules_.has_goalie(Team::Away)) {
        Rules empty_net = rules_;
        empty_net.match.goalies.away = GoalieLevel::None;
        shot.arrival = observe_shot(released, empty_net, Detail::Figures).arrival;
    }
    return shot;
}

Outcome Experiment::outcome(int number) const {
    return observe_shot(release(number).world, rules_, Detail::Figures).outcome;
}

Tally Experiment::volley(int shots) const {
    Tally tally;
    while (tally.shots < shots) tally.add(outcome(tally.shots));
    return tally;
}

}  // namespace bankshot
