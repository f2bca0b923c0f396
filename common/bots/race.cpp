#include <algorithm>

#include "common/bots/chances.hpp"
#include "common/bots/roles.hpp"
#include "common/bots/route.hpp"
#include "common/game/goalie.hpp"
#include "common/game/timers.hpp"
#include "common/physics/boards.hpp"

namespace bankshot {
namespace {

constexpr double sample_seconds = 0.1;
constexpr std::size_t sample_count = 24;
constexpr double abandoned_seconds = 3;

using PuckPath = std::array<Vec2, sample_count>;

// A person's guess at the puck's path: in long strides, off the boards, and no further than a net.
PuckPath foresee(const Puck& puck, const Rules& rules) {
    PuckPath path;
    Vec2 position = puck.position;
    Vec2 velocity = puck.velocity;
    for (Vec2& sample : path) {
        const double speed = length(velocity);
        const double braking = rules.puck.ice_friction * gravity + rules.puck.drag * square(speed);
        velocity = unit(velocity) * std::max(0.0, speed - braking * sample_seconds);
        const Vec2 next = position + velocity * sample_seconds;
        if (on_net_floor(rules.rink, next) || on_net_floor(rules.rink, lerp(position, next, 0.5))) {
            velocity = {};
        } else if (const double gap = gap_to_boards(rules.rink, next); gap < 0) {
            const Vec2 normal = toward_ice(rules.rink, next);
            position = next - normal * (gap * (1 + rules.puck.side_restitution));
            velocity = rebound_off_boards(velocity, normal, rules.puck);
        } else {
            position = next;
        }
        sample = position;
    }
    return path;
}

struct Meeting {
    Vec2 place;
    double seconds = 0;
};

Meeting first_meeting(const Outlook& outlook, const PuckPath& path, Slot slot, double not_before = 0) {
    constexpr double stick_reach = 0.7;
    const SkatingTuning& skating = outlook.rules.skating;
    const Skater& skater = outlook.skater(slot);
    const Possession& possession = outlook.world.possession;
    if (possession.forfeit_ticks > 0 && possession.team == team_of(slot))
        return {path.back(), to_seconds(possession.forfeit_ticks)};
    double seconds = 0;
    for (const Vec2 place : path) {
        seconds += sample_seconds;
        if (seconds < not_before ||
            seconds < to_seconds(std::max(skater.no_touch_ticks, skater.stagger_ticks)))
            continue;
        const double speeding_up = std::min(seconds, 1.0);
        const double swerve = skating.acceleration * speeding_up * (seconds - speeding_up / 2) * 0.85;
        if (within(outlook.soon(slot, seconds), place, stick_reach + swerve) &&
            within(skater.position, place, stick_reach + skating.top_speed * seconds)) {
            return {place, seconds};
        }
    }
    return {path.back(), std::max(seconds, distance(skater.position, path.back()) / skating.top_speed + 0.5)};
}

Vec2 skate_to_meet(const Outlook& outlook, const Meeting& meeting) {
    const Rules& rules = outlook.rules;
    const Skater& me = outlook.me;
    const Vec2 next = way_round_nets(rules.rink, me.position, meeting.place);
    if (next != meeting.place) {
        // Slowing as he gets there, or he would swing wide of the net.
        const double speed = 1.5 + distance(me.position, meeting.place);
        return unit(next - me.position) * std::min(speed, rules.skating.top_speed);
    }
    const Vec2 miss = meeting.place - outlook.soon(outlook.slot, meeting.seconds);
    return capped(me.velocity + miss * (2 / meeting.seconds), rules.skating.sprint_speed);
}

// While a shot is on its way, the nearest man of each team goes to where the goalie will put it.
std::optional<Intent> await_rebound(const Outlook& outlook) {
    const World& world = outlook.world;
    const bool our_shot = world.possession.team == outlook.team;
    const Vec2 goal = our_shot ? outlook.their_goal : outlook.our_goal;
    const Vec2 slot_ice = goal + unit(world.puck.position - goal) * (our_shot ? 4 : 3);
    if (!within(world.puck.position, goal, 25)) return std::nullopt;
    const Slot nearest =
        outlook.ours.cheapest([&](Slot slot) { return distance(outlook.soon(slot, 0.4), slot_ice); });
    if (nearest != outlook.slot) return std::nullopt;
    return Intent{.velocity = keep_clear(outlook, skate_to(outlook, slot_ice))};
}

// A teammate's shot is about to go by him in front of the net.
std::optional<Intent> meet_shot(Outlook& outlook) {
    const Possession& possession = outlook.world.possession;
    const Puck& puck = outlook.world.puck;
    const Vec2 way = unit(puck.velocity);
    const double along = dot(outlook.me.position - puck.position, way);
    const Vec2 passes_at = puck.position + way * along;
    if (outlook.feeds || possession.flight != Flight::Shot || possession.team != outlook.team ||
        possession.touches[0] == outlook.slot || along < 0 || !within(passes_at, outlook.me.position, 2.5) ||
        !within(passes_at, outlook.their_goal, 8)) {
        return std::nullopt;
    }
    Intent intent{.velocity = (passes_at - outlook.me.position) * 2};
    ready_tip(outlook, intent);
    return intent;
}

void ready_one_timer(Outlook& outlook, const Meeting& meeting, Intent& intent) {
    if (outlook.feeds || !within(meeting.place, outlook.their_goal, 13)) return;
    const ShotChance shot = best_shot(outlook, meeting.place, outlook.rules.stick.one_timer_speed);
    const bool winding_up = outlook.me.wind_up_ticks > 0;
    if (shot.goal < 0.08 || !(winding_up || outlook.dice.chance(outlook.skill.one_timer_chance))) return;
    intent.stick = StickPlay::OneTimer;
    intent.aim = shot.target + Vec2{0, outlook.dice.normal(outlook.skill.aim_sigma)};
    intent.lift = shot.lift;
}

}  // namespace

bool is_playing(const Outlook& outlook, Slot slot) {
    const Skater& skater = outlook.skater(slot);
    return slot == outlook.slot || skater.input.steer() != Vec2{} || skater.velocity != Vec2{} ||
           skater.input.keys() != 0;
}

double race_lead(const Outlook& outlook, const Puck& launch, Slot teammate) {
    const PuckPath path = foresee(launch, outlook.rules);
    double rival = sample_count * sample_seconds;
    for (const Slot slot : outlook.theirs)
        rival = std::min(rival, first_meeting(outlook, path, slot).seconds);
    // The passer has to let it go first.
    return rival - first_meeting(outlook, path, teammate, teammate == outlook.slot ? 0.6 : 0).seconds;
}

Intent race_for_puck(Outlook& outlook, const Spell& spell) {
    // By now, whoever was nearer and meant to fetch it would have.
    const Possession& possession = outlook.world.possession;
    const bool forfeit = possession.forfeit_ticks > 0 && possession.team == outlook.team;
    const bool abandoned = spell.seconds > abandoned_seconds && !forfeit;
    if (const auto intent = meet_shot(outlook)) return *intent;
    if (possession.flight == Flight::Shot &&
        is_on_target(outlook.world, outlook.rules, opponent(possession.team), outlook.world.puck)) {
        if (const auto intent = await_rebound(outlook)) return *intent;
    }
    const PuckPath path = foresee(outlook.world.puck, outlook.rules);
    std::array<Meeting, slot_count> meetings;
    for (const Squad& squad : {outlook.ours, outlook.theirs}) {
        for (const Slot slot : squad) meetings[slot] = first_meeting(outlook, path, slot);
    }
    const bool our_pass = possession.flight == Flight::Pass && possession.team == outlook.team;
    const auto delay = [&](Slot slot) {
        const Skater& skater = outlook.skater(slot);
        if (our_pass && possession.receiver == slot && meetings[slot].seconds < 1.6) return 0.0;
        // Whoever is already on his way keeps the job, and one who is not playing never gets it.
        const bool on_his_way = dot(skater.input.steer(), unit(meetings[slot].place - skater.position)) > 0.3;
        const bool counted_on = is_playing(outlook, slot) && !is_camper(skater) &&
                                (on_his_way || !abandoned || slot == outlook.slot);
        return meetings[slot].seconds + (on_his_way ? 0 : 0.25) + (counted_on ? 0 : 100);
    };
    const Slot chaser = outlook.ours.cheapest(delay);
    const Meeting& ours = meetings[chaser];
    std::optional<Slot> rival;
    if (!outlook.theirs.empty())
        rival = outlook.theirs.cheapest([&](Slot slot) { return meetings[slot].seconds; });
    const double lead = rival ? meetings[*rival].seconds - ours.seconds : 10;

    if (chaser != outlook.slot) {
        if (lead > (our_pass ? -0.3 : 0.2)) return support(outlook, ours.place, chaser);
        return defend(outlook, meetings[*rival].place, rival, chaser);
    }
    if (lead < -0.25 && !our_pass && !abandoned) {
        // The race is lost, so he gets between the winner and our net.
        const Vec2 lost_at = meetings[*rival].place;
        return {.velocity =
                    keep_clear(outlook, skate_to(outlook, lost_at + unit(outlook.our_goal - lost_at) * 3))};
    }
    Intent intent{.velocity = skate_to_meet(outlook, ours), .hurry = lead < 0.4 && ours.seconds > 0.5};
    if (ours.seconds > 0.5 || lead < 0) intent.velocity = keep_clear(outlook, intent.velocity);
    if (our_pass) ready_one_timer(outlook, ours, intent);
    return intent;
}

}  // namespace bankshot
