#include "common/lab/theory.hpp"

#include <algorithm>

#include "common/physics/aim.hpp"
#include "common/physics/boards.hpp"

namespace bankshot {
namespace {

constexpr int points_per_leg = 32;

double seconds_to_slow(const PuckLaws& laws, double from, double to) {
    const double scale = std::sqrt(laws.ice_friction * gravity / laws.drag);
    return (std::atan(from / scale) - std::atan(to / scale)) / (laws.drag * scale);
}

template <typename Speed>
void add_leg(std::vector<TheoryPoint>& line, double from, double to, Speed speed_after) {
    for (int point = 0; point <= points_per_leg; ++point) {
        const double seconds = (to - from) * point / points_per_leg;
        line.push_back({from + seconds, speed_after(seconds)});
    }
}

}  // namespace

double sliding_speed(const PuckLaws& laws, double speed, double seconds) {
    const double scale = std::sqrt(laws.ice_friction * gravity / laws.drag);
    return scale * std::tan(std::max(0.0, std::atan(speed / scale) - laws.drag * scale * seconds));
}

std::vector<TheoryPoint> theory_line(const PuckLaws& laws, const PuckPlan& plan, double seconds) {
    const Puck& launch = plan.launch;
    const double speed = length(launch.velocity);
    std::vector<TheoryPoint> line;
    if (launch.airborne()) {
        add_leg(line, 0, seconds, [&](double time) { return speed / (1 + laws.drag * speed * time); });
        return line;
    }
    const auto slide = [&](double from, double to, double first_speed) {
        add_leg(line, from, to, [&](double time) { return sliding_speed(laws, first_speed, time); });
    };
    if (!plan.bank_contact) {
        slide(0, seconds, speed);
        return line;
    }
    const double at_boards = speed_after_slide(laws, speed, distance(launch.position, *plan.bank_contact));
    const double bounce = seconds_to_slow(laws, speed, at_boards);
    const Vec2 normal{0, -sign_of(plan.bank_contact->y)};
    slide(0, std::min(bounce, seconds), speed);
    if (bounce < seconds) {
        slide(bounce, seconds, length(rebound_off_boards(unit(launch.velocity) * at_boards, normal, laws)));
    }
    return line;
}

}  // namespace bankshot
