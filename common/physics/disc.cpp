#include "common/physics/disc.hpp"

#include <algorithm>

#include "common/physics/maths.hpp"
#include "common/physics/sweep.hpp"

namespace bankshot {
namespace {

double push_out(Disc disc, Vec2 normal, double overlap, double restitution) {
    const double closing = std::max(0.0, -dot(disc.velocity, normal));
    disc.position += normal * overlap;
    disc.velocity = reflect(disc.velocity, normal, restitution);
    return closing;
}

double collide_with_net(Disc disc, const Rink& rink, double restitution) {
    const double reach = disc.radius + post_radius;
    const Vec2 offset =
        disc.position - Vec2{sign_of(disc.position.x) * (rink.goal_line() + net_depth / 2), 0};
    const Vec2 beyond{std::abs(offset.x) - net_depth / 2, std::abs(offset.y) - post_offset};
    if (beyond.x >= reach || beyond.y >= reach) return 0;

    const bool at_corner = beyond.x > 0 && beyond.y > 0;
    const double gap = at_corner ? length(beyond) : std::max(beyond.x, beyond.y);
    if (gap >= reach) return 0;
    const Vec2 flat = beyond.x > beyond.y ? Vec2{1, 0} : Vec2{0, 1};
    const Vec2 outward = at_corner ? unit(beyond) : flat;
    return push_out(disc, {outward.x * sign_of(offset.x), outward.y * sign_of(offset.y)}, reach - gap,
                    restitution);
}

}  // namespace

double collide_discs(Disc a, Disc b, double restitution) {
    if (!within(a.position, b.position, a.radius + b.radius)) return 0;
    const Vec2 normal = unit(b.position - a.position);
    const double overlap = a.radius + b.radius - distance(a.position, b.position);
    a.position -= normal * (overlap / 2);
    b.position += normal * (overlap / 2);

    const double closing = std::max(0.0, dot(a.velocity - b.velocity, normal));
    const Vec2 change = normal * (closing * (1 + restitution) / 2);
    a.velocity -= change;
    b.velocity += change;
    return closing;
}

double collide_with_pillar(Disc disc, Vec2 centre, double radius, double restitution) {
    if (!within(disc.position, centre, disc.radius + radius)) return 0;
    const double overlap = disc.radius + radius - distance(disc.position, centre);
    return push_out(disc, unit(disc.position - centre), overlap, restitution);
}

double collide_with_rink(Disc disc, const Rink& rink, double restitution) {
    const double overlap = disc.radius - gap_to_boards(rink, disc.position);
    if (overlap > 0) return push_out(disc, toward_ice(rink, disc.position), overlap, restitution);
    return collide_with_net(disc, rink, restitution);
}

}  // namespace bankshot
