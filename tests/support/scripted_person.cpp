#include "tests/support/scripted_person.hpp"

#include <algorithm>
#include <vector>

#include "common/bots/route.hpp"
#include "common/game/faceoff.hpp"
#include "common/game/referee.hpp"
#include "common/game/step.hpp"
#include "common/game/timers.hpp"

namespace bankshot {
namespace {

constexpr std::size_t sight_delay_ticks = 12;
constexpr double timing_sigma = 0.05;
constexpr double persons_aim_sigma = 0.15;

// The place for a team that attacks towards +x.
Vec2 on_rink(const Rink& rink, Vec2 place) {
    return inside_boards(rink, place + Vec2{rink.goal_line() - Rink{}.goal_line(), 0}, 1);
}

}  // namespace

ScriptedPerson::ScriptedPerson(Slot slot, const Plan& plan, std::uint32_t seed)
    : slot_{slot}, plan_{plan}, instinct_{slot, BotLevel::Hard, seed}, dice_{seed, 0, slot} {}

Input ScriptedPerson::play(const RecentWorlds& worlds, const Rules& rules) {
    const World& world = worlds.ago(0);
    const World seen = worlds.as_seen(rules, slot_, sight_delay_ticks);
    if (world.skaters[slot_].wind_up_ticks == 0 && world.match.draw.ticks == 0) {
        mistiming_ticks_ = to_ticks(dice_.normal(timing_sigma));
        aim_error_ = dice_.normal(persons_aim_sigma);
    }

    Input input = instinct_.play(seen, rules);
    if (world.match.draw.ticks > 0) {
        take_draw(world, input);
    } else if (seen.possession.carrier == slot_) {
        input = {};
        plan_.with_puck == WithPuck::Shoot ? shoot(seen, rules, input) : circle(seen, rules, input);
    } else if (plan_.camps_at) {
        input = {};
        camp(seen, rules, input);
    } else if (seen.match.draw.ticks > 0) {
        input.set(Button::Pass, false);
    }
    input.set(Button::Follow);
    return input;
}

// The drop is on a beat, which takes no reaction.
void ScriptedPerson::take_draw(const World& world, Input& input) const {
    constexpr Tick mash_ticks = 8;
    const std::int32_t since_drop = draw_window_ticks + 1 - world.match.draw.ticks;
    input = {};
    if (plan_.faceoff == AtFaceoff::Hold) input.set_steer({world.attacking_end(team_of(slot_)), 0});
    input.set(Button::Pass, plan_.faceoff == AtFaceoff::Time   ? since_drop >= mistiming_ticks_
                            : plan_.faceoff == AtFaceoff::Mash ? world.tick % mash_ticks < mash_ticks / 2
                                                               : true);
}

void ScriptedPerson::head_for(const World& seen, const Rules& rules, Vec2 place, Input& input) const {
    const Skater& me = seen.skaters[slot_];
    const Vec2 way = way_round_nets(rules.rink, me.position, place) - me.position;
    input.set_steer(nearest_keys(way - me.velocity * 0.3));
}

void ScriptedPerson::shoot(const World& seen, const Rules& rules, Input& input) {
    const Skater& me = seen.skaters[slot_];
    const double end = seen.attacking_end(team_of(slot_));
    const double side = sign_of(me.position.y);
    const Vec2 place = on_rink(rules.rink, {plan_.shoots_from.x, plan_.shoots_from.y * side * end}) * end;
    const Vec2 off = me.position + me.velocity * (plan_.wind_up_seconds / 2) - place;
    const bool there = std::abs(off.x) < plan_.leeway && std::abs(off.y) < 2.5;
    head_for(seen, rules, place, input);
    input.set(Button::Sprint, !there);
    input.set_aim(rules.rink.goal_centre(end) +
                  Vec2{0, (plan_.near_post ? side : -side) * 0.75 + aim_error_});
    input.set(Button::Bank, plan_.bank);
    const std::int32_t wind_up = std::max(1, to_ticks(plan_.wind_up_seconds) + mistiming_ticks_);
    input.set(Button::Shoot,
              me.wind_up_ticks > 0 ? me.wind_up_ticks < wind_up : there && !me.input.holds(Button::Shoot));
}

// He keeps the net between himself and the nearest opponent.
void ScriptedPerson::circle(const World& seen, const Rules& rules, Input& input) const {
    constexpr double radius = 2.7;
    const Team team = team_of(slot_);
    const Vec2 me = seen.skaters[slot_].position;
    const Vec2 net = rules.rink.goal_centre(
        plan_.with_puck == WithPuck::CircleOwnNet ? seen.defending_end(team) : seen.attacking_end(team));
    Vec2 checker;
    for (const Slot slot : slots_of(opponent(team))) {
        const Skater& skater = seen.skaters[slot];
        if (skater.on_ice && distance(skater.position, me) < distance(checker, me)) checker = skater.position;
    }
    head_for(seen, rules, net + unit(net - checker) * radius, input);
}

void ScriptedPerson::camp(const World& seen, const Rules& rules, Input& input) {
    const Skater& me = seen.skaters[slot_];
    const double end = seen.attacking_end(team_of(slot_));
    const double side = -sign_of(seen.puck.position.y);
    if (plan_.minds_camp_timer) leaving_camp_ = me.camp_ticks > (leaving_camp_ ? 0 : camp_limit_ticks / 2);
    const bool puck_in_their_half = seen.puck.position.x * end > 0;
    const double depth = !leaving_camp_ ? plan_.camps_at->x : is_camper(me) ? 14 : 19;
    Vec2 place = on_rink(rules.rink, {depth, plan_.camps_at->y * side * end}) * end;
    if (plan_.minds_camp_timer && !puck_in_their_half) place.x = (rules.rink.blue_line() - 1) * end;
    head_for(seen, rules, place, input);
    input.set_aim(rules.rink.goal_centre(end) + Vec2{0, sign_of(me.position.y) * 0.65 + aim_error_});
    input.set(Button::Pass, seen.tick % 30 < 5);
    input.set(Button::Shoot,
              within(me.position, place, 4) && (me.wind_up_ticks > 0 || !me.input.holds(Button::Shoot)));
}

PlanRecord play_plan(const Plan& plan, const MatchSettings& settings, int matches, std::uint32_t first_seed,
                     const std::optional<Plan>& rival) {
    constexpr Slot home_centre = 0;
    constexpr Slot away_centre = max_team_size;
    const Rules rules = make_rules(settings);
    const SlotSet people = SlotSet{}.set(home_centre).set(away_centre, rival.has_value());
    PlanRecord record;
    for (std::uint32_t seed = first_seed; record.matches < matches; ++seed, ++record.matches) {
        World world = make_world(rules, seed, settings.team_size.value_or(usual_team_size));
        begin_match(world, rules);
        ScriptedPerson person{home_centre, plan, seed};
        ScriptedPerson other{away_centre, rival.value_or(Plan{}), seed};
        // Deciding ahead would cost ten times as much, and against a person it only moves their delay.
        std::vector<Bot> bots;
        for (Slot slot = 0; slot < slot_count; ++slot)
            bots.emplace_back(slot, settings.bots[team_of(slot)], seed);
        RecentWorlds worlds{world};
        std::int32_t hold_ticks = 0;
        std::int32_t kept_ticks = 0;
        while (world.match.phase != Phase::Final) {
            Inputs inputs;
            for (Slot slot = 0; slot < slot_count; ++slot) {
                if (!people[slot] && world.skaters[slot].on_ice)
                    inputs[slot] = bots[slot].fill_in(world, rules, people);
            }
            inputs[home_centre] = person.play(worlds, rules);
            if (rival) inputs[away_centre] = other.play(worlds, rules);
            for (const Event& event : step(world, inputs, rules)) {
                record.goals += event.kind == EventKind::Goal && event.actor == home_centre ? 1 : 0;
                if (event.kind == EventKind::Draw) ++record.draws_won[event.team];
            }
            worlds.add(world);
            const bool ours = world.match.phase == Phase::Live && world.possession.team == Team::Home;
            kept_ticks = ours && (kept_ticks > 0 || world.possession.carrier) ? kept_ticks + 1 : 0;
            record.longest_kept_seconds = std::max(record.longest_kept_seconds, to_seconds(kept_ticks));
            hold_ticks = world.possession.carrier == home_centre ? hold_ticks + 1 : 0;
            record.longest_hold_seconds = std::max(record.longest_hold_seconds, to_seconds(hold_ticks));
        }
        record.wins += leader(world) == Team::Home ? 1 : 0;
    }
    return record;
}

}  // namespace bankshot
