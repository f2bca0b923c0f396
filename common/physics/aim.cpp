#include "common/physics/aim.hpp"

#include <algorithm>

#include "common/physics/boards.hpp"
#include "common/physics/flight.hpp"
#include "common/physics/maths.hpp"

namespace bankshot {
namespace {

// The cotangent of the entry angle of a bank that covers `along` metres of boards, from `gap_in` off them to
// `gap_out` off them. Both board laws have the form cot(out) = slope * cot(in) - loss, so this is linear.
double entry_cotangent(double along, double gap_in, double gap_out, double slope, double loss) {
    // Friction may take all the speed along the boards, and the puck then comes straight off.
    return std::min((along + gap_out * loss) / (gap_in + gap_out * slope), along / gap_in);
}

std::optional<double> solve_entry(const PuckLaws& laws, double along, double gap_in, double gap_out) {
    const double e = laws.side_restitution;
    const double coulomb = entry_cotangent(along, gap_in, gap_out, 1 / e, laws.board_friction * (1 + e) / e);
    if (!laws.aerial) return coulomb;

    // The laws change at this angle, and rounding must not put the puck on its other side.
    const double grazing = std::sqrt(1 - square(grazing_sine)) / grazing_sine;
    constexpr double margin = 0.002;
    const double retained = entry_cotangent(along, gap_in, gap_out, laws.board_retention / e, 0);
    if (retained < grazing - margin) return retained;
    return coulomb > grazing + margin ? std::optional{coulomb} : std::nullopt;
}

// The height at which a launched puck has covered this distance, were there no ice in its way.
std::optional<double> height_after(const PuckLaws& laws, double along, double climb, double metres) {
    constexpr int longest_flight = 5 * ticks_per_second;
    constexpr double far_above_ice = 1000;
    Puck puck{.velocity = {along, 0}, .height = far_above_ice, .climb = climb};
    for (int tick = 0; tick < longest_flight; ++tick) {
        slow_puck(puck, laws, tick_seconds / 2);
        const double seconds = std::min(tick_seconds, (metres - puck.position.x) / puck.velocity.x);
        puck.position += puck.velocity * seconds;
        puck.height += puck.climb * seconds;
        if (seconds < tick_seconds) return puck.height - far_above_ice;
        slow_puck(puck, laws, tick_seconds / 2);
    }
    return std::nullopt;
}

}  // namespace

Vec2 lead_point(Vec2 from, Vec2 receiver, Vec2 receiver_velocity, double pass_speed) {
    // Each round shrinks the error by the ratio of his speed to the puck's.
    Vec2 point = receiver;
    for (int round = 0; round < 10; ++round)
        point = receiver + receiver_velocity * (distance(from, point) / pass_speed);
    return point;
}

double speed_after_slide(const PuckLaws& laws, double speed, double metres) {
    // Over distance, d(v^2)/ds = -2 (mu g + k v^2), whose solution decays as exp(-2 k s): here as its series.
    const double x = 2 * laws.drag * metres;
    const double decayed_per_x = 1 - x / 2 * (1 - x / 3 * (1 - x / 4 * (1 - x / 5 * (1 - x / 6))));
    const double braking = laws.ice_friction * gravity + laws.drag * square(speed);
    return std::sqrt(std::max(0.0, square(speed) - 2 * metres * braking * decayed_per_x));
}

std::optional<Bank> solve_bank(const Rink& rink, const PuckLaws& laws, Vec2 from, Vec2 target, double side,
                               double speed) {
    // Nearer than this, the first leg is too short to aim.
    constexpr double min_gap = 0.02;
    const double boards = rink.half_width - puck_radius;
    const double gap_in = boards - from.y * side;
    const double gap_out = boards - target.y * side;
    if (gap_in < min_gap || gap_out < min_gap) return std::nullopt;

    const auto entry = solve_entry(laws, std::abs(target.x - from.x), gap_in, gap_out);
    if (!entry) return std::nullopt;
    const Vec2 contact{from.x + sign_of(target.x - from.x) * gap_in * *entry, boards * side};
    if (std::abs(contact.x) > rink.half_length - rink.corner_radius - 0.01) return std::nullopt;

    const Vec2 off_boards = contact - Vec2{0, side * 1e-6};
    if (clear_share(rink, from, off_boards) < 1 || clear_share(rink, off_boards, target) < 1)
        return std::nullopt;

    const double leg_in = distance(from, contact);
    const double leg_out = distance(contact, target);
    const double at_boards = speed_after_slide(laws, speed, leg_in);
    const double off = length(rebound_off_boards(unit(contact - from) * at_boards, {0, -side}, laws));
    const double at_target = speed_after_slide(laws, off, leg_out);
    if (at_target == 0) return std::nullopt;
    return Bank{.contact = contact,
                .seconds = 2 * leg_in / (speed + at_boards) + 2 * leg_out / (off + at_target)};
}

std::optional<Puck> solve_lift(const PuckLaws& laws, Vec2 from, Vec2 target, double height, double speed) {
    constexpr double close_enough = 0.001;
    const double metres = distance(from, target);
    // Raising the line of aim by each miss climbs from below to the flatter of the two arcs.
    double aim_height = height;
    for (int round = 0; round < 40 && metres > 0 && speed > 0; ++round) {
        const Vec2 launch = unit({metres, aim_height}) * speed;
        const auto reached = height_after(laws, launch.x, launch.y, metres);
        if (!reached) break;
        if (std::abs(*reached - height) < close_enough) {
            return Puck{.position = from, .velocity = unit(target - from) * launch.x, .climb = launch.y};
        }
        aim_height += height - *reached;
    }
    return std::nullopt;
}

}  // namespace bankshot
