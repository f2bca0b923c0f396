#include "common/game/loose_puck.hpp"

#include <algorithm>
#include <tuple>

#include "common/game/goalie.hpp"
#include "common/game/luck.hpp"
#include "common/game/possession.hpp"
#include "common/game/referee.hpp"
#include "common/game/shooting.hpp"
#include "common/physics/goal_frame.hpp"

namespace bankshot {
namespace {

constexpr double skater_height = 1.8;
constexpr double longest_reach = 1.5;  // of any stick or goalie
constexpr double shin_restitution = 0.3;
constexpr double audible_impact = 1;  // m/s
constexpr double save_seconds = 0.5;

void add_skater(Traffic& traffic, const World& world, const Rules& rules, Slot slot) {
    const Skater& skater = world.skaters[slot];
    const bool in_play = !in_net(rules.rink, world.puck);
    const double tipping = tipping_reach(world, rules, slot);
    const double reach = !in_play ? 0 : tipping > 0 ? tipping : catching_reach(world, rules, slot);
    // No stick reaches through a net.
    if (reach > 0 && clear_share(rules.rink, skater.position, world.puck.position) > 0.999) {
        traffic.obstacles.push_back({.surface = Surface::Stick,
                                     .id = slot,
                                     .centre = skater.position,
                                     .radius = reach,
                                     .top = tipping > 0 ? crossbar_height : rules.stick.height});
    }
    // A shot may leave from any side of the shooter, so it passes through the one who has just let go.
    if (skater.no_touch_ticks > 0 && world.possession.team == team_of(slot)) return;
    traffic.obstacles.push_back({.surface = Surface::Body,
                                 .id = slot,
                                 .centre = skater.position,
                                 .velocity = skater.velocity,
                                 .radius = skater_radius,
                                 .top = skater_height,
                                 .restitution = shin_restitution});
}

void add_goalie(Traffic& traffic, const World& world, const Rules& rules, Team team) {
    const Vec2 centre = world.goalies[team].position;
    if (!rules.puck.aerial) {
        traffic.obstacles.push_back({.surface = Surface::Pads,
                                     .centre = centre,
                                     .radius = goalie_radius,
                                     .top = skater_height,
                                     .restitution = rules.puck.pad_restitution});
        return;
    }
    Dice dice = dice_for(world, Luck::Rebound);
    const double scatter = dice.normal(1);
    traffic.goalie = {centre, goalie_facing(world, rules, team), scatter, dice.uniform()};
}

Traffic traffic_near_puck(const World& world, const Rules& rules) {
    const Vec2 puck = world.puck.position;
    const double range = length(world.puck.velocity) * tick_seconds + longest_reach;
    Traffic traffic;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (world.in_play(slot) && within(world.skaters[slot].position, puck, range)) {
            add_skater(traffic, world, rules, slot);
        }
    }
    // Of two sticks on the puck the nearer wins it, and a dead heat is tossed for, so that no slot is
    // favoured.
    if (traffic.obstacles.size() > 2) {
        const bool home_first = dice_for(world, Luck::Scramble).chance(0.5);
        std::ranges::sort(traffic.obstacles, {}, [&](const Obstacle& obstacle) {
            return std::tuple{length_squared(obstacle.centre - puck),
                              (team_of(obstacle.id) == Team::Home) != home_first, obstacle.id,
                              obstacle.surface};
        });
    }
    const Team team = world.defender_of(sign_of(puck.x));
    if (rules.has_goalie(team) && within(world.goalies[team].position, puck, range))
        add_goalie(traffic, world, rules, team);
    return traffic;
}

void report(const World& world, EventKind kind, const Contact& contact, Events& events) {
    const double impact = distance(contact.before.velocity, contact.after.velocity) +
                          std::abs(contact.before.climb - contact.after.climb);
    if (impact < audible_impact) return;
    events.push_back({.kind = kind,
                      .position = contact.before.position,
                      .speed = std::min(impact, contact.before.speed()),
                      .team = world.possession.team,
                      .actor = kind == EventKind::Block ? std::optional{contact.id} : std::nullopt});
}

void receive(World& world, const Rules& rules, Slot slot, Events& events) {
    if (tipping_reach(world, rules, slot) > 0) return tip_puck(world, rules, slot, events);
    const bool from_teammate =
        world.possession.flight == Flight::Pass && world.possession.team == team_of(slot);
    take_puck(world, rules, slot, events);
    if (from_teammate && world.skaters[slot].wind_up_ticks > 0) shoot_one_timer(world, rules, slot, events);
}

void block(World& world, const Rules& rules, const Contact& contact, Events& events) {
    world.skaters[contact.id].velocity -=
        (contact.after.velocity - contact.before.velocity) * (puck_mass / skater_mass);
    report(world, EventKind::Block, contact, events);
    // Off a teammate it is his shot; off an opponent it is nobody's.
    if (team_of(contact.id) == world.possession.team) {
        note_touch(world.possession, contact.id);
    } else if (world.possession.flight == Flight::Pass) {
        world.possession.flight = Flight::Loose;
        world.possession.receiver.reset();
    }
    alert_goalies(world, rules);
}

void stop_with_pads(World& world, const Rules& rules, const Contact& contact, Events& events) {
    const Team team = world.defender_of(sign_of(contact.before.position.x));
    // One that squeezes through him is no save.
    const bool save = world.possession.team != team && world.possession.flight == Flight::Shot &&
                      is_on_target(world, rules, team, contact.before) &&
                      !is_on_target(world, rules, team, contact.after);
    if (save || contact.before.speed() > rules.goalie.freeze_speed) {
        events.push_back({.kind = save ? EventKind::Save : EventKind::Pads,
                          .position = contact.before.position,
                          .speed = contact.before.speed(),
                          .team = team,
                          .other = world.possession.touches[0]});
        world.goalies[team].save_ticks = to_ticks(save_seconds);
    }
    if (world.possession.team != team) world.possession.stall_ticks = 0;
    world.possession.flight = Flight::Loose;
    world.possession.receiver.reset();
    alert_goalies(world, rules);
}

void answer(World& world, const Rules& rules, const Contact& contact, Events& events) {
    switch (contact.surface) {
        case Surface::Boards:
            report(world, EventKind::Boards, contact, events);
            void_reads(world, rules, events);
            break;
        case Surface::Post:
        case Surface::Crossbar:
            report(world, contact.surface == Surface::Post ? EventKind::Post : EventKind::Crossbar, contact,
                   events);
            alert_goalies(world, rules);
            break;
        case Surface::Mesh: report(world, EventKind::Mesh, contact, events); break;
        case Surface::Ice:
            if (contact.after.climb > 0) report(world, EventKind::Landing, contact, events);
            break;
        case Surface::Body: block(world, rules, contact, events); break;
        case Surface::Pads: stop_with_pads(world, rules, contact, events); break;
        case Surface::Stick: receive(world, rules, contact.id, events); break;
        case Surface::GoalLine: award_goal(world, rules, sign_of(contact.before.position.x), events); break;
    }
}

}  // namespace

PuckTrace play_loose_puck(World& world, const Rules& rules, Events& events) {
    PuckTrace trace = move_puck(world.puck, rules.rink, rules.puck, traffic_near_puck(world, rules));
    for (const Contact& contact : trace.contacts) answer(world, rules, contact, events);
    return trace;
}

}  // namespace bankshot
