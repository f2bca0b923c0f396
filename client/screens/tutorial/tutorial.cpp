#include "client/screens/tutorial/tutorial.hpp"

#include <algorithm>

#include "common/game/lineup.hpp"
#include "common/game/referee.hpp"
#include "common/game/step.hpp"
#include "common/game/timers.hpp"

namespace bankshot {
namespace {

constexpr std::int32_t praise_ticks = to_ticks(1.8);
constexpr std::int32_t astray_ticks = to_ticks(2.5);
constexpr int lesson_seconds = 3600;  // so that no period ends in a lesson on the timers
constexpr double rivals_pace = 0.3;   // share of a full push
constexpr double rivals_circle = 4;   // metres round centre ice

bool is_done(const Task& task, const World& world, const Events& events) {
    return (task.ring && within(world.skaters[pupil].position, *task.ring, ring_radius)) ||
           (task.is_done != nullptr && std::ranges::any_of(events, task.is_done)) ||
           (task.holds != nullptr && task.holds(world));
}

}  // namespace

Tutorial::Tutorial() {
    set_up();
}

const Task* Tutorial::task() const {
    return task_number_ < lesson().tasks.size() ? &lesson().tasks[task_number_] : nullptr;
}

Events Tutorial::advance(const Input& pupils_input) {
    Inputs inputs;
    inputs[pupil] = pupils_input;
    inputs[coach] = coachs_input();
    inputs[rival] = rivals_input();
    // The lessons on following are for everyone, also for a player who keeps to one skater in matches.
    inputs[pupil].set(Button::Follow);
    inputs[coach].set(Button::Bot);
    Events events = step(world_, inputs, rules_);
    if (!finished_) judge(events);
    return events;
}

void Tutorial::skip_lesson() {
    finished_ = lesson_number_ + 1 == lessons().size();
    if (finished_) return;
    ++lesson_number_;
    set_up();
}

void Tutorial::judge(const Events& events) {
    const Task* current = task();
    if (current == nullptr) {
        if (++idle_ticks_ >= praise_ticks) skip_lesson();
        return;
    }
    // One goal may finish two tasks.
    while (task() != nullptr && is_done(*task(), world_, events)) ++task_number_;
    const bool done = task() != current;

    const bool can_try = lesson().faceoff
                             ? world_.match.draw.ticks > 0
                             : !current->carrier || world_.possession.carrier == current->carrier;
    idle_ticks_ = done || can_try ? 0 : idle_ticks_ + 1;
    if (idle_ticks_ >= astray_ticks) set_up();
}

void Tutorial::set_up() {
    rules_ = make_rules({.period_seconds = lesson_seconds,
                         .goalies = {GoalieLevel::None, lesson().goalie},
                         .follow = lesson().follows});
    const Tick tick = world_.tick;
    world_ = make_world(rules_, /*seed=*/1, /*team_size=*/1);
    world_.tick = tick;
    if (lesson().faceoff) {
        begin_match(world_, rules_);
    } else {
        hand_out_places();
    }
    ++attempt_;
    task_number_ = 0;
    idle_ticks_ = 0;
}

void Tutorial::hand_out_places() {
    take_off(world_, rival);
    place(pupil, lesson().pupil_at);
    if (lesson().coach_at) place(coach, *lesson().coach_at);
    if (lesson().rival_at) place(rival, *lesson().rival_at);

    if (const auto seconds = lesson().puck_clock_seconds) {
        world_.match.phase = Phase::Live;
        world_.possession.stall_ticks = stall_limit_ticks - to_ticks(*seconds);
    }
    if (!lesson().tasks.front().carrier) {
        world_.puck.position = world_.skaters[rival].position + Vec2{-3, 0};
        return;
    }
    const Slot first = *lesson().tasks.front().carrier;
    const Skater& carrier = world_.skaters[first];
    world_.puck = {.position = carrier.position + direction(carrier.facing) * rules_.stick.carry_reach};
    world_.possession = {.carrier = first,
                         .team = team_of(first),
                         .touches = {first},
                         .stall_ticks = world_.possession.stall_ticks};
}

void Tutorial::place(Slot slot, Vec2 position) {
    send_on(world_, rules_, slot);
    world_.skaters[slot].position = position;
}

// The coach stands still, and passes or shoots when the pupil calls or has wound up.
Input Tutorial::coachs_input() const {
    const Skater& learner = world_.skaters[pupil];
    const bool asked = learner.call_ticks > 0 || learner.wind_up_ticks >= to_ticks(rules_.stick.tap_seconds);
    Input input;
    const Button button = lesson().coach_shoots ? Button::Shoot : Button::Pass;
    input.set_aim(lesson().coach_shoots ? rules_.rink.goal_centre(1) : learner.position);
    input.set(button, asked && world_.possession.carrier == coach && world_.possession.swing.ticks == 0 &&
                          !world_.skaters[coach].input.holds(button));
    return input;
}

// The rival circles slowly with the puck, and stands still without it.
Input Tutorial::rivals_input() const {
    const Vec2 position = world_.skaters[rival].position;
    Input input;
    input.set_aim(world_.skaters[pupil].position);
    if (world_.possession.carrier != rival) return input;
    const Vec2 next = rotated(unit(position), pi / 4) * rivals_circle;
    input.set_steer(unit(next - position) * rivals_pace);
    input.set_aim(next);
    return input;
}

}  // namespace bankshot
