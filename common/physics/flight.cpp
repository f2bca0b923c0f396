#include "common/physics/flight.hpp"

#include <algorithm>

#include "common/physics/boards.hpp"
#include "common/physics/goal_frame.hpp"
#include "common/physics/maths.hpp"
#include "common/physics/sweep.hpp"

namespace bankshot {
namespace {

// Enough for a rim at 50 m/s. A puck wedged between things spends the rest of the tick where it is.
constexpr std::size_t max_contacts = 12;

struct Struck {
    Surface surface = Surface::Boards;
    const Obstacle* obstacle = nullptr;
};

std::optional<double> sweep_obstacle(const Obstacle& obstacle, const Puck& puck, double seconds) {
    const double reach = obstacle.radius + puck_radius;
    const bool in_reach = obstacle.surface == Surface::Stick && within(puck.position, obstacle.centre, reach);
    // Bodies have made their move for this tick, so they count as standing; only the rebound uses their
    // speed.
    const auto share =
        in_reach ? 0.0 : sweep_into_circle(puck.position, puck.velocity * seconds, obstacle.centre, reach);
    if (!share || puck.height + puck.climb * seconds * *share > obstacle.top) return std::nullopt;
    if (obstacle.surface == Surface::Stick) return share;
    const Vec2 normal = puck.position + puck.velocity * (seconds * *share) - obstacle.centre;
    return dot(puck.velocity - obstacle.velocity, normal) < 0 ? share : std::nullopt;
}

std::optional<Touch<Struck>> first_touch(const Puck& puck, const Rink& rink, const Traffic& traffic,
                                         double seconds) {
    std::optional<Touch<Struck>> first;
    for (const Obstacle& obstacle : traffic.obstacles) {
        keep_earlier(first, sweep_obstacle(obstacle, puck, seconds), Struck{obstacle.surface, &obstacle});
    }
    if (traffic.goalie)
        keep_earlier(first, sweep_cover(*traffic.goalie, puck, seconds), Struck{Surface::Pads});
    if (const auto frame = sweep_goal_frame(rink, puck, seconds)) {
        keep_earlier(first, frame->share, Struck{frame->what}, frame->normal);
    }
    keep_earlier(first, sweep_boards(rink, puck.position, puck.velocity * seconds), Struck{Surface::Boards});
    keep_earlier(first, sweep_gap(puck.height, -puck.climb * seconds), Struck{Surface::Ice});
    return first;
}

void rebound_off_obstacle(Puck& puck, const Obstacle& obstacle) {
    const Vec2 normal = unit(puck.position - obstacle.centre);
    puck.velocity =
        obstacle.velocity + reflect(puck.velocity - obstacle.velocity, normal, obstacle.restitution);
}

void rebound(Puck& puck, const Touch<Struck>& touch, const Rink& rink, const PuckLaws& laws,
             const Traffic& traffic) {
    switch (touch.what.surface) {
        case Surface::Boards:
            puck.velocity = rebound_off_boards(puck.velocity, toward_ice(rink, puck.position), laws);
            break;
        case Surface::Ice:
            puck.height = 0;
            puck.climb = -puck.climb > laws.bounce_speed ? -puck.climb * laws.ice_restitution : 0;
            break;
        case Surface::Body:
        case Surface::Pads:
            if (touch.what.obstacle != nullptr) {
                rebound_off_obstacle(puck, *touch.what.obstacle);
            } else {
                rebound_off_cover(puck, *traffic.goalie, laws);
            }
            break;
        case Surface::Post:
        case Surface::Crossbar:
        case Surface::Mesh:
        case Surface::GoalLine:
            rebound_off_goal_frame(puck, {touch.share, touch.what.surface, touch.normal}, laws);
            break;
        case Surface::Stick: break;
    }
}

void drift(Puck& puck, double seconds) {
    puck.position += puck.velocity * seconds;
    puck.height += puck.climb * seconds;
}

}  // namespace

PuckTrace move_puck(Puck& puck, const Rink& rink, const PuckLaws& laws, const Traffic& traffic) {
    // Forces act half before and half after a straight move, which is accurate to second order.
    PuckTrace trace{.losses = slow_puck(puck, laws, tick_seconds / 2)};

    double left = tick_seconds;
    while (trace.contacts.size() < max_contacts) {
        const auto touch = first_touch(puck, rink, traffic, left);
        drift(puck, touch ? left * touch->share : left);
        if (!touch) break;
        left -= left * touch->share;

        const Puck before = puck;
        rebound(puck, *touch, rink, laws, traffic);
        trace.contacts.push_back(
            {.surface = touch->what.surface,
             .id = touch->what.obstacle != nullptr ? touch->what.obstacle->id : std::uint8_t{0},
             .at = 1 - left / tick_seconds,
             .before = before,
             .after = puck});
        if (touch->what.surface == Surface::Stick) break;
    }

    const Losses rest = slow_puck(puck, laws, tick_seconds / 2);
    trace.losses.friction += rest.friction;
    trace.losses.drag += rest.drag;
    tangle_in_net(puck, rink, tick_seconds);
    return trace;
}

double clear_share(const Rink& rink, Vec2 from, Vec2 to) {
    double share = sweep_boards(rink, from, to - from).value_or(1);
    // The frame is swept at the end where the path starts, and a long path may end at the other.
    const double half_way = from.x * to.x < 0 ? from.x / (from.x - to.x) + 1e-9 : 0;
    for (double start : {0.0, half_way}) {
        Puck probe{.position = lerp(from, to, start), .velocity = to - from};
        auto touch = sweep_goal_frame(rink, probe, 1 - start);
        if (touch && touch->what == Surface::GoalLine) {
            start += (1 - start) * touch->share + 1e-6;
            probe.position = lerp(from, to, start);
            touch = sweep_goal_frame(rink, probe, 1 - start);
        }
        if (touch && touch->what != Surface::GoalLine)
            share = std::min(share, start + (1 - start) * touch->share);
        if (half_way == 0) break;
    }
    return share;
}

}  // namespace bankshot
