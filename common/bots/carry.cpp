#include <algorithm>

#include "common/bots/chances.hpp"
#include "common/bots/roles.hpp"
#include "common/bots/route.hpp"
#include "common/game/shooting.hpp"
#include "common/game/timers.hpp"
#include "common/physics/aim.hpp"
#include "common/physics/flight.hpp"

namespace bankshot {
namespace {

constexpr double settle_seconds = 1.3;    // before he looks for a pass
constexpr double patience_seconds = 3.5;  // then holding on loses its appeal
constexpr double restlessness = 0.03;     // goals a second by which it does
constexpr double rebound_worth = 0.077;   // goals, of a shot that the goalie must stop
constexpr double pass_appeal = 0.82;  // a pass must be clearly better than skating on, or nobody would carry
constexpr double bank_appeal = 0.89;
constexpr double reread_bonus = 1.1;   // the boards void the goalie's read
constexpr double person_bonus = 0.03;  // goals
constexpr double feeding_bonus = 0.1;
constexpr double call_bonus = 0.2;
constexpr double steadiness = 0.005;  // goals, for holding his course: a weaving puck is hard to predict
constexpr double tip_worth = 0.14;    // goals, of a shot that reaches a teammate in front
constexpr double bank_worth = 0.071;  // goals, of a bank shot that is not blocked
// He tries no pass that is less safe than this, whatever it might bring.
constexpr double min_safety = 0.5;
constexpr double min_saucer_safety = 0.8;
constexpr double shortest_saucer = 7;  // metres: a shorter one is so slow that the checker turns and takes it
// Seconds by which a bank pass's receiver must win the race for it. A teammate has the longer reach.
constexpr double min_lead_to_self = 0.05;
constexpr double min_lead_to_mate = -0.2;
constexpr double tap_seconds = 0.07;
constexpr double shooting_range = 19;

struct Option {
    Intent intent;
    double worth = -1;
};

void keep_better(Option& best, const Option& option) {
    if (option.worth > best.worth) best = option;
}

double misjudged(Outlook& outlook, double worth) {
    return worth * (1 + outlook.skill.judgement_sigma * outlook.dice.between(-1.7, 1.7));
}

double gamble(const Outlook& outlook, double chance, double worth, Vec2 lost_at) {
    return chance * worth - (1 - chance) * cost_of_turnover(outlook, lost_at);
}

Input controls_for(const Intent& intent) {
    Input input;
    input.set_aim(intent.aim);
    input.set(Button::Bank, intent.bank);
    input.set(Button::Lift, intent.lift);
    return input;
}

Option best_skate(const Outlook& outlook) {
    constexpr int headings = 16;
    constexpr double stride_seconds = 0.7;
    const Rules& rules = outlook.rules;
    const Skater& me = outlook.me;
    const double speed = rules.skating.top_speed;
    const Vec2 turn = direction(2 * pi / headings);
    Vec2 way = unit(way_round_nets(rules.rink, me.position, outlook.their_goal - Vec2{4 * outlook.end, 0}) -
                    me.position);
    Option best;
    for (int heading = 0; heading < headings; ++heading, way = turn * way.x + quarter_turn(turn) * way.y) {
        const Vec2 change = capped(way * speed - me.velocity, rules.skating.acceleration * stride_seconds);
        const Vec2 halfway = me.position + (me.velocity + change / 4) * (stride_seconds / 2);
        const Vec2 there = me.position + (me.velocity + change / 2) * stride_seconds;
        const Vec2 beyond = there + way * 2;
        const double freedom = std::min(freedom_at(outlook, halfway, stride_seconds / 2),
                                        freedom_at(outlook, there, stride_seconds));
        const double place = (worth_of_place(outlook, there) + worth_of_place(outlook, beyond)) / 2;
        double worth = gamble(outlook, 0.6 + 0.4 * freedom, place, there);
        worth -= 0.02 * ramp(gap_to_boards(rules.rink, beyond), 1, -2);
        if (way_round_nets(rules.rink, me.position, there) != there) worth -= 0.04;
        worth += steadiness * dot(way, me.input.steer());
        keep_better(best, {{.velocity = way * speed}, worth});
    }
    const double ahead = dot(unit(best.intent.velocity), unit(outlook.their_goal - me.position));
    best.intent.hurry = ahead > 0.7 && freedom_at(outlook, me.position, 0) < 1;
    return best;
}

Option best_shot_option(Outlook& outlook) {
    const StickTuning& stick = outlook.rules.stick;
    const Vec2 puck = outlook.world.puck.position;
    const double metres = distance(puck, outlook.their_goal);
    if (metres > shooting_range) return {};

    const bool has_time = metres > 9 && freedom_at(outlook, outlook.soon(outlook.slot, 0.5), 0.5) > 0.8;
    const ShotChance shot = best_shot(outlook, puck, stick.wrist_speed);
    const double squareness = ramp((outlook.rules.rink.goal_line() - outlook.depth(puck)) / metres, 0.2, 0.7);
    const double worth = shot.goal + shot.unblocked * squareness * rebound_worth * ramp(metres, 45, 5);
    return {{.stick = StickPlay::Shot,
             .aim = shot.target + Vec2{0, outlook.dice.normal(outlook.skill.aim_sigma)},
             .lift = shot.lift,
             .wind_up_ticks = to_ticks(has_time ? stick.slap_seconds * 0.7 : tap_seconds)},
            misjudged(outlook, worth)};
}

// A hard shot past a teammate who stands in the goalie's eyes, for him to tip.
Option shot_for_tip_option(Outlook& outlook) {
    const Vec2 puck = outlook.world.puck.position;
    const double metres = distance(puck, outlook.their_goal);
    if (metres < 8 || metres > 22) return {};
    for (const Slot mate : outlook.ours) {
        const Vec2 there = outlook.soon(mate, 0.5);
        const double aside = std::abs(cross(unit(outlook.their_goal - puck), there - puck));
        if (mate == outlook.slot || !has_stick(outlook.skater(mate)) ||
            !within(there, outlook.their_goal, 7.5) || aside > 4)
            continue;
        const double unblocked = chance_unblocked(outlook, puck, there, outlook.rules.stick.one_timer_speed);
        return {{.stick = StickPlay::Shot,
                 .aim = lerp(there, outlook.their_goal, 0.15),
                 .wind_up_ticks = to_ticks(0.3)},
                misjudged(outlook, unblocked * tip_worth)};
    }
    return {};
}

// A bank gets round a blocked lane. It is best at full power from inside their zone: for the far post from
// near the middle, and for the near post from the wing.
Option bank_shot_option(Outlook& outlook) {
    const double slap_seconds = outlook.rules.stick.slap_seconds;
    const Vec2 puck = outlook.world.puck.position;
    const double metres = distance(puck, outlook.their_goal);
    const double across = outlook.soon(outlook.slot, slap_seconds).y / outlook.rules.rink.across(1);
    if (metres < 11 || metres > 20 || std::abs(across) > 9.5 || std::abs(across) < 3) return {};
    const Intent shot{.stick = StickPlay::Shot,
                      .aim = outlook.their_goal -
                             Vec2{0, sign_of(across) * (std::abs(across) < 6 ? 1 : -1) * goal_half_mouth},
                      .bank = true,
                      .wind_up_ticks = to_ticks(slap_seconds)};
    const auto boards =
        plan_shot(outlook.world, outlook.rules, outlook.slot, controls_for(shot)).bank_contact;
    if (!boards) return {};
    const double speed = outlook.rules.stick.one_timer_speed;
    const double safety = pass_safety(outlook, {.from = puck, .to = *boards, .speed = speed}) *
                          pass_safety(outlook, {.from = *boards, .to = shot.aim, .speed = speed});
    return {shot, misjudged(outlook, safety * bank_worth)};
}

// The last resort: it keeps the game moving when he has got nowhere for too long.
Option dump_in_option(const Outlook& outlook) {
    return {{.stick = StickPlay::Shot, .aim = outlook.their_goal, .wind_up_ticks = to_ticks(tap_seconds)},
            -restlessness};
}

// The chance that a bank gets round everyone, and the seconds that it takes.
std::pair<double, double> judge_bank(const Outlook& outlook, const PuckPlan& plan, Vec2 boards) {
    constexpr double speed_kept = 0.72;
    const Vec2 from = plan.launch.position;
    const double speed = plan.launch.speed();
    const double in_seconds = distance(from, boards) / speed;
    const Lane out{
        .from = boards, .to = plan.target, .speed = speed * speed_kept, .starts_after = in_seconds};
    return {pass_safety(outlook, {.from = from, .to = boards, .speed = speed}) * pass_safety(outlook, out),
            in_seconds + distance(boards, plan.target) / out.speed};
}

// Off the boards on one side of a checker, while he goes by on the other.
Option bank_to_self_option(Outlook& outlook) {
    constexpr double near_boards = 4.5;     // from further out, the puck is away from him for too long
    constexpr double checker_beaten = 1.2;  // what the place is worth with one of them behind him
    const Rules& rules = outlook.rules;
    const double metres_ahead = rules.rink.across(11);
    const Vec2 puck = outlook.world.puck.position;
    // It is weighted for a sprint, so it is no use to a bot who never sprints.
    if (outlook.skill.sprint_reserve >= 1) return {};
    const bool checked = freedom_at(outlook, outlook.soon(outlook.slot, 0.5), 0.5) < 0.7;
    if (!checked || outlook.depth(outlook.me.velocity) < 5 || gap_to_boards(rules.rink, puck) > near_boards)
        return {};
    const Intent pass{.velocity = outlook.spot(rules.skating.sprint_speed, 0),
                      .hurry = true,
                      .stick = StickPlay::Pass,
                      .aim = puck + outlook.spot(metres_ahead, 0),
                      .bank = true};
    const PuckPlan plan = plan_pass(outlook.world, rules, outlook.slot, controls_for(pass));
    if (!plan.bank_contact || plan.receiver) return {};
    if (race_lead(outlook, plan.launch, outlook.slot) < min_lead_to_self) return {};
    const auto [safety, seconds] = judge_bank(outlook, plan, *plan.bank_contact);
    const double chance = safety * freedom_at(outlook, plan.target, seconds);
    const double worth = checker_beaten * worth_of_place(outlook, plan.target);
    return {pass, misjudged(outlook, gamble(outlook, chance, worth, plan.target))};
}

double worth_to_receiver(const Outlook& outlook, Slot mate, Vec2 target, double seconds, bool banked) {
    const double freedom = freedom_at(outlook, target, seconds);
    double worth = gamble(outlook, 0.45 + 0.55 * freedom, worth_of_place(outlook, target), target);
    if (within(target, outlook.their_goal, 12)) {
        const ShotChance shot =
            best_shot(outlook, target, outlook.rules.stick.one_timer_speed, seconds * 0.4);
        worth = std::max(worth, 0.8 * shot.goal) * (banked ? reread_bonus : 1);
    }
    if (outlook.people[mate] && is_playing(outlook, mate))
        worth += outlook.feeds ? feeding_bonus : person_bonus;
    if (outlook.skater(mate).call_ticks > 0) worth += call_bonus;
    return worth;
}

Option best_pass_to(Outlook& outlook, Slot mate) {
    const Rules& rules = outlook.rules;
    const Skater& receiver = outlook.skater(mate);
    const Vec2 puck = outlook.world.puck.position;
    const double speed = rules.stick.pass_speed;
    const Vec2 target = inside_boards(
        rules.rink, lead_point(puck, receiver.position, receiver.velocity, speed), skater_radius);
    const double metres = distance(puck, target);
    if ((metres < 3.5 && receiver.call_ticks == 0) || is_camper(receiver)) return {};

    Option best;
    const Vec2 midway = lerp(puck, target, 0.5);
    const double worth = worth_to_receiver(outlook, mate, target, metres / speed, false);
    const double accuracy = pass_appeal * ramp(metres, 90, 15);
    Intent pass{.stick = StickPlay::Pass, .aim = receiver.position};
    double safety = 0;
    const bool past_a_net = way_round_nets(rules.rink, puck, target) != target;
    if (!past_a_net) {
        safety = pass_safety(outlook, {.from = puck, .to = target, .speed = speed});
        if (safety >= min_safety)
            keep_better(best, {pass, gamble(outlook, safety * accuracy, worth, midway)});
    }
    if (rules.puck.aerial && !past_a_net && safety < 0.9 && metres > shortest_saucer) {
        Intent saucer = pass;
        saucer.lift = true;
        const PuckPlan plan = plan_pass(outlook.world, rules, outlook.slot, controls_for(saucer));
        const double over = pass_safety(
            outlook,
            {.from = puck, .to = plan.target, .speed = length(plan.launch.velocity), .saucer = true});
        if (over >= min_saucer_safety)
            keep_better(best, {saucer, gamble(outlook, over * accuracy * 0.95, worth, midway)});
    }
    for (const double side : {-1.0, 1.0}) {
        if ((safety > 0.9 && !within(target, outlook.their_goal, 12)) || (puck.y + target.y) * side < 0)
            continue;
        pass.bank = true;
        pass.aim = receiver.position + Vec2{0, side * 4};
        const PuckPlan plan = plan_pass(outlook.world, rules, outlook.slot, controls_for(pass));
        if (!plan.bank_contact || plan.receiver != mate) continue;
        const Vec2 boards = *plan.bank_contact;
        const auto [round, seconds] = judge_bank(outlook, plan, boards);
        if (round < min_safety || race_lead(outlook, plan.launch, mate) < min_lead_to_mate) continue;
        keep_better(best,
                    {pass, gamble(outlook, round * accuracy * bank_appeal,
                                  worth_to_receiver(outlook, mate, plan.target, seconds, true), boards)});
    }
    best.worth = misjudged(outlook, best.worth);
    return best;
}

// In on one side and across the crease, to shoot as soon as the goalie lags.
Intent break_away(Outlook& outlook) {
    const Vec2 me = outlook.me.position;
    const double metres = outlook.depth(outlook.their_goal - me);
    const Shootout& shootout = outlook.world.match.shootout;
    const double side = (shootout.attempts[outlook.team] + outlook.slot) % 2 == 0 ? 1 : -1;
    const bool cutting = metres < 9;
    const Vec2 next = cutting ? outlook.their_goal + outlook.spot(-3, -side * 8)
                              : outlook.their_goal + outlook.spot(-6, side * 6);
    // At a sprint the turn is too wide, and ends in the goalie's pads.
    Intent intent{.velocity = unit(next - me) * outlook.rules.skating.sprint_speed, .hurry = metres > 17};
    if (cutting && (me.y * side < 1 || metres < 3.5)) {
        intent.stick = StickPlay::Shot;
        intent.aim = outlook.their_goal + Vec2{0, -side * 0.7 + outlook.dice.normal(outlook.skill.aim_sigma)};
        intent.lift = outlook.rules.puck.aerial;
        intent.wind_up_ticks = to_ticks(tap_seconds);
    }
    return intent;
}

}  // namespace

Intent carry(Outlook& outlook, const Spell& spell) {
    if (outlook.world.match.in_shootout()) return break_away(outlook);
    const Option skate = best_skate(outlook);
    Option best = skate;
    best.worth -= restlessness * std::max(0.0, spell.quiet_seconds - patience_seconds);
    // With the puck clock about to run out, anything is better than holding on.
    if (outlook.world.possession.stall_ticks > stall_limit_ticks - to_ticks(2)) best.worth -= 0.1;
    if (spell.seconds > settle_seconds || spell.quiet_seconds > 3 * patience_seconds)
        keep_better(best, dump_in_option(outlook));
    if (!outlook.feeds) {
        keep_better(best, best_shot_option(outlook));
        keep_better(best, shot_for_tip_option(outlook));
        keep_better(best, bank_shot_option(outlook));
    }
    const bool pressed = freedom_at(outlook, outlook.me.position, 0.2) < 0.45;
    for (const Slot mate : outlook.ours) {
        const bool looks = spell.seconds > settle_seconds || pressed || outlook.skater(mate).call_ticks > 0;
        if (looks && mate != outlook.slot) keep_better(best, best_pass_to(outlook, mate));
    }
    keep_better(best, bank_to_self_option(outlook));
    if (best.intent.velocity == Vec2{}) best.intent.velocity = skate.intent.velocity;
    best.intent.velocity = keep_clear(outlook, best.intent.velocity);
    return best.intent;
}

}  // namespace bankshot
