#include "common/game/skating.hpp"

#include <algorithm>

#include "common/game/checking.hpp"
#include "common/physics/disc.hpp"

namespace bankshot {
namespace {

constexpr double audible_bump = 2;  // m/s

Disc disc_of(Skater& skater) {
    return {skater.position, skater.velocity, skater_radius};
}

void count_down(std::int32_t& ticks) {
    ticks = std::max(0, ticks - 1);
}

// Returns whether he sprints on this tick.
bool spend_stamina(Skater& skater, const SkatingTuning& tuning, bool steering) {
    const bool sprinting = steering && skater.input.holds(Button::Sprint) && !skater.winded;
    const double change =
        sprinting ? -tick_seconds / tuning.sprint_seconds : tick_seconds / tuning.recovery_seconds;
    skater.stamina = std::clamp(skater.stamina + change, 0.0, 1.0);
    skater.winded = skater.stamina == 0 || (skater.winded && skater.stamina < tuning.second_wind);
    return sprinting;
}

// He looks mostly where he is going, which swings the carried puck smoothly enough for others to predict.
void turn(Skater& skater, const SkatingTuning& tuning, Vec2 steer) {
    constexpr double steer_weight = 2;  // m/s
    constexpr double ease = 0.2;        // share of the remaining angle in one tick
    const Vec2 wish = skater.velocity + steer * steer_weight;
    if (length_squared(wish) < 0.25) return;
    const Vec2 facing = direction(skater.facing);
    const double sine = cross(facing, unit(wish));
    const double most = tuning.turn_rate * tick_seconds;
    const double angle = dot(facing, wish) < 0 ? sign_of(sine) * most : std::clamp(sine * ease, -most, most);
    skater.facing = wrap_angle(skater.facing + angle);
}

void report_bump(const World& world, Slot slot, std::optional<Slot> other, double speed, Events& events) {
    if (speed < audible_bump) return;
    events.push_back({.kind = EventKind::Bump,
                      .position = world.skaters[slot].position,
                      .speed = speed,
                      .team = team_of(slot),
                      .actor = slot,
                      .other = other});
}

}  // namespace

void skate(Skater& skater, const Rules& rules, bool carrying, bool coasting) {
    const SkatingTuning& tuning = rules.skating;
    const Vec2 steer = skater.stagger_ticks > 0 || coasting ? Vec2{} : skater.input.steer();
    const bool steering = steer != Vec2{};

    double pace = spend_stamina(skater, tuning, steering) ? tuning.sprint_speed : tuning.top_speed;
    if (carrying) pace *= tuning.carrier_pace;
    if (skater.wind_up_ticks > to_ticks(rules.stick.tap_seconds)) pace *= tuning.wind_up_pace;

    const double grip = steering ? tuning.acceleration : coasting ? 0 : tuning.glide_braking;
    skater.velocity += capped(steer * pace - skater.velocity, grip * tick_seconds);
    skater.position += skater.velocity * tick_seconds;
    turn(skater, tuning, steer);

    count_down(skater.check_ticks);
    count_down(skater.stagger_ticks);
    count_down(skater.no_touch_ticks);
    count_down(skater.call_ticks);
}

double keep_on_ice(Skater& skater, const Rules& rules) {
    return collide_with_rink(disc_of(skater), rules.rink, rules.skating.bump_restitution);
}

void collide_skaters(World& world, const Rules& rules, Events& events) {
    for (Slot slot = 0; slot < slot_count; ++slot) {
        Skater& skater = world.skaters[slot];
        if (!world.in_play(slot)) continue;
        for (auto other = static_cast<Slot>(slot + 1); other < slot_count; ++other) {
            Skater& second = world.skaters[other];
            if (!world.in_play(other) || !within(skater.position, second.position, 2 * skater_radius))
                continue;
            const bool hit = try_body_check(world, rules, slot, other, events) ||
                             try_body_check(world, rules, other, slot, events);
            const double speed =
                collide_discs(disc_of(skater), disc_of(second), rules.skating.bump_restitution);
            if (!hit) report_bump(world, slot, other, speed, events);
        }
        // Goalies cannot be shoved, and the rink has the last word, so no crowd squeezes anyone out of it.
        for (const Team team : both_teams) {
            const Vec2 goalie = world.goalies[team].position;
            if (!rules.has_goalie(team) || !within(skater.position, goalie, skater_radius + goalie_radius))
                continue;
            collide_with_pillar(disc_of(skater), goalie, goalie_radius, rules.skating.bump_restitution);
        }
        report_bump(world, slot, std::nullopt, keep_on_ice(skater, rules), events);
    }
}

}  // namespace bankshot
