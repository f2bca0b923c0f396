#include "tests/support/people.hpp"

#include <algorithm>

#include "common/bots/keyboard_bot.hpp"
#include "common/bots/route.hpp"
#include "common/game/faceoff.hpp"
#include "common/game/follow.hpp"
#include "common/game/timers.hpp"

namespace bankshot {
namespace {

struct Traits {
    std::int32_t reaction_ticks;
    double aim_sigma;
    BotLevel instinct;  // for whatever the script does not say
};

Traits traits_of(Skill skill) {
    if (skill == Skill::Beginner) return {to_ticks(0.35), 0.6, BotLevel::Easy};
    if (skill == Skill::Decent) return {to_ticks(0.23), 0.25, BotLevel::Normal};
    return {to_ticks(0.15), 0.08, BotLevel::Hard};
}

// Acting only this often is what mistimes a press.
constexpr Tick ticks_between_looks = 3;

Vec2 net_attacked(const World& world, const Rules& rules, Slot slot) {
    return rules.rink.goal_centre(world.attacking_end(team_of(slot)));
}

Vec2 way_to(const World& world, const Rules& rules, Slot slot, Vec2 place) {
    const Vec2 me = world.skaters[slot].position;
    return unit(way_round_nets(rules.rink, me, place) - me);
}

// Whether the skater is in front of the net and this near to it.
bool faces_net(const World& world, const Rules& rules, Slot slot, double metres) {
    const Vec2 to_net = net_attacked(world, rules, slot) - world.skaters[slot].position;
    return length(to_net) < metres && unit(to_net).x * world.attacking_end(team_of(slot)) > 0.35;
}

double gap_to_opponents(const World& world, Team team, Vec2 place) {
    double gap = 100;
    for (const Slot slot : slots_of(opponent(team))) {
        if (world.in_play(slot)) gap = std::min(gap, distance(world.skaters[slot].position, place));
    }
    return gap;
}

// Passes to the teammate with the most room, if one has this much.
void pass_to_open(const World& world, Slot passer, double least_room, Input& input) {
    const Team team = team_of(passer);
    const Vec2 from = world.puck.position;
    for (const Slot mate : slots_of(team)) {
        if (mate == passer || !world.in_play(mate)) continue;
        const Vec2 to = world.skaters[mate].position;
        double room = 3;
        for (const double share : {0.15, 0.4, 0.7, 1.0})
            room = std::min(room, gap_to_opponents(world, team, lerp(from, to, share)));
        room += 0.03 * (to.x - from.x) * world.attacking_end(team);
        if (room <= least_room) continue;
        least_room = room;
        input.set_aim(to);
        input.set(Button::Pass, !world.skaters[passer].input.holds(Button::Pass));
    }
}

}  // namespace

World RecentWorlds::as_seen(const Rules& rules, Slot slot, std::size_t delay_ticks) const {
    const World& now = ago(0);
    World seen = in_slots_of(now, ago(delay_ticks));
    const double delay = to_seconds(ticks_between(seen.tick, now.tick));
    for (Skater& skater : seen.skaters) skater.position += skater.velocity * delay;
    seen.puck.position =
        inside_boards(rules.rink, seen.puck.position + seen.puck.velocity * delay, puck_radius);
    seen.skaters[slot] = now.skaters[slot];
    if (seen.possession.carrier == slot) {
        seen.puck = now.puck;
        seen.possession = now.possession;
    }
    return seen;
}

double open_post(const World& world, const Rules& rules, Team shooters, Vec2 from) {
    const Vec2 to_net = rules.rink.goal_centre(world.attacking_end(shooters)) - from;
    const Vec2 to_goalie = world.goalies[opponent(shooters)].position - from;
    return -sign_of(cross(to_net, to_goalie)) * world.attacking_end(shooters);
}

Person::Person(Slot slot, Skill skill, std::uint32_t seed)
    : slot_{slot}, skill_{skill}, instinct_{slot, traits_of(skill).instinct, seed}, dice_{~seed, 0, slot} {}

Input Person::play(const RecentWorlds& worlds, const Rules& rules) {
    const World& now = worlds.ago(0);
    const auto delay = static_cast<std::size_t>(traits_of(skill_).reaction_ticks);
    // Until a switch has been seen, the fingers stay where they were.
    const bool switched = worlds.ago(delay).body_of(slot_) != now.body_of(slot_);
    if ((now.tick + slot_) % ticks_between_looks != 0 || switched) return input_;

    input_ = decide(worlds.as_seen(rules, slot_, delay), rules);
    input_.set_steer(nearest_keys(input_.steer()));
    input_.set(Button::Follow);
    // The drop is on a beat, which takes no reaction.
    if (now.match.draw.ticks > 0) {
        input_.set(Button::Pass, draw_window_ticks + 2 - now.match.draw.ticks >= draw_error_ticks_);
        if (centre_of(now, team_of(slot_)) == slot_) input_.set_steer({});
    } else {
        draw_error_ticks_ = to_ticks(dice_.normal(to_seconds(traits_of(skill_).reaction_ticks) / 3));
    }
    return input_;
}

Input Person::decide(const World& seen, const Rules& rules) {
    const Skater& me = seen.skaters[slot_];
    const Possession& possession = seen.possession;
    Input input = instinct_.play(seen, rules, {}, traits_of(skill_).reaction_ticks);
    if (possession.carrier == slot_) {
        if (skill_ == Skill::Beginner) return skate_at_net(seen, rules);
        if (skill_ == Skill::Decent) return look_for_shot(seen, rules);
        const bool finishes = faces_net(seen, rules, slot_, 13) && me.wind_up_ticks == 0;
        return cuts_from_ || finishes ? cut_across(seen, rules) : input;
    }
    range_ = dice_.between(5, 12);
    aim_error_ = dice_.normal(traits_of(skill_).aim_sigma);
    cuts_from_.reset();
    if (skill_ == Skill::Beginner) return is_camper(me) ? input : chase(seen, rules);

    const auto bot = switch_target(seen, rules, slot_);
    const bool switches = bot && distance(seen.skaters[*bot].position, seen.puck.position) + 6 <
                                     distance(me.position, seen.puck.position);
    const bool calls = possession.carrier && possession.team == team_of(slot_) &&
                       gap_to_opponents(seen, team_of(slot_), me.position) > 4 && dice_.chance(0.03);
    input.set(Button::Pass, (switches || calls) && !me.input.holds(Button::Pass));
    return input;
}

Input Person::chase(const World& seen, const Rules& rules) {
    const Skater& me = seen.skaters[slot_];
    const bool carried = seen.possession.carrier.has_value();
    const bool ours = seen.possession.team == team_of(slot_);
    // Beside a teammate who has it, and otherwise at the puck.
    Vec2 place = seen.puck.position +
                 seen.puck.velocity * std::min(0.5, distance(me.position, seen.puck.position) / 16);
    if (carried && ours) place.y += sign_of(me.position.y - place.y) * 5;
    Input input;
    input.set_steer(way_to(seen, rules, slot_, inside_boards(rules.rink, place, skater_radius)) -
                    me.velocity * 0.05);
    input.set(Button::Check,
              carried && !ours && within(me.position, seen.puck.position, 2) && dice_.chance(0.2));
    return input;
}

Input Person::skate_at_net(const World& seen, const Rules& rules) {
    const Vec2 net = net_attacked(seen, rules, slot_);
    Input input;
    input.set_steer(way_to(seen, rules, slot_, net - unit(net) * 3));
    if (faces_net(seen, rules, slot_, range_)) {
        tap_shot(seen, rules, range_ < 8.5 ? 0.5 : -0.5, input);
    } else if (dice_.chance(0.005)) {
        pass_to_open(seen, slot_, 0, input);
    }
    return input;
}

Input Person::look_for_shot(const World& seen, const Rules& rules) {
    const Skater& me = seen.skaters[slot_];
    const Team team = team_of(slot_);
    const Vec2 net = net_attacked(seen, rules, slot_);
    const Vec2 way = way_to(seen, rules, slot_, net - unit(net) * 4);
    Vec2 wish = way;
    bool pressed = false;
    for (const Slot slot : slots_of(opponent(team))) {
        const Vec2 to_checker = seen.skaters[slot].position - me.position;
        if (!seen.in_play(slot) || length(to_checker) > 7 || dot(to_checker, way) < 0) continue;
        wish -= quarter_turn(way) * (sign_of(cross(way, to_checker)) * (1 - length(to_checker) / 7) * 2);
        pressed = pressed || length(to_checker) < 4;
    }
    Input input;
    input.set_steer(unit(inside_boards(rules.rink, me.position + unit(wish) * 3, 1) - me.position));
    input.set(Button::Sprint, me.stamina > 0.5);
    if (faces_net(seen, rules, slot_, 9.5) || seen.possession.stall_ticks > stall_limit_ticks - to_ticks(1)) {
        tap_shot(seen, rules, open_post(seen, rules, team, seen.puck.position), input);
    } else if (pressed) {
        pass_to_open(seen, slot_, 1.6, input);
    }
    return input;
}

Input Person::cut_across(const World& seen, const Rules& rules) {
    const Skater& me = seen.skaters[slot_];
    const Team team = team_of(slot_);
    const double end = seen.attacking_end(team);
    const Vec2 net = net_attacked(seen, rules, slot_);
    const double out = (net.x - me.position.x) * end;
    const double side = cuts_from_.value_or(sign_of(me.position.y));
    cuts_from_ = side;
    const Vec2 next = out < 8 ? net + Vec2{-3 * end, -side * 8} : net + Vec2{-5 * end, side * 4};
    Input input;
    input.set_steer(unit(next - me.position));
    input.set(Button::Sprint);

    const double lean = seen.goalies[opponent(team)].lean;
    const bool checked = gap_to_opponents(seen, team, me.position + me.velocity * 0.15) < 1.7;
    if (std::abs(lean) > 0.9 && within(me.position, net, 7)) {
        tap_shot(seen, rules, -sign_of(lean), input);
    } else if (me.wind_up_ticks > 0 || checked || (out < 6 && me.position.y * side < 1) || out < 2.5) {
        tap_shot(seen, rules, -side, input);
    }
    return input;
}

// `side` is 1 or -1 for just inside a post.
void Person::tap_shot(const World& seen, const Rules& rules, double side, Input& input) const {
    const Skater& me = seen.skaters[slot_];
    input.set_aim(net_attacked(seen, rules, slot_) + Vec2{0, side * 0.75 + aim_error_});
    input.set(Button::Shoot, !me.input.holds(Button::Shoot));
    input.set(Button::Lift, skill_ != Skill::Beginner);
}

}  // namespace bankshot
