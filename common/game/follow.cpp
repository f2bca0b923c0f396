#include "common/game/follow.hpp"

#include <algorithm>
#include <utility>

#include "common/game/possession.hpp"

namespace bankshot {
namespace {

bool allows_switches(const World& world, const Rules& rules) {
    const MatchState& match = world.match;
    return rules.match.follow && (match.phase == Phase::Live || match.phase == Phase::WarmUp) &&
           !match.in_shootout() && match.draw.ticks == 0 && match.dead_puck_ticks == 0;
}

template <typename Eligible, typename Cost>
std::optional<Slot> cheapest_of(const World& world, Team team, Eligible eligible, Cost cost) {
    std::optional<Slot> best;
    for (const Slot slot : slots_of(team)) {
        if (eligible(world, slot) && (!best || cost(world.skaters[slot]) < cost(world.skaters[*best])))
            best = slot;
    }
    return best;
}

void give_body(World& world, Slot slot, Slot body) {
    world.controls[slot].body_shift = static_cast<Slot>((body + slot_count - slot) % slot_count);
}

void exchange_bodies(World& world, Slot person, Slot bot, Events& events) {
    std::swap(world.skaters[person], world.skaters[bot]);
    std::swap(world.skaters[person].input, world.skaters[bot].input);
    const Slot old_body = world.body_of(person);
    give_body(world, person, world.body_of(bot));
    give_body(world, bot, old_body);
    // The bot coasts too, since its next inputs were settled for the other body.
    for (const Slot slot : {person, bot}) {
        Skater& skater = world.skaters[slot];
        skater.wind_up_ticks = skater.call_ticks = 0;
        Control& control = world.controls[slot];
        control.switch_ticks = switch_settle_ticks;
        control.coasting = true;
        control.stale_steer = skater.input.steer();
    }
    events.push_back({.kind = EventKind::Switch,
                      .position = world.skaters[person].position,
                      .team = team_of(person),
                      .actor = person,
                      .other = bot});
}

void follow_pass(World& world, Slot passer, Slot receiver, Events& events) {
    exchange_bodies(world, passer, receiver, events);
    world.possession.receiver = passer;
    world.possession.followed = true;
    // Shoot may have gone down during the swing, and it is meant as a one-timer.
    Skater& skater = world.skaters[passer];
    if (skater.input.holds(Button::Shoot)) skater.wind_up_ticks = 1;
}

void take_over_carrier(World& world, Slot bot, Events& events) {
    const Vec2 place = world.skaters[bot].position;
    const auto person = cheapest_of(world, team_of(bot), follows_puck,
                                    [&](const Skater& skater) { return distance(skater.position, place); });
    if (!person) return;
    exchange_bodies(world, *person, bot, events);
    Possession& possession = world.possession;
    possession.carrier = person;
    possession.swing = {};
    // The bot's touch becomes the person's.
    possession.touches = {possession.touches[1], possession.touches[2], std::nullopt};
    note_touch(possession, *person);
}

// Letting go of one of two keys turns the steering by 45 degrees, and is no new wish.
bool steers_anew(Vec2 steer, Vec2 stale) {
    return steer != Vec2{} && dot(unit(steer), unit(stale, {})) < 0.5;
}

}  // namespace

bool follows_puck(const World& world, Slot slot) {
    return world.skaters[slot].on_ice && world.skaters[slot].input.holds(Button::Follow);
}

bool is_free_bot(const World& world, Slot slot) {
    return world.skaters[slot].on_ice && world.skaters[slot].input.holds(Button::Bot);
}

std::optional<Slot> switch_target(const World& world, const Rules& rules, Slot slot) {
    const Team team = team_of(slot);
    const Possession& possession = world.possession;
    const bool ours = possession.team == team &&
                      (possession.carrier || possession.flight == Flight::Pass || world.puck_frozen());
    if (!allows_switches(world, rules) || !follows_puck(world, slot) || ours ||
        has_just_switched(world.controls[slot]))
        return std::nullopt;

    // The best placed is the nearest to where the play is going, which for their carrier is towards our net.
    constexpr double ahead_seconds = 0.4;
    constexpr double goal_side_metres = 3;
    const Vec2 net = rules.rink.goal_centre(world.defending_end(team));
    Vec2 play =
        inside_boards(rules.rink, world.puck.position + world.puck.velocity * ahead_seconds, puck_radius);
    if (possession.carrier) play += capped(net - play, goal_side_metres);
    return cheapest_of(world, team, is_free_bot, [&](const Skater& skater) {
        return distance(skater.position + skater.velocity * ahead_seconds, play);
    });
}

Slot slot_of_body(const World& world, Slot body) {
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (world.body_of(slot) == body) return slot;
    }
    // Only a damaged world lacks one.
    return body;
}

World in_slots_of(const World& other, const World& world) {
    World moved = world;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (other.body_of(slot) == world.body_of(slot)) continue;
        const Slot from = slot_of_body(world, other.body_of(slot));
        moved.skaters[slot] = world.skaters[from];
        moved.controls[slot].body_shift = other.controls[slot].body_shift;
        if (world.possession.carrier == from) moved.possession.carrier = slot;
        if (world.possession.receiver == from) moved.possession.receiver = slot;
    }
    return moved;
}

void end_coasting(World& world) {
    for (Slot slot = 0; slot < slot_count; ++slot) {
        Control& control = world.controls[slot];
        control.switch_ticks = std::max(0, control.switch_ticks - 1);
        if (!control.coasting) continue;
        const Skater& skater = world.skaters[slot];
        const Vec2 steer = skater.input.steer();
        const bool pass_is_coming =
            world.possession.receiver == slot &&
            dot(world.puck.velocity - skater.velocity, skater.position - world.puck.position) > 0;
        control.coasting =
            (control.switch_ticks > 0 || pass_is_coming) && !steers_anew(steer, control.stale_steer);
        if (!control.coasting || steer == Vec2{}) control.stale_steer = {};
    }
}

void follow_puck(World& world, const Rules& rules, const Inputs& before, Events& events) {
    if (!allows_switches(world, rules)) return;
    const Possession& possession = world.possession;
    const auto passer = possession.touches[0];
    const bool just_passed = std::ranges::any_of(
        events, [&](const Event& event) { return event.kind == EventKind::Pass && event.actor == passer; });
    if (just_passed && passer && possession.receiver && follows_puck(world, *passer) &&
        is_free_bot(world, *possession.receiver))
        follow_pass(world, *passer, *possession.receiver, events);
    if (possession.carrier && is_free_bot(world, *possession.carrier))
        take_over_carrier(world, *possession.carrier, events);

    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (!world.skaters[slot].input.holds(Button::Pass) || before[slot].holds(Button::Pass)) continue;
        if (const auto bot = switch_target(world, rules, slot)) exchange_bodies(world, slot, *bot, events);
    }
}

}  // namespace bankshot
