#include "common/game/shooting.hpp"

#include <algorithm>

#include "common/game/follow.hpp"
#include "common/game/goalie.hpp"
#include "common/game/luck.hpp"
#include "common/game/possession.hpp"
#include "common/game/timers.hpp"
#include "common/game/world_fields.hpp"
#include "common/physics/aim.hpp"

namespace bankshot {
namespace {

constexpr double follow_through_seconds = 0.3;  // until he can touch the puck again
constexpr double call_seconds = 1;
constexpr double inside_post = goal_half_mouth - 0.17;  // a bank arrives slanting, and needs the room
constexpr double longest_lift = 22;                     // metres
constexpr double saucer_climb = 2.8;                    // m/s: 0.4 m high
constexpr double saucer_landing = 0.75;                 // share of the way to the receiver
constexpr double bank_pass_snap = 6;                    // metres from the aim to a teammate that it is for
constexpr double tip_reach = 1.3;
constexpr double tip_range = 9;  // metres from the net
constexpr double tip_speed_kept = 0.8;
constexpr double max_tip_sine = 0.64;  // a blade turns a shot by 40 degrees at most
constexpr double tip_spread = 0.1;     // sigma of its new angle

Puck slide_toward(Vec2 from, Vec2 to, double speed) {
    return {.position = from, .velocity = unit(to - from) * speed};
}

// The aim chooses the boards when it is clearly to one side of the target; otherwise the quicker bank wins.
std::optional<Bank> choose_bank(const Rules& rules, Vec2 from, Vec2 target, Vec2 aim, double speed) {
    constexpr double clearly_aside = 2.5;
    const auto left = solve_bank(rules.rink, rules.puck, from, target, -1, speed);
    const auto right = solve_bank(rules.rink, rules.puck, from, target, 1, speed);
    if (!left || !right) return left ? left : right;
    if (std::abs(aim.y - target.y) > clearly_aside) return aim.y < target.y ? left : right;
    return left->seconds < right->seconds ? left : right;
}

// Where the line of aim crosses the goal line; none if it points away.
std::optional<Vec2> goal_line_crossing(Vec2 from, Vec2 aim, double goal_x) {
    const Vec2 way = aim - from;
    if (way.x * (goal_x - from.x) <= 0) return std::nullopt;
    return from + way * ((goal_x - from.x) / way.x);
}

PuckPlan plan_shot_at(const World& world, const Rules& rules, Slot shooter, const Input& input,
                      double speed) {
    const Vec2 from = world.puck.position;
    const Vec2 aim = input.aim();
    const Vec2 goal = rules.rink.goal_centre(world.attacking_end(team_of(shooter)));
    const auto crossing = goal_line_crossing(from, aim, goal.x);
    PuckPlan plan{.flight = Flight::Shot, .launch = slide_toward(from, aim, speed), .target = aim};

    if (input.holds(Button::Bank)) {
        const Vec2 target{goal.x, std::clamp(crossing.value_or(aim).y, -inside_post, inside_post)};
        if (const auto bank = choose_bank(rules, from, target, aim, speed)) {
            return {.flight = Flight::Shot,
                    .launch = slide_toward(from, bank->contact, speed),
                    .target = target,
                    .bank_contact = bank->contact};
        }
    }
    if (rules.puck.aerial && input.holds(Button::Lift)) {
        // From very near, the height cannot be reached without flipping the puck straight up.
        const double range =
            std::clamp(crossing ? distance(from, *crossing) : longest_lift, 2.0, longest_lift);
        const Vec2 top = from + unit(aim - from) * range;
        plan.launch = solve_lift(rules.puck, from, top, rules.stick.lift_height, speed).value_or(plan.launch);
    }
    return plan;
}

std::optional<Slot> teammate_nearest_aim(const World& world, Slot passer, Vec2 aim) {
    const Vec2 from = world.puck.position;
    const Vec2 way = unit(aim - from);
    std::optional<Slot> best;
    double best_miss = 0;
    for (const Slot slot : slots_of(team_of(passer))) {
        const Skater& teammate = world.skaters[slot];
        if (slot == passer || !world.in_play(slot)) continue;
        // Direction decides, as a pad has no distance; the aim's distance separates two men in one line.
        const double miss =
            distance(unit(teammate.position - from), way) + distance(teammate.position, aim) / 100;
        if (best && miss >= best_miss) continue;
        best = slot;
        best_miss = miss;
    }
    return best;
}

// Nobody skates through the boards, so no pass leads him there.
Vec2 playable(const Rules& rules, Vec2 point) {
    return inside_boards(rules.rink, point, skater_radius);
}

std::optional<PuckPlan> plan_bank_pass(const World& world, const Rules& rules, std::optional<Slot> receiver,
                                       Vec2 aim) {
    const Vec2 from = world.puck.position;
    double speed = rules.stick.bank_pass_speed;
    if (receiver && !within(world.skaters[*receiver].position, aim, bank_pass_snap)) receiver.reset();

    Vec2 target = playable(rules, receiver ? world.skaters[*receiver].position : aim);
    auto bank = choose_bank(rules, from, target, aim, speed);
    for (int round = 0; round < 4 && bank && receiver; ++round) {
        const Skater& teammate = world.skaters[*receiver];
        target = playable(rules, teammate.position + teammate.velocity * bank->seconds);
        bank = solve_bank(rules.rink, rules.puck, from, target, sign_of(bank->contact.y), speed);
    }
    if (!bank) return std::nullopt;
    if (!receiver) {
        // It is for himself, so it is weighted to get there when he can.
        const double seconds = distance(from, target) / rules.skating.sprint_speed;
        const double gentle = std::clamp(speed * bank->seconds / std::max(seconds, tick_seconds),
                                         std::min(rules.skating.sprint_speed, speed), speed);
        if (solve_bank(rules.rink, rules.puck, from, target, sign_of(bank->contact.y), gentle))
            speed = gentle;
    }
    return PuckPlan{.flight = Flight::Pass,
                    .launch = slide_toward(from, bank->contact, speed),
                    .target = target,
                    .receiver = receiver,
                    .bank_contact = bank->contact};
}

// The same speed, steeper by this angle.
Puck tilted(Puck puck, double angle) {
    const Vec2 flight = rotated({length(puck.velocity), puck.climb}, angle);
    puck.velocity = unit(puck.velocity) * flight.x;
    puck.climb = std::max(0.0, flight.y);
    return puck;
}

void shoot(World& world, const Rules& rules, Slot slot, const Input& controls, bool one_timer,
           Events& events) {
    const Skater& skater = world.skaters[slot];
    const StickTuning& stick = rules.stick;
    const double power = shot_power(skater, rules);
    const double speed = std::max(shot_speed(stick, power), one_timer ? stick.one_timer_speed : 0);
    PuckPlan plan = plan_shot_at(world, rules, slot, controls, speed);
    // A bank is exact, because its guide is a promise.
    if (!plan.bank_contact) {
        const double across = std::abs(cross(unit(plan.launch.velocity), skater.velocity));
        const double spread = shot_spread(stick, power) + stick.stride_spread * across +
                              (one_timer ? stick.one_timer_spread : 0);
        plan.launch = strayed(world, plan.launch, spread);
    }
    Event& event = events.emplace_back(release_puck(world, rules, slot, plan));
    event.slap = power > 0;
    event.one_timer = one_timer;
}

void begin_swing(World& world, const Input& input, bool shot) {
    world.possession.swing = {
        .ticks = swing_ticks,
        .shot = shot,
        .controls = {.aim_x = input.aim_x, .aim_y = input.aim_y, .buttons = input.buttons}};
}

void finish_swing(World& world, const Rules& rules, Slot slot, Events& events) {
    const Swing swing = world.possession.swing;
    if (swing.shot) return shoot(world, rules, slot, swing.controls, false, events);
    events.push_back(release_puck(world, rules, slot, plan_pass(world, rules, slot, swing.controls)));
}

}  // namespace

double shot_power(const Skater& skater, const Rules& rules) {
    const std::int32_t tap = to_ticks(rules.stick.tap_seconds);
    const std::int32_t full = std::max(to_ticks(rules.stick.slap_seconds), tap + 1);
    return std::clamp(static_cast<double>(skater.wind_up_ticks - tap) / (full - tap), 0.0, 1.0);
}

double shot_speed(const StickTuning& stick, double power) {
    return stick.wrist_speed + (stick.slap_speed - stick.wrist_speed) * power;
}

double shot_spread(const StickTuning& stick, double power) {
    return stick.wrist_spread + (stick.slap_spread - stick.wrist_spread) * power;
}

Puck strayed(const World& world, Puck launch, double spread) {
    Dice dice = dice_for(world, Luck::ShotSpread);
    if (launch.climb > 0) launch = tilted(launch, dice.normal(spread / 2));
    launch.velocity = rotated(launch.velocity, dice.normal(spread));
    return launch;
}

PuckPlan plan_shot(const World& world, const Rules& rules, Slot shooter, const Input& input) {
    const double power = shot_power(world.skaters[shooter], rules);
    return plan_shot_at(world, rules, shooter, input, shot_speed(rules.stick, power));
}

PuckPlan plan_pass(const World& world, const Rules& rules, Slot passer, const Input& input) {
    const Vec2 from = world.puck.position;
    const auto receiver = teammate_nearest_aim(world, passer, input.aim());
    if (input.holds(Button::Bank)) {
        if (const auto plan = plan_bank_pass(world, rules, receiver, input.aim())) return *plan;
    }

    const auto target_at = [&](double speed) {
        if (!receiver) return input.aim();
        const Skater& teammate = world.skaters[*receiver];
        return playable(rules, lead_point(from, teammate.position, teammate.velocity, speed));
    };
    double speed = rules.stick.pass_speed;
    double climb = 0;
    if (rules.puck.aerial && input.holds(Button::Lift)) {
        // A saucer must land before it arrives: a short one is slower, and a long one higher.
        const double airborne_metres = distance(from, target_at(speed)) * saucer_landing;
        speed = std::clamp(airborne_metres * gravity / (2 * saucer_climb), speed * 0.6, speed);
        climb = std::min(gravity * airborne_metres / (2 * speed), 1.5 * saucer_climb);
    }
    PuckPlan plan{.flight = Flight::Pass, .target = target_at(speed), .receiver = receiver};
    plan.launch = slide_toward(from, plan.target, speed);
    plan.launch.climb = climb;
    return plan;
}

Event release_puck(World& world, const Rules& rules, Slot slot, const PuckPlan& plan) {
    Skater& skater = world.skaters[slot];
    skater.velocity -= (plan.launch.velocity - world.puck.velocity) * (puck_mass / skater_mass);
    skater.no_touch_ticks = to_ticks(follow_through_seconds);
    skater.wind_up_ticks = 0;
    world.puck = plan.launch;

    Possession& possession = world.possession;
    note_touch(possession, slot);
    possession.carrier.reset();
    possession.flight = plan.flight;
    possession.receiver = plan.receiver;
    // Rounded as the world will keep it, so that the goal's banner and the scoresheet give one figure.
    constexpr double steps = 1 << shot_speed_bits;
    possession.release_speed = nearest_whole(plan.launch.speed() * steps) / steps;
    possession.tipped = possession.followed = false;
    alert_goalies(world, rules);
    if (plan.flight == Flight::Shot && !plan.bank_contact) wrong_foot_goalie(world, rules);
    possession.screened = plan.flight == Flight::Shot && screen_goalie(world, rules, slot);
    return {.kind = plan.flight == Flight::Shot ? EventKind::Shot : EventKind::Pass,
            .tick = world.tick,
            .position = plan.launch.position,
            .speed = possession.release_speed,
            .team = team_of(slot),
            .actor = slot,
            .other = plan.receiver,
            .bank = plan.bank_contact.has_value(),
            .lifted = plan.launch.climb > 0};
}

void work_stick(World& world, const Rules& rules, Slot slot, const Input& before, Events& events) {
    Skater& skater = world.skaters[slot];
    const bool carrying = world.possession.carrier == slot;
    const auto pressed = [&](Button button) { return skater.input.holds(button) && !before.holds(button); };

    if (carrying && world.possession.swing.ticks > 0) {
        if (--world.possession.swing.ticks == 0) finish_swing(world, rules, slot, events);
        return;
    }
    if (is_camper(skater)) {
        skater.wind_up_ticks = 0;
        return;
    }
    if (pressed(Button::Pass) && !has_just_switched(world.controls[slot])) {
        if (carrying) return begin_swing(world, skater.input, false);
        skater.call_ticks = to_ticks(call_seconds);
    }

    // Power comes from ticks held and nothing else, and only a fresh press starts it.
    if (!pressed(Button::Shoot) && skater.wind_up_ticks == 0) return;
    const std::int32_t longest = to_ticks(rules.stick.hold_seconds);
    if (skater.input.holds(Button::Shoot) && !(carrying && skater.wind_up_ticks >= longest)) {
        skater.wind_up_ticks = std::min(skater.wind_up_ticks + 1, longest);
        return;
    }
    if (carrying) return begin_swing(world, skater.input, true);
    skater.wind_up_ticks = 0;
}

void shoot_one_timer(World& world, const Rules& rules, Slot slot, Events& events) {
    shoot(world, rules, slot, world.skaters[slot].input, true, events);
}

double tipping_reach(const World& world, const Rules& rules, Slot slot) {
    const Skater& skater = world.skaters[slot];
    const Possession& possession = world.possession;
    const double end = world.attacking_end(team_of(slot));
    const bool teammates_shot = possession.flight == Flight::Shot && possession.team == team_of(slot) &&
                                possession.touches[0] != slot && !possession.tipped &&
                                world.puck.velocity.x * end > rules.stick.loose_speed;
    const bool in_front = within(skater.position, rules.rink.goal_centre(end), tip_range) &&
                          skater.position.x * end < rules.rink.goal_line();
    return teammates_shot && in_front && skater.wind_up_ticks > 0 && has_stick(skater) ? tip_reach : 0;
}

void tip_puck(World& world, const Rules& rules, Slot slot, Events& events) {
    Skater& skater = world.skaters[slot];
    Puck& puck = world.puck;
    const Vec2 way = unit(puck.velocity);
    const double sine =
        std::clamp(cross(way, unit(skater.input.aim() - puck.position)), -max_tip_sine, max_tip_sine);
    const Vec2 turned = way * std::sqrt(1 - square(sine)) + quarter_turn(way) * sine;
    const Vec2 velocity = rotated(turned, dice_for(world, Luck::ShotSpread).normal(tip_spread)) *
                          (length(puck.velocity) * tip_speed_kept);
    events.push_back({.kind = EventKind::Tip,
                      .position = puck.position,
                      .speed = length(velocity),
                      .team = team_of(slot),
                      .actor = slot,
                      .other = world.possession.touches[0]});

    skater.velocity -= (velocity - puck.velocity) * (puck_mass / skater_mass);
    skater.no_touch_ticks = to_ticks(follow_through_seconds);
    skater.wind_up_ticks = 0;
    puck.velocity = velocity;
    note_touch(world.possession, slot);
    world.possession.tipped = true;
    alert_goalies(world, rules);
}

}  // namespace bankshot
