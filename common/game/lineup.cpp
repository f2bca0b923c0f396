#include "common/game/lineup.hpp"

#include <algorithm>
#include <vector>

#include "common/game/follow.hpp"
#include "common/game/goalie.hpp"
#include "common/game/possession.hpp"

namespace bankshot {
namespace {

// Metres back from the centre spot and across. The centre stands as near to the puck on any rink.
Vec2 faceoff_place(const Rink& rink, std::size_t place) {
    constexpr std::array<Vec2, max_team_size - 1> wings_and_defence{
        {{3.5, -5.5}, {6, 4.5}, {10, -3}, {11, 6.5}}};
    return place == 0 ? Vec2{2.2, 0} : rink.fitted(wings_and_defence[place - 1]);
}

Skater standing_at(Vec2 place, double attacking_end, const Input& input) {
    // The far team's line-up is this one turned half round, so neither has the better of it.
    return {.on_ice = true,
            .position = place * -attacking_end,
            .facing = attacking_end > 0 ? 0 : pi,
            .input = input};
}

// Both teams stand behind the shooter, along opposite boards.
Vec2 waiting_place(const World& world, const Rules& rules, Slot slot) {
    const double back = world.defending_end(team_of(world.match.shootout.shooter));
    const double side = team_of(slot) == Team::Home ? -1 : 1;
    return {back * (2 + 1.5 * (slot % max_team_size)), side * (rules.rink.half_width - 1)};
}

void line_up_shootout(World& world, const Rules& rules) {
    Shootout& shootout = world.match.shootout;
    const Team team = team_of(shootout.shooter);
    std::vector<Slot> shooters;
    for (const Slot slot : slots_of(team)) {
        if (world.skaters[slot].on_ice) shooters.push_back(slot);
    }
    // People who follow the puck take the bots' turns.
    if (rules.match.follow &&
        std::ranges::any_of(shooters, [&](Slot slot) { return follows_puck(world, slot); }))
        std::erase_if(shooters, [&](Slot slot) { return is_free_bot(world, slot); });
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (world.skaters[slot].on_ice) world.skaters[slot].position = waiting_place(world, rules, slot);
    }
    // A team with nobody on the ice misses at once.
    if (shooters.empty()) return;
    const Slot shooter = shooters[static_cast<std::size_t>(shootout.attempts[team]) % shooters.size()];
    shootout.shooter = shooter;
    world.skaters[shooter].position = {world.defending_end(team) * rules.stick.carry_reach, 0};
    note_touch(world.possession, shooter);
    world.possession.carrier = shooter;
}

}  // namespace

int team_size_for(const MatchSettings& settings, PerTeam<int> people) {
    const auto [fewer, more] = std::minmax(people.home, people.away);
    // A room with the rules of release 2, as one that it saved has, keeps its teams of three.
    const bool old_rules = !settings.follow && settings.rink == RinkSize::Full;
    const bool among_themselves = fewer > 0 && more > 1 && !old_rules;
    return settings.team_size.value_or(among_themselves ? more : std::max(more, usual_team_size));
}

void send_on(World& world, const Rules& rules, Slot slot) {
    if (world.skaters[slot].on_ice) return;
    const std::size_t place = slot % max_team_size;
    const double end = world.attacking_end(team_of(slot));
    world.skaters[slot] = standing_at(faceoff_place(rules.rink, place), end, {});
    // In play he comes over the boards from the bench, not out of thin air in someone's way.
    if (world.match.phase == Phase::Live) {
        world.skaters[slot].position = {-end * (3 + static_cast<double>(place)), 1 - rules.rink.half_width};
    }
    if (world.match.in_shootout()) world.skaters[slot].position = waiting_place(world, rules, slot);
}

void take_off(World& world, Slot slot) {
    world.skaters[slot] = {};
    if (world.possession.carrier == slot) world.possession.carrier.reset();
    if (world.possession.receiver == slot) world.possession.receiver.reset();
}

void line_up(World& world, const Rules& rules) {
    world.puck = {};
    world.possession = {};
    for (const Team team : both_teams) {
        set_goalie(world, rules, team);
        std::size_t place = 0;
        for (const Slot slot : slots_of(team)) {
            Skater& skater = world.skaters[slot];
            // He keeps his input, so that a button held through the stoppage is not a new press.
            if (skater.on_ice)
                skater =
                    standing_at(faceoff_place(rules.rink, place++), world.attacking_end(team), skater.input);
        }
    }
    if (world.match.in_shootout()) line_up_shootout(world, rules);
}

}  // namespace bankshot
