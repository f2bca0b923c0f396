#include "common/game/world_fields.hpp"

#include <algorithm>
#include <limits>
#include <type_traits>

#include "common/game/handicap.hpp"
#include "common/physics/fnv.hpp"

namespace bankshot {
namespace {

// A real number in steps of 2^-bits, no larger than `most`.
struct Real {
    int bits;
    double most;
    [[nodiscard]] constexpr double steps() const { return static_cast<double>(1 << bits); }
};

struct Whole {
    std::int64_t least;
    std::int64_t most;
    [[nodiscard]] static constexpr double steps() { return 1; }
};

template <typename Integer>
constexpr Whole any{std::numeric_limits<Integer>::min(), std::numeric_limits<Integer>::max()};
constexpr Whole flag{0, 1};
constexpr Whole count{0, 1 << 30};
constexpr Whole slot_or_none{0, slot_count};
constexpr double furthest = 64;  // metres
constexpr double fastest = 128;  // m/s

// The fields that change most come first in each row, which keeps a delta's masks short. Saved rooms store a
// field under its name, so a new name or meaning needs a migration in common/wire/stored_world.cpp.
template <typename AnyWorld, typename Visit>
constexpr void visit_match(AnyWorld& world, Visit&& visit) {
    auto& match = world.match;
    visit("clock_ticks", match.clock_ticks, count);
    visit("phase_ticks", match.phase_ticks, count);
    visit("dead_puck_ticks", match.dead_puck_ticks, count);
    visit("phase", match.phase, Whole{0, static_cast<int>(Phase::Final)});
    visit("stage", match.stage, Whole{0, static_cast<int>(Stage::TieBreak)});
    visit("paused", match.paused, flag);
    visit("period", match.period, Whole{1, 100});
    visit("score.home", match.score.home, Whole{0, 9999});
    visit("score.away", match.score.away, Whole{0, 9999});
    visit("last_goal.team", match.last_goal.team, flag);
    visit("last_goal.scorer", match.last_goal.scorer, slot_or_none);
    visit("last_goal.assists[0]", match.last_goal.assists[0], slot_or_none);
    visit("last_goal.assists[1]", match.last_goal.assists[1], slot_or_none);
    visit("last_goal.shot_speed", match.last_goal.shot_speed, Real{shot_speed_bits, fastest});
    visit("seed", world.seed, any<std::int32_t>);
    visit("last_goal.tipped", match.last_goal.tipped, flag);
    visit("last_goal.screened", match.last_goal.screened, flag);
    visit("draw.ticks", match.draw.ticks, count);
    visit("draw.press.home", match.draw.press.home, count);
    visit("draw.press.away", match.draw.press.away, count);
    visit("bot_step.home", world.bot_steps.home, Whole{0, max_bot_step});
    visit("bot_step.away", world.bot_steps.away, Whole{0, max_bot_step});
}

template <typename AnyWorld, typename Visit>
constexpr void visit_puck(AnyWorld& world, Visit&& visit) {
    auto& puck = world.puck;
    auto& possession = world.possession;
    visit("velocity.x", puck.velocity.x, Real{puck_velocity_bits, fastest});
    visit("velocity.y", puck.velocity.y, Real{puck_velocity_bits, fastest});
    visit("position.x", puck.position.x, Real{puck_position_bits, furthest});
    visit("position.y", puck.position.y, Real{puck_position_bits, furthest});
    visit("height", puck.height, Real{puck_position_bits, furthest});
    visit("climb", puck.climb, Real{puck_velocity_bits, fastest});
    visit("carrier", possession.carrier, slot_or_none);
    visit("flight", possession.flight, Whole{0, static_cast<int>(Flight::Shot)});
    visit("team", possession.team, flag);
    visit("receiver", possession.receiver, slot_or_none);
    visit("release_speed", possession.release_speed, Real{shot_speed_bits, fastest});
    visit("touches[0]", possession.touches[0], slot_or_none);
    visit("touches[1]", possession.touches[1], slot_or_none);
    visit("touches[2]", possession.touches[2], slot_or_none);
    visit("earlier_touch", possession.earlier_touch, slot_or_none);
    visit("stall_ticks", possession.stall_ticks, count);
    visit("tipped", possession.tipped, flag);
    visit("screened", possession.screened, flag);
    visit("followed", possession.followed, flag);
    visit("forfeit_ticks", possession.forfeit_ticks, count);
}

template <typename AnyGoalie, typename Visit>
constexpr void visit_goalie(AnyGoalie& goalie, Visit&& visit) {
    visit("position.x", goalie.position.x, Real{9, furthest});
    visit("position.y", goalie.position.y, Real{9, furthest});
    visit("seen.x", goalie.seen.x, Real{7, furthest});
    visit("seen.y", goalie.seen.y, Real{7, furthest});
    visit("react_ticks", goalie.react_ticks, count);
    visit("rereading", goalie.rereading, flag);
    visit("committed", goalie.committed, flag);
    visit("read.x", goalie.read.x, Real{9, furthest});
    visit("read.y", goalie.read.y, Real{9, furthest});
    visit("read_error", goalie.read_error, Real{9, furthest});
    visit("hold_ticks", goalie.hold_ticks, count);
    visit("save_ticks", goalie.save_ticks, count);
    visit("lean", goalie.lean, Real{4, 1});
}

template <typename AnySkater, typename AnyControl, typename Visit>
constexpr void visit_skater(AnySkater& skater, AnyControl& control, Visit&& visit) {
    visit("velocity.x", skater.velocity.x, Real{skater_velocity_bits, fastest});
    visit("velocity.y", skater.velocity.y, Real{skater_velocity_bits, fastest});
    visit("position.x", skater.position.x, Real{skater_position_bits, furthest});
    visit("position.y", skater.position.y, Real{skater_position_bits, furthest});
    visit("facing", skater.facing, Real{7, 4});
    visit("input.steer_x", skater.input.steer_x, any<std::int8_t>);
    visit("input.steer_y", skater.input.steer_y, any<std::int8_t>);
    visit("input.aim_x", skater.input.aim_x, any<std::int16_t>);
    visit("input.aim_y", skater.input.aim_y, any<std::int16_t>);
    visit("input.buttons", skater.input.buttons, any<std::uint16_t>);
    visit("stamina", skater.stamina, Real{10, 1});
    visit("wind_up_ticks", skater.wind_up_ticks, count);
    visit("check_ticks", skater.check_ticks, count);
    visit("no_touch_ticks", skater.no_touch_ticks, count);
    visit("stagger_ticks", skater.stagger_ticks, count);
    visit("call_ticks", skater.call_ticks, count);
    visit("winded", skater.winded, flag);
    visit("on_ice", skater.on_ice, flag);
    visit("camp_ticks", skater.camp_ticks, count);
    visit("body_shift", control.body_shift, Whole{0, slot_count - 1});
    visit("handicap", control.handicap, Whole{0, max_handicap});
    visit("switch_ticks", control.switch_ticks, count);
    visit("coasting", control.coasting, flag);
    visit("stale_steer.x", control.stale_steer.x, Real{4, 1});
    visit("stale_steer.y", control.stale_steer.y, Real{4, 1});
}

template <typename AnyWorld, typename Visit>
constexpr void visit_swing_and_shootout(AnyWorld& world, Visit&& visit) {
    auto& swing = world.possession.swing;
    auto& shootout = world.match.shootout;
    visit("swing.ticks", swing.ticks, count);
    visit("swing.shot", swing.shot, flag);
    visit("swing.aim_x", swing.controls.aim_x, any<std::int16_t>);
    visit("swing.aim_y", swing.controls.aim_y, any<std::int16_t>);
    visit("swing.buttons", swing.controls.buttons, any<std::uint16_t>);
    visit("shootout.ticks", shootout.ticks, count);
    visit("shootout.shooter", shootout.shooter, Whole{0, slot_count - 1});
    visit("shootout.attempts.home", shootout.attempts.home, Whole{0, 9999});
    visit("shootout.attempts.away", shootout.attempts.away, Whole{0, 9999});
    visit("shootout.goals.home", shootout.goals.home, Whole{0, 9999});
    visit("shootout.goals.away", shootout.goals.away, Whole{0, 9999});
}

// Calls visit(row, column, name, field, range) for every field.
template <typename AnyWorld, typename Visit>
constexpr void visit_world(AnyWorld& world, Visit visit) {
    const auto in_row = [&visit](std::size_t row) {
        return [&visit, row, column = std::size_t{0}](const char* name, auto& field, auto range) mutable {
            visit(row, column++, name, field, range);
        };
    };
    visit_match(world, in_row(0));
    visit_puck(world, in_row(puck_row));
    visit_goalie(world.goalies.home, in_row(2));
    visit_goalie(world.goalies.away, in_row(3));
    for (std::size_t slot = 0; slot < slot_count; ++slot)
        visit_skater(world.skaters[slot], world.controls[slot], in_row(first_skater_row + slot));
    visit_swing_and_shootout(world, in_row(swing_row));
}

constexpr std::size_t widest_row() {
    const World world{};
    std::size_t widest = 0;
    visit_world(world, [&](std::size_t, std::size_t column, const char*, const auto&, auto) {
        widest = std::max(widest, column + 1);
    });
    return widest;
}

static_assert(widest_row() <= max_fields, "A row has outgrown its columns: raise max_fields.");

double whole_steps(double value, Real range) {
    // Written so that not-a-number ends up in range too.
    const double above_least = value > -range.most ? value : -range.most;
    return nearest_whole((above_least < range.most ? above_least : range.most) * range.steps());
}

std::int32_t to_wire(double value, Real range) {
    return static_cast<std::int32_t>(whole_steps(value, range));
}
std::int32_t to_wire(std::optional<Slot> slot, Whole /*range*/) {
    return slot ? *slot + 1 : 0;
}
template <typename Value>
std::int32_t to_wire(Value value, Whole /*range*/) {
    return static_cast<std::int32_t>(value);
}

bool from_wire(std::int32_t wire, double& field, Real range) {
    field = wire / range.steps();
    return std::abs(field) <= range.most;
}

template <typename Value>
bool from_wire(std::int32_t wire, Value& field, Whole range) {
    if (wire < range.least || wire > range.most) return false;
    if constexpr (std::is_same_v<Value, std::optional<Slot>>) {
        field = wire == 0 ? std::nullopt : std::optional{static_cast<Slot>(wire - 1)};
    } else {
        field = static_cast<Value>(wire);
    }
    return true;
}

std::string row_name(std::size_t row) {
    constexpr std::array names{"match", "puck", "home goalie", "away goalie"};
    if (row == swing_row) return "play";
    return row < first_skater_row ? names[row] : "skater " + std::to_string(row - first_skater_row);
}

}  // namespace

void round_to_wire(World& world) {
    visit_world(world, [](std::size_t, std::size_t, const char*, auto& field, auto range) {
        if constexpr (std::is_same_v<decltype(range), Real>)
            field = whole_steps(field, range) / range.steps();
    });
}

PackedWorld pack(const World& world) {
    PackedWorld packed{.tick = world.tick};
    visit_world(world, [&](std::size_t row, std::size_t column, const char*, const auto& field, auto range) {
        packed.rows[row][column] = to_wire(field, range);
    });
    return packed;
}

std::optional<World> unpack(const PackedWorld& packed) {
    World world{.tick = packed.tick};
    bool in_range = true;
    visit_world(world, [&](std::size_t row, std::size_t column, const char*, auto& field, auto range) {
        in_range = from_wire(packed.rows[row][column], field, range) && in_range;
    });
    return in_range ? std::optional{world} : std::nullopt;
}

void for_each_field(const World& world, const std::function<void(const std::string&, double)>& visit) {
    std::string full_name;
    visit_world(world, [&](std::size_t row, std::size_t, const char* name, const auto& field, auto range) {
        visit(full_name.assign(row_name(row)).append(" ").append(name),
              to_wire(field, range) / range.steps());
    });
}

std::optional<World> world_from(Tick tick, const NamedFields& fields) {
    World world{.tick = tick};
    bool in_range = true;
    visit_world(world, [&](std::size_t row, std::size_t, const char* name, auto& field, auto range) {
        const auto found = fields.find(row_name(row) + " " + name);
        if (found == fields.end()) return;
        const double steps = found->second * range.steps();
        // Written so that not-a-number is out of range too.
        const bool fits = steps >= INT32_MIN && steps <= INT32_MAX;
        in_range =
            fits && from_wire(static_cast<std::int32_t>(nearest_whole(steps)), field, range) && in_range;
    });
    return in_range ? std::optional{world} : std::nullopt;
}

std::uint64_t hash_world(const World& world) {
    Fnv1a<std::uint64_t> fnv;
    fnv.add(world.tick);
    visit_world(world, [&](std::size_t, std::size_t, const char*, const auto& field, auto range) {
        fnv.add(static_cast<std::uint32_t>(to_wire(field, range)));
    });
    return fnv.hash();
}

std::optional<std::string> first_difference(const World& a, const World& b) {
    if (a.tick != b.tick) return "tick: " + std::to_string(a.tick) + " against " + std::to_string(b.tick);
    const PackedWorld other = pack(b);
    std::optional<std::string> difference;
    visit_world(a, [&](std::size_t row, std::size_t column, const char* name, const auto& field, auto range) {
        const std::int32_t value = to_wire(field, range);
        if (difference || value == other.rows[row][column]) return;
        difference = row_name(row) + " " + name + ": " + std::to_string(value) + " against " +
                     std::to_string(other.rows[row][column]);
    });
    return difference;
}

}  // namespace bankshot
