#include <algorithm>

#include "common/bots/chances.hpp"
#include "common/bots/roles.hpp"
#include "common/bots/route.hpp"
#include "common/game/shooting.hpp"
#include "common/physics/aim.hpp"
#include "common/physics/flight.hpp"

namespace bankshot {
namespace {

constexpr double settle_seconds = 0.45;  // before he looks for a pass
constexpr double patience_seconds = 4;   // then holding on loses its appeal
constexpr double rebound_worth = 0.085;  // goals, of a shot that the goalie must stop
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
        double worth = gamble(outlook, 0.45 + 0.55 * freedom, place, there);
        worth -= 0.02 * ramp(gap_to_boards(rules.rink, beyond), 1, -2);
        if (way_round_nets(rules.rink, me.position, there) != there) worth -= 0.04;
        worth += 0.002 * dot(way, me.input.steer());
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
    if (metres > shooting_range && outlook.rules.has_goalie(opponent(outlook.team))) return {};

    const bool has_time = metres > 9 && freedom_at(outlook, outlook.soon(outlook.slot, 0.5), 0.5) > 0.8;
    const ShotChance shot = best_shot(outlook, puck, stick.wrist_speed);
    const double squareness = ramp((outlook.rules.rink.goal_line() - outlook.depth(puck)) / metres, 0.2, 0.7);
    const double worth = shot.goal + shot.unblocked * squareness * rebound_worth * ramp(metres, 45, 5);
    return {{.stick = StickPlay::Shot,
             .aim = shot.target + Vec2{0, outlook.dice.normal(outlook.skill.aim_sigma)},
             .lift = shot.lift,
             .wind_up_ticks = to_ticks(has_time ? stick.slap_seconds * 0.7 : 0.07)},
            misjudged(outlook, worth)};
}

double worth_to_receiver(const Outlook& outlook, Slot mate, Vec2 target, double seconds) {
    const double freedom = freedom_at(outlook, target, seconds);
    double worth = gamble(outlook, 0.45 + 0.55 * freedom, worth_of_place(outlook, target), target);
    if (within(target, outlook.their_goal, 12)) {
        const ShotChance shot = best_shot(outlook, target, outlook.rules.stick.one_timer_speed, seconds * 0.4);
        worth = std::max(worth, 0.6 * shot.goal);
    }
    if (outlook.people[mate] && is_playing(outlook, mate)) worth += 0.03;
    if (outlook.skater(mate).call_ticks > 0) worth += 0.2;
    return worth;
}

Option best_pass_to(Outlook& outlook, Slot mate) {
    const Rules& rules = outlook.rules;
    const Skater& receiver = outlook.skater(mate);
    const Vec2 puck = outlook.world.puck.position;
    const double speed = rules.stick.pass_speed;
    const Vec2 target =
        inside_boards(rules.rink, lead_point(puck, receiver.position, receiver.velocity, speed), skater_radius);
    const double metres = distance(puck, target);
    if (metres < 3.5 && receiver.call_ticks == 0) return {};

    Option best;
    const Vec2 midway = lerp(puck, target, 0.5);
    const double worth = worth_to_receiver(outlook, mate, target, metres / speed);
    const double accuracy = 0.97 * ramp(metres, 90, 15);
    Intent pass{.stick = StickPlay::Pass, .aim = receiver.position};
    double safety = 0;
    const bool past_a_net = way_round_nets(rules.rink, puck, target) != target;
    if (!past_a_net) {
        safety = pass_safety(outlook, {.from = puck, .to = target, .speed = speed});
        keep_better(best, {pass, gamble(outlook, safety * accuracy, worth, midway)});
    }
    if (rules.puck.aerial && !past_a_net && safety < 0.9) {
        Intent saucer = pass;
        saucer.lift = true;
        const double over = pass_safety(outlook, {.from = puck, .to = target, .speed = speed, .saucer = true});
        keep_better(best, {saucer, gamble(outlook, over * accuracy * 0.95, worth, midway)});
    }
    for (const double side : {-1.0, 1.0}) {
        if (safety > 0.9 || (puck.y + target.y) * side < 0) continue;
        pass.bank = true;
        pass.aim = receiver.position + Vec2{0, side * 4};
        Input input;
        input.set_aim(pass.aim);
        input.set(Button::Bank);
        const PuckPlan plan = plan_pass(outlook.world, rules, outlook.slot, input);
        if (!plan.bank_contact || plan.receiver != mate) continue;
        const Vec2 boards = *plan.bank_contact;
        const double in_speed = rules.stick.bank_pass_speed;
        const double in_seconds = distance(puck, boards) / in_speed;
        const double out_speed = in_speed * 0.7;
        const double round =
            pass_safety(outlook, {.from = puck, .to = boards, .speed = in_speed}) *
            pass_safety(outlook, {.from = boards, .to = plan.target, .speed = out_speed, .starts_after = in_seconds});
        const double seconds = in_seconds + distance(boards, plan.target) / out_speed;
        keep_better(best, {pass, gamble(outlook, round * accuracy,
                                        worth_to_receiver(outlook, mate, plan.target, seconds), boards)});
    }
    best.worth = misjudged(outlook, best.worth);
    return best;
}

}  // namespace

Intent carry(Outlook& outlook, double held_seconds) {
    const Option skate = best_skate(outlook);
    Option best = skate;
    best.worth -= 0.02 * std::max(0.0, held_seconds - patience_seconds);
    keep_better(best, best_shot_option(outlook));
    const bool pressed = freedom_at(outlook, outlook.me.position, 0.2) < 0.6;
    if (held_seconds > settle_seconds || pressed) {
        for (const Slot mate : outlook.ours) {
            if (mate != outlook.slot) keep_better(best, best_pass_to(outlook, mate));
        }
    }
    best.intent.velocity = keep_clear(outlook, skate.intent.velocity);
    return best.intent;
}

}  // namespace bankshot
