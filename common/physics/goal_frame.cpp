#include "common/physics/goal_frame.hpp"

#include <algorithm>

#include "common/physics/maths.hpp"

namespace bankshot {
namespace {

// From the middle of a wall or post, and of the crossbar or roof, to the centre of a puck that touches it.
constexpr double wall_reach = post_radius + puck_radius;
constexpr double bar_reach = post_radius + puck_thickness / 2;
constexpr double frame_top = crossbar_height + bar_reach;

constexpr double ringing_speed = 5;  // m/s; the post's kick would speed up a slower puck
constexpr double bar_forward_kept = 0.3;
constexpr double bar_upward_share = 0.25;
constexpr double roof_slide_speed = 1.5;  // m/s: the roof sags backwards, so no puck stays up there
constexpr double roof_hop_speed = 0.3;
constexpr double tangle_braking = 14;  // m/s^2: stops what the mesh returns of 50 m/s within the net

// One net, seen with x as the depth behind its goal line.
class NetSweep {
public:
    NetSweep(const Rink& rink, const Puck& puck, double seconds)
        : end_{sign_of(puck.position.x)},
          from_{std::abs(puck.position.x) - rink.goal_line(), puck.position.y},
          path_{puck.velocity.x * end_ * seconds, puck.velocity.y * seconds},
          height_{puck.height},
          rise_{puck.climb * seconds} {}

    std::optional<Touch<Surface>> first_touch() {
        if (!within(from_, {net_depth / 2, 0}, 1.5 + std::abs(path_.x) + std::abs(path_.y)))
            return std::nullopt;
        for (const double side : {-1.0, 1.0}) {
            sweep_upright({0, side * post_offset}, Surface::Post);
            sweep_upright({net_depth, side * post_offset}, Surface::Mesh);
            sweep_wall({0, side * post_offset}, {net_depth, side * post_offset});
        }
        sweep_wall({net_depth, -post_offset}, {net_depth, post_offset});
        sweep_mouth();
        sweep_roof();
        if (first_) first_->normal.x *= end_;
        return first_;
    }

private:
    [[nodiscard]] Vec2 place(double share) const { return from_ + path_ * share; }
    [[nodiscard]] double height(double share) const { return height_ + rise_ * share; }

    void sweep_upright(Vec2 centre, Surface surface) {
        const auto share = sweep_into_circle(from_, path_, centre, wall_reach);
        if (share && height(*share) < frame_top)
            keep_earlier(first_, share, surface, unit(place(*share) - centre));
    }

    void sweep_wall(Vec2 a, Vec2 b) {
        const Vec2 along = unit(b - a);
        const double offset = cross(along, from_ - a);
        const Vec2 normal = quarter_turn(along) * sign_of(offset);
        const auto share = sweep_gap(std::abs(offset) - wall_reach, -dot(path_, normal));
        if (!share || height(*share) >= frame_top) return;
        const double reached = dot(place(*share) - a, along);
        if (reached >= 0 && reached <= distance(a, b)) keep_earlier(first_, share, Surface::Mesh, normal);
    }

    void sweep_mouth() {
        const auto share = from_.x <= 0 ? sweep_gap(-from_.x, path_.x) : std::nullopt;
        if (!share || std::abs(place(*share).y) >= post_offset || height(*share) >= frame_top) return;
        const bool under = height(*share) < crossbar_height - bar_reach;
        keep_earlier(first_, share, under ? Surface::GoalLine : Surface::Crossbar, {-1, 0});
    }

    void sweep_roof() {
        const bool above = height_ > crossbar_height;
        const auto share = sweep_gap(std::abs(height_ - crossbar_height) - bar_reach, above ? -rise_ : rise_);
        if (!share) return;
        const Vec2 at = place(*share);
        // From above it overhangs the walls, so that nothing falls into one.
        const double margin = above ? wall_reach - 0.001 : 0;
        if (at.x > 0 && at.x < net_depth + margin && std::abs(at.y) < post_offset + margin) {
            keep_earlier(first_, share, Surface::Mesh);
        }
    }

    double end_;
    Vec2 from_;
    Vec2 path_;
    double height_;
    double rise_;
    std::optional<Touch<Surface>> first_;
};

void ring_post(Puck& puck, Vec2 normal, const PuckLaws& laws) {
    const double forward = puck.velocity.x * sign_of(puck.position.x);
    if (laws.aerial && forward > ringing_speed) {
        puck.velocity = {-puck.velocity.x * laws.post_restitution,
                         puck.velocity.y + laws.post_kick * sign_of(normal.y)};
    }
    // After the aerial law this acts only on a puck that would still go through the post.
    puck.velocity = reflect(puck.velocity, normal, laws.post_restitution);
}

void ring_crossbar(Puck& puck) {
    const double speed = puck.speed();
    const double way = puck.height > crossbar_height ? 1 : -1;
    puck.velocity = {-puck.velocity.x * bar_forward_kept, puck.velocity.y * bar_forward_kept};
    puck.climb = way * speed * bar_upward_share;
}

void sink_into_mesh(Puck& puck, Vec2 normal, const PuckLaws& laws) {
    puck.velocity = reflect(puck.velocity, normal, 1) * laws.mesh_retention;
    puck.climb *= laws.mesh_retention;
    if (normal != Vec2{}) return;
    puck.climb = -puck.climb;
    if (puck.height > crossbar_height) {
        puck.velocity.x = roof_slide_speed * sign_of(puck.position.x);
        puck.climb = std::max(puck.climb, roof_hop_speed);
    }
}

}  // namespace

std::optional<Touch<Surface>> sweep_goal_frame(const Rink& rink, const Puck& puck, double seconds) {
    return NetSweep{rink, puck, seconds}.first_touch();
}

void rebound_off_goal_frame(Puck& puck, const Touch<Surface>& touch, const PuckLaws& laws) {
    if (touch.what == Surface::Post) ring_post(puck, touch.normal, laws);
    if (touch.what == Surface::Crossbar) ring_crossbar(puck);
    if (touch.what == Surface::Mesh) sink_into_mesh(puck, touch.normal, laws);
    // Off the line itself, so that one crossing is not met twice.
    const double side = touch.what == Surface::GoalLine ? -1 : 1;
    puck.position += touch.normal * (side * 1e-9);
}

bool in_net(const Rink& rink, const Puck& puck) {
    return on_net_floor(rink, puck.position) && puck.height < crossbar_height;
}

void tangle_in_net(Puck& puck, const Rink& rink, double seconds) {
    const bool heading_out = puck.velocity.x * puck.position.x < 0;
    if (!heading_out || !in_net(rink, puck)) return;
    puck.velocity -= capped(puck.velocity, tangle_braking * seconds);
}

}  // namespace bankshot
