#include "common/bots/bot.hpp"

#include <algorithm>
#include <utility>

#include "common/bots/roles.hpp"
#include "common/bots/route.hpp"
#include "common/game/checking.hpp"
#include "common/game/faceoff.hpp"
#include "common/game/handicap.hpp"

namespace bankshot {
namespace {

Intent decide(Outlook& outlook, const Spell& spell) {
    const World& world = outlook.world;
    const MatchState& match = world.match;
    if ((match.phase != Phase::Live && match.phase != Phase::WarmUp) || match.dead_puck_ticks > 0) return {};

    if (const auto way_out = leave_camp(outlook)) return *way_out;
    const Vec2 puck = world.puck.position;
    if (world.goalies[outlook.team].hold_ticks > 0) return support(outlook, puck, std::nullopt);
    if (world.puck_frozen()) return defend(outlook, puck, std::nullopt, std::nullopt);
    const auto carrier = world.possession.carrier;
    if (!carrier) return race_for_puck(outlook, spell);
    if (*carrier == outlook.slot) return carry(outlook, spell);
    if (team_of(*carrier) == outlook.team) return support(outlook, puck, carrier);
    return face_carrier(outlook, *carrier, spell);
}

// Others predict him by repeating his controls, so he leaves them alone for a small change of mind.
void steer(Input& input, const Outlook& outlook, const Intent& intent) {
    constexpr double not_worth_a_change = 0.12;
    const Skater& me = outlook.me;
    const SkatingTuning& skating = outlook.rules.skating;
    const bool has_legs = input.holds(Button::Sprint) ? me.stamina > 0.15 && outlook.skill.sprint_reserve < 1
                                                      : me.stamina > outlook.skill.sprint_reserve;
    const bool sprint = intent.hurry && has_legs && !me.winded;
    input.set(Button::Sprint, sprint);

    Vec2 wish = capped(intent.velocity / skating.top_speed, outlook.skill.pace);
    if (length(wish) < not_worth_a_change) {
        // Letting go only glides, so he digs in until he is slow.
        wish = length(me.velocity) > 1.5 ? unit(me.velocity) * -0.1 : Vec2{};
    } else if (within(wish, input.steer(), not_worth_a_change)) {
        return;
    }
    input.set_steer(wish);
}

}  // namespace

Situation situation_of(const World& world) {
    return {world.match.phase, world.possession.carrier, world.possession.flight, world.puck_frozen()};
}

Bot::Bot(Slot slot, BotLevel level, std::uint32_t seed)
    : slot_{slot}, skill_{skill_at(strength_of(level))}, seed_{seed} {}

Input Bot::play(const World& world, const Rules& rules, SlotSet people, std::int32_t late_ticks) {
    if (!world.in_play(slot_)) return {};
    notice(world, late_ticks);
    if (skill_.learns) goals_against_.watch(world, team_of(slot_));
    const bool mid_swing = world.possession.carrier == slot_ &&
                           (intent_.stick == StickPlay::Shot || world.possession.swing.ticks > 0);
    if (think_ticks_ <= 0 && !mid_swing) think(world, rules, people);
    work_buttons(world);
    if (world.match.draw.ticks > 0 && centre_of(world, team_of(slot_)) == slot_) take_draw(world);
    return input_;
}

Input Bot::fill_in(const World& world, const Rules& rules, SlotSet people, std::int32_t late_ticks) {
    // Once for each decision is often enough.
    if (think_ticks_ <= 1) skill_ = skill_at(bot_strength(world, rules, team_of(slot_)));
    Input input = play(world, rules, people, late_ticks);
    input.set(Button::Bot);
    return input;
}

void Bot::notice(const World& world, std::int32_t late_ticks) {
    constexpr std::int32_t longest_remembered = 60 * ticks_per_second;
    const std::int32_t gap = ticks_between(last_tick_, world.tick);
    const std::int32_t elapsed = gap < 0 ? 1 : std::min(gap, ticks_per_second);
    last_tick_ = world.tick;
    think_ticks_ = std::max(0, think_ticks_ - elapsed);
    situation_ticks_ = std::min(situation_ticks_ + elapsed, longest_remembered);
    quiet_ticks_ = std::min(quiet_ticks_ + elapsed, longest_remembered);

    // What was decided for another body is of no use.
    if (std::exchange(body_, world.body_of(slot_)).value_or(world.body_of(slot_)) != world.body_of(slot_)) {
        intent_ = {};
        think_ticks_ = 0;
    }

    const Situation now = situation_of(world);
    if (now == situation_) return;
    if (now.flight != Flight::Loose || now.phase != situation_.phase ||
        (now.carrier && now.carrier != last_carrier_))
        quiet_ticks_ = 0;
    // Not `now.carrier`: whoever takes a one-timer is never seen to carry.
    if (world.possession.touches[0]) last_carrier_ = world.possession.touches[0];
    // He expects the puck to come to him or leave him; any other turn takes him a moment to see.
    const bool his_doing =
        now.carrier == slot_ || situation_.carrier == slot_ || world.possession.receiver == slot_;
    const std::int32_t reaction = to_ticks(skill_.reaction_seconds * (his_doing ? 0.5 : 1)) - late_ticks;
    // A scramble must not keep putting off his next decision.
    think_ticks_ = situation_ticks_ > reaction ? reaction : std::min(think_ticks_, reaction);
    situation_ = now;
    situation_ticks_ = 0;
    const bool awaited = intent_.stick == StickPlay::OneTimer ||
                         (intent_.stick == StickPlay::Tip && now.flight == Flight::Shot);
    if (!awaited || now.carrier) intent_.stick = StickPlay::None;
}

void Bot::think(const World& world, const Rules& rules, SlotSet people) {
    Outlook outlook{world, rules, slot_, skill_, people, seed_};
    outlook.habit = goals_against_.habit();
    intent_ = decide(outlook, {to_seconds(situation_ticks_), to_seconds(quiet_ticks_)});
    think_ticks_ = to_ticks(outlook.skill.think_seconds * outlook.dice.between(0.75, 1.25));
    // On a breakaway he has only the goalie to watch.
    if (world.match.in_shootout()) think_ticks_ /= 4;
    steer(input_, outlook, intent_);
    if (intent_.stick != StickPlay::None && intent_.stick != StickPlay::Poke) input_.set_aim(intent_.aim);
    input_.set(Button::Bank, intent_.bank);
    input_.set(Button::Lift, intent_.lift);
}

// What he has already pressed is read from the world, so a press that was lost is made again.
void Bot::work_buttons(const World& world) {
    const Skater& me = world.skaters[slot_];
    const bool carrying = world.possession.carrier == slot_;
    input_.set(Button::Pass, intent_.stick == StickPlay::Pass && carrying &&
                                 world.possession.swing.ticks == 0 && !me.input.holds(Button::Pass));

    const auto carrier = world.possession.carrier;
    const bool shot_coming =
        carrier ? world.skaters[*carrier].wind_up_ticks > 0 : world.possession.flight == Flight::Shot;
    const bool winding_up = intent_.stick == StickPlay::OneTimer ||
                            (intent_.stick == StickPlay::Tip && shot_coming) ||
                            (intent_.stick == StickPlay::Shot && me.wind_up_ticks < intent_.wind_up_ticks);
    const bool stale_press = me.input.holds(Button::Shoot) && me.wind_up_ticks == 0;
    input_.set(Button::Shoot, winding_up && !stale_press);

    input_.set(Button::Check, intent_.stick == StickPlay::Poke && me.check_ticks == 0 &&
                                  !me.input.holds(Button::Check) &&
                                  within(me.position, world.puck.position, intent_.poke_range) && carrier &&
                                  !is_shielded(world, me.position));
}

// He draws it back to the teammate who stands deepest, or to himself.
void Bot::take_draw(const World& world) {
    const Team team = team_of(slot_);
    const Draw& draw = world.match.draw;
    Dice dice{seed_, tick_after(world.tick, draw.ticks), slot_};
    const std::int32_t press_at = draw_window_ticks + 1 + to_ticks(dice.normal(skill_.draw_sigma));
    input_.set(Button::Pass, draw.ticks <= press_at && !draw_timing(draw, team) &&
                                 !world.skaters[slot_].input.holds(Button::Pass));

    Vec2 way;
    for (const Slot slot : slots_of(team)) {
        if (slot != slot_ && world.in_play(slot)) way = unit(world.skaters[slot].position);
    }
    input_.set_steer(way * 0.3);
    if (draw.ticks == 1) think_ticks_ = 1;
}

}  // namespace bankshot
