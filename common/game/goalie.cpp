#include "common/game/goalie.hpp"

#include <algorithm>

#include "common/game/handicap.hpp"
#include "common/game/luck.hpp"
#include "common/game/possession.hpp"
#include "common/physics/aim.hpp"
#include "common/physics/flight.hpp"
#include "common/physics/ramp.hpp"
#include "common/physics/sweep.hpp"

namespace bankshot {
namespace {

constexpr double read_horizon_seconds = 1.5;  // he waits for a puck that is further off
constexpr double wide_pass = 1.6;             // metres off his net: he stays on his feet for such a pass
constexpr double post_hug = 0.2;              // cosine of the furthest that he goes round his arc
constexpr double squaring_seconds = 0.18;     // to get square to a new path, at his quickest
constexpr double body_behind_it = 0.3;        // share of his stretch that each further second spares him
constexpr double body_behind_bank = 0.8;      // likewise, for a bank that comes from the front
constexpr double shallow_bank = 0.58;   // sines of a bank's angle to the length of the rink: he keeps his
constexpr double steep_bank = 0.72;     // balance for the first, and has none left for the second
constexpr double bank_wariness = 0.25;  // added to his anticipation, for a bank's long wind-up
constexpr double bank_margin = 0.025;   // metres of his stretch that he does not trust after the boards
constexpr double screen_seconds = 0.1;  // added to his reaction
constexpr double screen_width = 0.55;   // from a body's centre to his line of sight
constexpr double lean_warning_seconds = 0.4;  // by which a lean comes before the spell that it shows
constexpr double lean_warning_metres = 4;     // likewise, before the puck is in close
constexpr double lean_step = 0.125;           // in one tick
constexpr double outlet_clear_seconds = 0.25;

Vec2 own_goal(const World& world, const Rules& rules, Team team) {
    return rules.rink.goal_centre(world.defending_end(team));
}

// The direction from his net towards a point, held to the front of the net.
Vec2 way_out(const World& world, const Rules& rules, Team team, Vec2 point) {
    const double out = world.attacking_end(team);
    const Vec2 way = unit(point - own_goal(world, rules, team), {out, 0});
    if (way.x * out >= post_hug) return way;
    return {out * post_hug, sign_of(way.y) * std::sqrt(1 - square(post_hug))};
}

// Seconds until the puck's straight path reaches this x; none if it is going the other way.
std::optional<double> seconds_to_plane(const Puck& puck, double end, double x) {
    if (puck.velocity.x * end <= 0 || (x - puck.position.x) * end < 0) return std::nullopt;
    return (x - puck.position.x) / puck.velocity.x;
}

double height_after(const Puck& puck, double seconds) {
    return puck.height + puck.climb * seconds - gravity * square(seconds) / 2;
}

// How far from his middle he will take a puck at this height. One that his hands would miss needs his chest.
double reach_at(const Rules& rules, double height) {
    if (height <= goalie_pads.top) return rules.goalie.stretch;
    const bool at_hand = height > goalie_glove.bottom && height < goalie_blocker.top;
    return at_hand ? -goalie_blocker.from : goalie_body.to / 2;
}

// A goalie who always trailed the puck could be beaten by the same move every time. So there are spells when
// he is ahead of the play. He shows them by leaning, for which he asks `ahead` ticks early.
bool is_anticipating(const World& world, const Rules& rules, Team team, double extra = 0, Tick ahead = 0) {
    return world.possession.team != team &&
           spell_dice_for(world, Luck::Anticipation, ahead)
               .chance(goalie_skill(world, rules, team).anticipation + extra);
}

// In such a spell he is not drawn to the post by a shot at the side boards: this is where it will meet them.
std::optional<Vec2> foreseen_bank(const World& world, const Rules& rules, Team team) {
    const Puck& puck = world.puck;
    const Goalie& goalie = world.goalies[team];
    const bool hidden = goalie.react_ticks >= to_ticks(goalie_skill(world, rules, team).reaction_seconds);
    if (world.possession.carrier || world.possession.flight != Flight::Shot || goalie.rereading || hidden)
        return std::nullopt;
    const auto seconds = seconds_to_plane(puck, world.defending_end(team), own_goal(world, rules, team).x);
    const double boards = sign_of(puck.velocity.y) * rules.rink.half_width;
    if (!seconds || std::abs(puck.velocity.y) * *seconds <= std::abs(boards - puck.position.y) ||
        !is_anticipating(world, rules, team, bank_wariness)) {
        return std::nullopt;
    }
    return puck.position + puck.velocity * ((boards - puck.position.y) / puck.velocity.y);
}

void read_puck(World& world, const Rules& rules, Team team) {
    Goalie& goalie = world.goalies[team];
    const Puck& puck = world.puck;
    const auto seconds = seconds_to_plane(puck, world.defending_end(team), goalie.position.x);
    goalie.committed = false;
    if (world.possession.carrier || !seconds || foreseen_bank(world, rules, team)) return;
    // Nor does he go down for a pass that its receiver is still to meet.
    const auto receiver = world.possession.receiver;
    const bool to_be_met =
        receiver && dot(world.skaters[*receiver].position - puck.position, puck.velocity) > 0 &&
        within(world.skaters[*receiver].position, puck.position, distance(goalie.position, puck.position));
    if (*seconds > read_horizon_seconds || to_be_met) {
        goalie.react_ticks = 1;
        return;
    }
    Vec2 crossing = puck.position + puck.velocity * *seconds;
    if (world.possession.flight != Flight::Shot && std::abs(crossing.y) > wide_pass) return;

    const double sigma =
        goalie_skill(world, rules, team).read_sigma * (goalie.rereading ? rules.goalie.reread_error : 1);
    Dice dice = dice_for(world, team == Team::Home ? Luck::HomeRead : Luck::AwayRead);
    goalie.read_error = dice.normal(sigma);
    crossing.y += goalie.read_error;

    // He squares up if he has the time. Then he gets a pad to that path and goes no further, so a bad read
    // leaves him short. Only a long shot lets him get his body behind it.
    // A bank that comes in from the side leaves him no time for either, however long it takes.
    const Vec2 way = unit(puck.velocity);
    const double balance = goalie.rereading ? ramp(std::abs(way.y), steep_bank, shallow_bank) : 1;
    const double composure = balance * std::min(1.0, dice.uniform() * *seconds / squaring_seconds);
    goalie.read =
        goalie_stance(world, rules, team,
                      lerp(goalie.position, goalie_stance(world, rules, team, puck.position), composure));
    goalie.committed = true;
    const double spared =
        (*seconds - squaring_seconds) * (goalie.rereading ? body_behind_bank : body_behind_it);
    const double stretch =
        (reach_at(rules, height_after(puck, *seconds)) - (goalie.rereading ? bank_margin : 0)) *
        (1 - balance * std::clamp(spared, 0.0, 0.5));
    const double aside = cross(way, goalie.read - crossing);
    if (std::abs(aside) <= stretch) return;
    const Vec2 place = crossing + quarter_turn(way) * (sign_of(aside) * stretch);
    const Vec2 before = place - way * 4;
    const auto cut =
        sweep_into_circle(before, way * 8, own_goal(world, rules, team), rules.goalie.arc_radius);
    goalie.read = goalie_stance(world, rules, team, cut ? before + way * (8 * *cut) : place);
}

// Where the loose puck began the path that he is still reacting to.
Vec2 start_of_path(const World& world, const Rules& rules, Team team) {
    const Goalie& goalie = world.goalies[team];
    const double delay = goalie_skill(world, rules, team).reaction_seconds +
                         (goalie.rereading ? rules.goalie.reread_seconds : 0);
    const bool screened = world.possession.screened && !world.possession.tipped && !goalie.rereading;
    return world.puck.position -
           world.puck.velocity * (delay + (screened ? screen_seconds : 0) - to_seconds(goalie.react_ticks));
}

// Keeps `seen` where the puck was one reaction time ago, with no history to keep.
void follow_with_delay(const World& world, const Rules& rules, Team team, Goalie& goalie) {
    const double delay = goalie_skill(world, rules, team).reaction_seconds;
    const Puck& puck = world.puck;
    if (world.possession.carrier || goalie.react_ticks <= 1) {
        // A first-order lag trails a steady puck by exactly that time.
        goalie.seen = lerp(goalie.seen, puck.position, tick_seconds / (delay + tick_seconds));
        return;
    }
    // He has yet to see the new path, so his eyes are still on their way to where it began.
    goalie.seen = lerp(goalie.seen, start_of_path(world, rules, team), 1.0 / goalie.react_ticks);
}

// The side of the rink that he picks when the play does not tell him.
double guessed_side(const World& world, Tick ahead = 0) {
    return spell_dice_for(world, Luck::Guess, ahead).chance(0.5) ? 1 : -1;
}

// A goalie who is square to a bank still leaves a gap at each post, so he guesses at one of them.
Vec2 leaning(const World& world, const Rules& rules, Team team, Vec2 boards) {
    constexpr double lean = 0.25;  // radians round his arc
    const Vec2 net = own_goal(world, rules, team);
    return net + rotated(boards - net, guessed_side(world) * world.attacking_end(team) * lean);
}

// Where he expects the shot from, while he is ahead of a bank or of a play in close.
std::optional<Vec2> foreseen_shot(const World& world, const Rules& rules, Team team) {
    constexpr double lead_seconds = 0.05;
    const Goalie& goalie = world.goalies[team];
    const Possession& possession = world.possession;
    if (const auto boards = foreseen_bank(world, rules, team)) return leaning(world, rules, team, *boards);
    if (goalie.rereading) {
        const bool awaits_bank = possession.flight == Flight::Shot && goalie.react_ticks > 1 &&
                                 is_anticipating(world, rules, team, bank_wariness);
        return awaits_bank ? std::optional{leaning(world, rules, team, start_of_path(world, rules, team))}
                           : std::nullopt;
    }
    const Vec2 threat = possession.receiver ? world.skaters[*possession.receiver].position -
                                                  unit(world.puck.velocity) * rules.stick.receive_reach
                                            : world.puck.position;
    if (!within(threat, own_goal(world, rules, team), rules.goalie.close_range) ||
        !is_anticipating(world, rules, team))
        return std::nullopt;
    if (possession.carrier) return threat + world.puck.velocity * lead_seconds;
    if (possession.receiver) return threat;
    if (goalie.react_ticks > 1) return start_of_path(world, rules, team);
    return std::nullopt;
}

// The side to which he leans, or zero: where a carrier would cut, a pass is going, or he guesses that a bank
// will.
double expected_side(const World& world, const Rules& rules, Team team) {
    constexpr double cutting_speed = 2.5;  // m/s across the rink
    constexpr double near_middle = 1.5;    // metres
    const Possession& possession = world.possession;
    const double lean = world.goalies[team].lean;
    const auto threat = possession.carrier ? possession.carrier : possession.receiver;
    if (!threat) return possession.flight == Flight::Shot && !world.goalies[team].committed ? lean : 0;

    const Skater& skater = world.skaters[*threat];
    const bool banks = possession.carrier && skater.wind_up_ticks > 0 && skater.input.holds(Button::Bank);
    if (!banks && !within(skater.position, own_goal(world, rules, team),
                          rules.goalie.close_range + lean_warning_metres))
        return 0;
    const double extra = banks ? bank_wariness : 0;
    const auto warning = static_cast<Tick>(to_ticks(lean_warning_seconds));
    const Tick ahead = is_anticipating(world, rules, team, extra) ? 0 : warning;
    if (!is_anticipating(world, rules, team, extra, ahead)) return 0;

    if (banks) return guessed_side(world, ahead);
    if (!possession.carrier) return sign_of(skater.position.y - world.puck.position.y);
    if (std::abs(skater.velocity.y) > cutting_speed) return sign_of(skater.velocity.y);
    if (std::abs(skater.position.y) > near_middle) return -sign_of(skater.position.y);
    return lean != 0 ? sign_of(lean) : guessed_side(world, ahead);
}

Vec2 stance_as_he_takes_it(const World& world, const Rules& rules, Team team, Vec2 puck) {
    const Vec2 square_on = goalie_stance(world, rules, team, puck);
    const GoalieSkill skill = goalie_skill(world, rules, team);
    double off = world.goalies[team].lean * skill.lean_metres * world.attacking_end(team);
    if (skill.stance_sigma > 0) off += spell_dice_for(world, Luck::Stance).normal(skill.stance_sigma);
    if (off == 0) return square_on;
    return goalie_stance(world, rules, team,
                         square_on + quarter_turn(way_out(world, rules, team, puck)) * off);
}

void watch_puck(World& world, const Rules& rules, Team team) {
    Goalie& goalie = world.goalies[team];
    // Once he has gone down for a loose puck, or lost a shot in the boards, he takes in nothing new.
    const bool lost_it =
        goalie.rereading && goalie.react_ticks > 0 && world.possession.flight == Flight::Shot;
    if (world.possession.carrier || !(goalie.committed || lost_it))
        follow_with_delay(world, rules, team, goalie);

    if (goalie.react_ticks > 0 && --goalie.react_ticks == 0) read_puck(world, rules, team);
    const bool gone_by =
        !seconds_to_plane(world.puck, world.defending_end(team), own_goal(world, rules, team).x);
    if (goalie.react_ticks == 0 && gone_by) goalie.committed = false;
    if (goalie.react_ticks == 0 && !goalie.committed) goalie.rereading = false;
}

// The room that a pass to this point has: the nearest opponent's distance from its line.
double lane_room(const World& world, Team team, Vec2 from, Vec2 to) {
    double room = 6;
    const Vec2 way = unit(to - from);
    for (const Slot slot : slots_of(opponent(team))) {
        const Skater& skater = world.skaters[slot];
        if (!skater.on_ice) continue;
        const double along = std::clamp(dot(skater.position - from, way), 0.0, distance(from, to));
        room = std::min(room, distance(skater.position, from + way * along));
    }
    return room;
}

void pass_out(World& world, const Rules& rules, Team team, Events& events) {
    const Vec2 from = world.goalies[team].position;
    const double out = world.attacking_end(team);
    std::optional<Slot> receiver;
    Vec2 target;
    double best = -100;
    const auto consider = [&](Vec2 point, std::optional<Slot> slot, double bonus) {
        const double score = lane_room(world, team, from, point) - distance(from, point) / 15 + bonus;
        // Never backwards, where his own net is.
        if (score <= best || (point.x - from.x) * out < 0) return;
        best = score;
        target = point;
        receiver = slot;
    };
    // With nobody open he clears it to the boards, by more ways than campers can cover.
    for (const double side : {-1.0, 1.0}) {
        for (const double metres_up : {1.0, 9.0, 30.0})
            consider({from.x + out * metres_up, side * rules.rink.half_width}, std::nullopt, -4);
    }
    for (const Slot slot : slots_of(team)) {
        const Skater& skater = world.skaters[slot];
        if (!skater.on_ice) continue;
        const Vec2 point = lead_point(from, skater.position, skater.velocity, rules.stick.pass_speed);
        consider(inside_boards(rules.rink, point, skater_radius), slot, skater.call_ticks > 0 ? 2 : 0);
    }

    const Vec2 way = unit(target - from);
    const Vec2 stick = from + way * (goalie_radius + 2 * puck_radius);
    world.puck = {.position = lerp(from, stick, clear_share(rules.rink, from, stick)),
                  .velocity = way * rules.stick.pass_speed};
    world.possession = {.flight = Flight::Pass,
                        .team = team,
                        .receiver = receiver,
                        .release_speed = rules.stick.pass_speed,
                        .stall_ticks = world.possession.stall_ticks};
    // Camping in the crease must not win the outlet pass.
    for (const Slot slot : slots_of(opponent(team))) {
        world.skaters[slot].no_touch_ticks = world.skaters[slot].on_ice ? to_ticks(outlet_clear_seconds) : 0;
    }
    events.push_back({.kind = EventKind::Pass,
                      .position = from,
                      .speed = rules.stick.pass_speed,
                      .team = team,
                      .other = receiver});
    alert_goalies(world, rules);
}

}  // namespace

Vec2 goalie_stance(const World& world, const Rules& rules, Team team, Vec2 puck) {
    return own_goal(world, rules, team) + way_out(world, rules, team, puck) * rules.goalie.arc_radius;
}

Vec2 goalie_facing(const World& world, const Rules& rules, Team team) {
    return way_out(world, rules, team, world.goalies[team].position);
}

void set_goalie(World& world, const Rules& rules, Team team) {
    world.goalies[team] = {.position = goalie_stance(world, rules, team, world.puck.position),
                           .seen = world.puck.position};
}

void alert_goalies(World& world, const Rules& rules) {
    for (const Team team : both_teams) {
        world.goalies[team].react_ticks =
            std::max(1, to_ticks(goalie_skill(world, rules, team).reaction_seconds));
        world.goalies[team].rereading = false;
    }
}

bool screen_goalie(World& world, const Rules& rules, Slot shooter) {
    const Team team = opponent(team_of(shooter));
    Goalie& goalie = world.goalies[team];
    const Vec2 sight = world.puck.position - goalie.position;
    for (Slot slot = 0; slot < slot_count && rules.has_goalie(team); ++slot) {
        const Vec2 body = world.skaters[slot].position - goalie.position;
        // He still sees the release past someone who stands right by the shooter.
        const double share = dot(body, sight) / std::max(length_squared(sight), 1.0);
        if (slot == shooter || !world.in_play(slot) || share <= 0 || share > 0.75) continue;
        if (!within(body, sight * share, screen_width)) continue;
        goalie.react_ticks += to_ticks(screen_seconds);
        return true;
    }
    return false;
}

void wrong_foot_goalie(World& world, const Rules& rules) {
    const Team team = opponent(world.possession.team);
    Goalie& goalie = world.goalies[team];
    const Puck& puck = world.puck;
    const auto seconds = seconds_to_plane(puck, world.defending_end(team), own_goal(world, rules, team).x);
    if (!seconds) return;
    const double against = -goalie.lean * sign_of(puck.position.y + puck.velocity.y * *seconds);
    if (against > 0)
        goalie.react_ticks += to_ticks(against * goalie_skill(world, rules, team).wrong_foot_seconds);
}

void void_reads(World& world, const Rules& rules, Events& events) {
    for (const Team team : both_teams) {
        Goalie& goalie = world.goalies[team];
        const bool threatened = world.possession.flight == Flight::Shot && world.possession.team != team;
        if (rules.has_goalie(team) && !goalie.rereading && threatened &&
            is_on_target(world, rules, team, world.puck)) {
            events.push_back({.kind = EventKind::ReRead, .position = goalie.position, .team = team});
        }
        goalie.react_ticks = std::max(
            1, to_ticks(goalie_skill(world, rules, team).reaction_seconds + rules.goalie.reread_seconds));
        goalie.rereading = true;
    }
}

void tend_goal(World& world, const Rules& rules, Team team, Events& events) {
    Goalie& goalie = world.goalies[team];
    goalie.save_ticks = std::max(0, goalie.save_ticks - 1);
    if (goalie.hold_ticks > 0) {
        if (--goalie.hold_ticks == 0) pass_out(world, rules, team, events);
        return;
    }
    watch_puck(world, rules, team);
    goalie.lean += std::clamp(expected_side(world, rules, team) - goalie.lean, -lean_step, lean_step);
    const auto foreseen = foreseen_shot(world, rules, team);
    const Vec2 wish = goalie.committed
                          ? goalie.read
                          : stance_as_he_takes_it(world, rules, team, foreseen.value_or(goalie.seen));
    const double speed = goalie.committed || foreseen
                             ? rules.goalie.speed
                             : std::min(rules.goalie.speed, rules.goalie.shuffle_speed);
    const Vec2 stride = capped(wish - goalie.position, speed * tick_seconds);
    goalie.position = goalie_stance(world, rules, team, goalie.position + stride);
}

void try_freeze(World& world, const Rules& rules, Team team, Events& events) {
    constexpr double glove_height = 0.5;
    Goalie& goalie = world.goalies[team];
    const Puck& puck = world.puck;
    const auto carrier = world.possession.carrier;
    const bool cuts_pass = world.possession.receiver && puck.height < rules.stick.height &&
                           within(goalie.position, puck.position, rules.goalie.stick_reach) &&
                           foreseen_shot(world, rules, team);
    if (!cuts_pass &&
        !within(goalie.position, puck.position, carrier ? goalie_radius : rules.goalie.freeze_reach))
        return;
    if (world.possession.forfeit_ticks > 0 && world.possession.team == team) return;
    const bool in_front = std::abs(puck.position.x) <= rules.rink.goal_line();
    const bool slow = length(puck.velocity) < rules.goalie.freeze_speed && puck.height < glove_height;
    if (!in_front || (carrier ? team_of(*carrier) == team : !slow && !cuts_pass)) return;

    events.push_back({.kind = EventKind::Freeze, .position = puck.position, .team = team});
    if (carrier) knock_loose(world, rules, {});
    goalie = {.position = goalie.position,
              .seen = goalie.seen,
              .hold_ticks = std::max(1, to_ticks(rules.goalie.freeze_seconds)),
              .save_ticks = goalie.save_ticks};
    world.puck = {.position = goalie.position + goalie_facing(world, rules, team) * (goalie_radius * 0.7)};
    // Handing the puck to one's own goalie does not restart the puck clock.
    world.possession = {.team = team,
                        .stall_ticks = world.possession.team == team ? world.possession.stall_ticks : 0};
}

bool is_on_target(const World& world, const Rules& rules, Team team, const Puck& puck) {
    const auto seconds = seconds_to_plane(puck, world.defending_end(team), own_goal(world, rules, team).x);
    if (!seconds) return false;
    return std::abs(puck.position.y + puck.velocity.y * *seconds) < post_offset &&
           height_after(puck, *seconds) < crossbar_height;
}

}  // namespace bankshot
