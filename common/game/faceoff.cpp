#include "common/game/faceoff.hpp"

#include <cstdlib>

#include "common/game/luck.hpp"
#include "common/game/possession.hpp"

namespace bankshot {
namespace {

constexpr double draw_speed = 7;        // m/s: slow enough for any stick
constexpr double forward_handicap = 3;  // ticks, for winning it straight ahead; half of that to the side
constexpr double beaten_seconds = 0.7;  // until the loser can touch the puck

// With no steering he draws it straight back to himself.
Vec2 draw_direction(const World& world, Slot centre) {
    return unit(world.skaters[centre].input.steer(), {world.defending_end(team_of(centre)), 0});
}

// In ticks, and lower is better. None if he is out of the contest.
std::optional<double> draw_error(const World& world, Team team) {
    const auto centre = centre_of(world, team);
    const auto timing = draw_timing(world.match.draw, team);
    if (!centre || !timing || std::abs(*timing) > draw_window_ticks) return std::nullopt;
    const double forward = (1 + draw_direction(world, *centre).x * world.attacking_end(team)) / 2;
    return std::abs(*timing) + forward_handicap * forward;
}

void settle_draw(World& world, Events& events) {
    const auto home = draw_error(world, Team::Home);
    const auto away = draw_error(world, Team::Away);
    // If neither got it right, it is a race.
    if ((!home && !away) || world.possession.carrier || world.puck != Puck{}) return;
    const bool home_wins =
        home == away ? dice_for(world, Luck::Scramble).chance(0.5) : home && (!away || *home < *away);
    const Team team = home_wins ? Team::Home : Team::Away;
    const Slot winner = *centre_of(world, team);

    world.puck.velocity = draw_direction(world, winner) * draw_speed;
    note_touch(world.possession, winner);
    if (const auto loser = centre_of(world, opponent(team)))
        world.skaters[*loser].no_touch_ticks = to_ticks(beaten_seconds);
    events.push_back({.kind = EventKind::Draw, .speed = draw_speed, .team = team, .actor = winner});
}

}  // namespace

std::optional<Slot> centre_of(const World& world, Team team) {
    for (const Slot slot : slots_of(team)) {
        if (world.skaters[slot].on_ice) return slot;
    }
    return std::nullopt;
}

std::optional<std::int32_t> draw_timing(const Draw& draw, Team team) {
    if (draw.press[team] == 0) return std::nullopt;
    return draw_window_ticks + 1 - draw.press[team];
}

void contest_draw(World& world, const Inputs& before, Events& events) {
    Draw& draw = world.match.draw;
    if (draw.ticks == 0) return;
    for (const Team team : both_teams) {
        const auto centre = centre_of(world, team);
        if (!centre || draw.press[team] != 0 || draw.ticks > draw_window_ticks + draw_set_ticks) continue;
        if (world.skaters[*centre].input.holds(Button::Pass) && !before[*centre].holds(Button::Pass))
            draw.press[team] = draw.ticks;
    }
    if (--draw.ticks == 0) settle_draw(world, events);
}

}  // namespace bankshot
