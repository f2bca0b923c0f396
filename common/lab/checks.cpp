#include "common/lab/checks.hpp"

#include "common/game/step.hpp"
#include "common/lab/practice.hpp"

namespace bankshot {
namespace {

// Long enough for any check on any ice. A broken engine fails its check, and does not hang.
constexpr int longest_run = to_ticks(60);

Rules without_slowing(Rules rules) {
    rules.puck.ice_friction = 0;
    rules.puck.drag = 0;
    return rules;
}

template <typename Done>
void run_until(World& world, const Rules& rules, Done done) {
    for (int tick = 0; tick < longest_run && !done(); ++tick) step(world, {}, rules);
}

PhysicsCheck slide_distance(Rules rules) {
    constexpr Vec2 start{-22, 3};
    constexpr double speed = 2;
    rules.puck.drag = 0;
    World world = practice_world(rules, {.position = start, .velocity = {speed, 0}});
    run_until(world, rules, [&] { return world.puck.speed() == 0; });
    return {.name = "slide_distance",
            .title = "Slide distance",
            .setup = "From 2 m/s to rest, without drag",
            .formula = "v_0² / (2μg)",
            .unit = "m",
            .expected = square(speed) / (2 * rules.puck.ice_friction * gravity),
            .measured = distance(start, world.puck.position)};
}

constexpr Vec2 into_boards{16, 12};

Vec2 off_frictionless_boards(const Rules& usual) {
    Rules rules = without_slowing(usual);
    rules.puck.board_friction = 0;
    rules.puck.board_retention = 1;
    World world = practice_world(rules, {.velocity = into_boards});
    run_until(world, rules, [&] { return world.puck.velocity.y < 0; });
    return world.puck.velocity;
}

PhysicsCheck bounce_energy(const Rules& rules) {
    const double before = length_squared(into_boards);
    return {
        .name = "bounce_energy",
        .title = "Energy kept in a bounce",
        .setup = "20 m/s into frictionless boards",
        .formula = "(v_t² + e²v_n²) / v²",
        .expected = (square(into_boards.x) + square(rules.puck.side_restitution * into_boards.y)) / before,
        .measured = length_squared(off_frictionless_boards(rules)) / before};
}

PhysicsCheck tangential_speed(const Rules& rules) {
    return {.name = "tangential_speed",
            .title = "Speed along the boards",
            .setup = "Unchanged by the same bounce",
            .formula = "v_t",
            .unit = "m/s",
            .expected = into_boards.x,
            .measured = off_frictionless_boards(rules).x};
}

PhysicsCheck shot_momentum(const Rules& usual) {
    constexpr double speed = 30;
    Rules rules = without_slowing(usual);
    rules.stick.wrist_speed = speed;
    World world = practice_world(rules, {});
    add_shooter(world, rules);
    Inputs inputs{};
    inputs[lab_shooter].set_aim({10, 0});
    for (const bool held : {true, false}) {
        inputs[lab_shooter].set(Button::Shoot, held);
        step(world, inputs, rules);
    }
    for (int tick = 0; tick < swing_ticks; ++tick) step(world, inputs, rules);
    const Vec2 backwards = -unit(world.puck.velocity);
    return {.name = "shot_momentum",
            .title = "Momentum of a shot",
            .setup = "Recoil from a 30 m/s shot",
            .formula = "M·ΔV = m·Δv",
            .unit = "kg·m/s",
            .expected = puck_mass * world.puck.speed(),
            .measured = skater_mass * dot(world.skaters[lab_shooter].velocity, backwards)};
}

PhysicsCheck drag_decay(Rules rules) {
    constexpr double speed = 40;
    constexpr double seconds = 1;
    rules.puck.ice_friction = 0;
    World world = practice_world(rules, {.position = {-22, 3}, .velocity = {speed, 0}});
    for (int tick = 0; tick < to_ticks(seconds); ++tick) step(world, {}, rules);
    return {.name = "drag_decay",
            .title = "Decay under drag",
            .setup = "1 s from 40 m/s, no friction",
            .formula = "v_0 / (1 + k·v_0·t)",
            .unit = "m/s",
            .expected = speed / (1 + rules.puck.drag * speed * seconds),
            .measured = world.puck.speed()};
}

PhysicsCheck pad_rebound(const Rules& usual) {
    constexpr double speed = 30;
    Rules rules = without_slowing(usual);
    rules.match.goalies.away = GoalieLevel::Pro;
    // From here the puck is on him before he can move off its line.
    const Vec2 start = rules.rink.goal_centre(1) - Vec2{3, 0};
    World world = practice_world(rules, {.position = start, .velocity = {speed, 0}});
    run_until(world, rules, [&] { return world.puck.velocity.x < 0; });
    return {.name = "pad_rebound",
            .title = "Rebound off the pads",
            .setup = "Head-on at 30 m/s",
            .formula = "e_pad · v",
            .unit = "m/s",
            .expected = rules.puck.pad_restitution * speed,
            .measured = -world.puck.velocity.x};
}

}  // namespace

PhysicsChecks run_checks(const Rules& rules) {
    Rules empty_nets = rules;
    empty_nets.match.goalies = {GoalieLevel::None, GoalieLevel::None};
    return {slide_distance(empty_nets), bounce_energy(empty_nets), tangential_speed(empty_nets),
            shot_momentum(empty_nets),  drag_decay(empty_nets),    pad_rebound(empty_nets)};
}

}  // namespace bankshot
