#include "common/lab/shot_request.hpp"

#include <sstream>

#include "common/physics/aim.hpp"

namespace bankshot {
namespace {

template <typename... Parts>
[[noreturn]] void refuse(const Parts&... parts) {
    std::ostringstream text;
    (text << ... << parts);
    throw ImpossibleShot{text.str()};
}

// Not-a-number is within no limits.
bool between(double value, double least, double most) {
    return value >= least && value <= most;
}

void check_limits(const ShotRequest& request) {
    if (!between(request.distance, nearest_shot, furthest_shot)) {
        refuse("the distance must be from ", nearest_shot, " to ", furthest_shot, " m, not ",
               request.distance);
    }
    constexpr double widest = lab_lane.half_width - puck_radius;
    if (!between(request.target_x, -widest, widest)) {
        refuse("a target at ", request.target_x, " m is outside the lane, where the puck can reach ",
               std::floor(widest * 100) / 100, " m to either side");
    }
    if (!between(request.target_height, 0, highest_target)) {
        refuse("the target's height must be from 0 to ", highest_target, " m, not ", request.target_height);
    }
    if (!between(request.speed, 0, fastest_shot)) {
        refuse("the speed must be from 0 to ", fastest_shot, " m/s, not ", request.speed);
    }
    if (request.lifted() && (request.bank || request.rule_set == RuleSet::Classic)) {
        refuse(request.bank ? "a bank" : "under classic rules the puck",
               " stays on the ice, so it cannot reach a target ", request.target_height, " m high");
    }
}

std::optional<PuckPlan> solve(const ShotRequest& request, const PuckLaws& laws, double speed) {
    const Vec2 from = lab_lane.goal_centre(1) - Vec2{request.distance, 0};
    const Vec2 target{lab_lane.goal_line(), request.target_x};
    PuckPlan plan{.flight = Flight::Shot,
                  .launch = {.position = from, .velocity = unit(target - from) * speed},
                  .target = target};
    if (request.bank) {
        // A match offers no bank that would meet a post. Here that is an experiment, so the nets stand aside.
        constexpr Rink open_lane{.half_length = 2 * lab_lane.half_length,
                                 .half_width = lab_lane.half_width,
                                 .corner_radius = lab_lane.corner_radius};
        const auto bank =
            solve_bank(open_lane, laws, from, target, request.bank == Side::Right ? 1 : -1, speed);
        if (!bank) return std::nullopt;
        plan.launch.velocity = unit(bank->contact - from) * speed;
        plan.bank_contact = bank->contact;
    } else if (request.lifted()) {
        const auto launch = solve_lift(laws, from, target, request.target_height, speed);
        if (!launch) return std::nullopt;
        plan.launch = *launch;
    } else if (speed_after_slide(laws, speed, distance(from, target)) == 0) {
        return std::nullopt;
    }
    return plan;
}

// To the tenth of a metre a second above.
double min_speed(const ShotRequest& request, const PuckLaws& laws) {
    int too_slow = static_cast<int>(request.speed * 10);
    int enough = static_cast<int>(fastest_shot * 10);
    while (enough - too_slow > 1) {
        const int middle = (too_slow + enough) / 2;
        (solve(request, laws, middle / 10.0) ? enough : too_slow) = middle;
    }
    return enough / 10.0;
}

}  // namespace

double speed_at_power(double power) {
    return shot_speed(StickTuning{}, power);
}

Rules lane_rules(const ShotRequest& request) {
    Rules rules = make_rules(
        {.rule_set = request.rule_set, .ice = request.ice, .goalies = {GoalieLevel::None, request.goalie}});
    rules.rink = lab_lane;
    return rules;
}

PuckPlan aim_shot(const ShotRequest& request) {
    check_limits(request);
    const PuckLaws laws = lane_rules(request).puck;
    if (const auto plan = solve(request, laws, request.speed)) return *plan;
    if (!solve(request, laws, fastest_shot)) {
        refuse("no bank off those boards reaches a target at ", request.target_x, " m from ",
               request.distance, " m");
    }
    refuse("at ", request.speed, " m/s the puck never arrives: this shot needs at least ",
           min_speed(request, laws), " m/s");
}

}  // namespace bankshot
