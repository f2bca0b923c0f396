#include "common/replay/samples.hpp"

#include <algorithm>
#include <type_traits>

#include "common/game/handicap.hpp"

namespace bankshot {
namespace {

struct Steps {
    double per_unit;
    double most;
};

struct Count {
    std::int32_t least;
    std::int32_t most;
};

constexpr Steps centimetres{100, 64};
constexpr Steps centimetres_a_second{100, 128};
constexpr Steps glance{25, 64};  // where a goalie looks, or means to go
constexpr Steps angle{80, 4};
constexpr Steps steering{4, 1};
constexpr Count flag{0, 1};
constexpr Count timer{0, 32767};
constexpr Count slot_or_none{0, slot_count};
constexpr std::size_t release_1_columns = 144;
constexpr std::int32_t clock_radix = 1 << 15;

// The values that are not stored as the world has them.
struct Restated {
    std::int32_t tick = 0;
    std::int32_t clock_low = 0;
    std::int32_t clock_high = 0;
    std::array<Vec2, slot_count> steer;
    std::optional<Slot> shooter;  // none outside a shootout
};

// This order is the file format, and has nothing to do with the wire's. Add new columns at the very end.
template <typename AnyWorld, typename AnyRestated, typename Visit>
constexpr void visit_columns(AnyWorld& world, AnyRestated& restated, Visit visit) {
    const auto point = [&visit](auto& vector, Steps steps) {
        visit(vector.x, steps);
        visit(vector.y, steps);
    };
    auto& match = world.match;
    visit(restated.tick, timer);
    visit(restated.clock_low, timer);
    visit(restated.clock_high, timer);
    visit(match.phase, Count{0, static_cast<int>(Phase::Final)});
    visit(match.phase_ticks, timer);
    visit(match.period, Count{1, 100});
    visit(match.score.home, Count{0, 9999});
    visit(match.score.away, Count{0, 9999});
    visit(match.last_goal.team, flag);
    visit(match.last_goal.scorer, slot_or_none);
    visit(match.last_goal.assists[0], slot_or_none);
    visit(match.last_goal.assists[1], slot_or_none);
    visit(match.last_goal.shot_speed, centimetres_a_second);

    point(world.puck.position, centimetres);
    visit(world.puck.height, centimetres);
    point(world.puck.velocity, centimetres_a_second);
    visit(world.possession.carrier, slot_or_none);
    visit(world.possession.flight, Count{0, static_cast<int>(Flight::Shot)});
    visit(world.possession.team, flag);
    visit(world.possession.receiver, slot_or_none);

    for (const Team team : both_teams) {
        auto& goalie = world.goalies[team];
        point(goalie.position, centimetres);
        point(goalie.seen, glance);
        point(goalie.read, glance);
        visit(goalie.rereading, flag);
        visit(goalie.committed, flag);
        visit(goalie.react_ticks, timer);
        visit(goalie.hold_ticks, timer);
        visit(goalie.save_ticks, timer);
    }
    for (Slot slot = 0; slot < slot_count; ++slot) {
        auto& skater = world.skaters[slot];
        visit(skater.on_ice, flag);
        point(skater.position, centimetres);
        visit(skater.facing, angle);
        point(restated.steer[slot], steering);
        visit(skater.wind_up_ticks, timer);
        visit(skater.check_ticks, timer);
        visit(skater.stagger_ticks, timer);
        visit(skater.call_ticks, timer);
    }

    // Release 1's files end here.
    visit(world.possession.swing.ticks, timer);
    visit(world.possession.swing.shot, flag);
    visit(world.possession.stall_ticks, timer);
    visit(world.possession.tipped, flag);
    visit(world.possession.screened, flag);
    visit(match.last_goal.tipped, flag);
    visit(match.last_goal.screened, flag);
    visit(match.draw.ticks, timer);
    visit(restated.shooter, slot_or_none);
    visit(match.shootout.ticks, timer);
    for (const Team team : both_teams) {
        visit(match.draw.press[team], timer);
        visit(match.shootout.attempts[team], Count{0, 9999});
        visit(match.shootout.goals[team], Count{0, 9999});
    }
    for (auto& skater : world.skaters) visit(skater.camp_ticks, timer);

    // Release 2's files end here.
    visit(match.stage, Count{0, static_cast<int>(Stage::TieBreak)});
    visit(world.possession.forfeit_ticks, timer);
    for (const Team team : both_teams) visit(world.goalies[team].lean, Steps{8, 1});
    for (auto& control : world.controls) {
        visit(control.body_shift, Count{0, slot_count - 1});
        visit(control.switch_ticks, timer);
        visit(control.handicap, Count{0, max_handicap});
    }
}

static_assert([] {
    const World world;
    const Restated restated;
    std::size_t columns = 0;
    visit_columns(world, restated, [&](const auto&, auto) { ++columns; });
    return columns;
}() == sample_columns);

std::int16_t stored(double value, Steps steps) {
    return static_cast<std::int16_t>(
        nearest_whole(std::clamp(value, -steps.most, steps.most) * steps.per_unit));
}
std::int16_t stored(std::optional<Slot> slot, Count /*range*/) {
    return static_cast<std::int16_t>(slot ? *slot + 1 : 0);
}
template <typename Value>
std::int16_t stored(Value value, Count range) {
    return static_cast<std::int16_t>(std::clamp(static_cast<std::int32_t>(value), range.least, range.most));
}

void restore(std::int16_t number, double& field, Steps steps) {
    field = std::clamp(number / steps.per_unit, -steps.most, steps.most);
}
template <typename Value>
void restore(std::int16_t number, Value& field, Count range) {
    const std::int32_t held = std::clamp<std::int32_t>(number, range.least, range.most);
    if constexpr (std::is_same_v<Value, std::optional<Slot>>) {
        field = held == 0 ? std::nullopt : std::optional{static_cast<Slot>(held - 1)};
    } else {
        field = static_cast<Value>(held);
    }
}

// How a column foretells its next value. Only the misses are stored, and none at all for a constant.
enum class Trend : std::uint8_t { Constant, Level, Sloping };

// Arithmetic wraps at 16 bits, so that any column can be stored and no file can overflow.
std::int16_t foretold(std::span<const ReplaySample> samples, std::size_t row, std::size_t column,
                      Trend trend) {
    if (row == 0) return 0;
    const std::int16_t last = samples[row - 1][column];
    if (row == 1 || trend != Trend::Sloping) return last;
    return static_cast<std::int16_t>(2 * last - samples[row - 2][column]);
}

std::int16_t miss(std::span<const ReplaySample> samples, std::size_t row, std::size_t column, Trend trend) {
    return static_cast<std::int16_t>(samples[row][column] - foretold(samples, row, column, trend));
}

Trend best_trend(std::span<const ReplaySample> samples, std::size_t column) {
    constexpr int dearest = 4;  // a jump costs much the same however far it goes
    int level = 0;
    int sloping = 0;
    for (std::size_t row = 1; row < samples.size(); ++row) {
        level += std::min(dearest, std::abs(miss(samples, row, column, Trend::Level)));
        sloping += std::min(dearest, std::abs(miss(samples, row, column, Trend::Sloping)));
    }
    if (level == 0) return Trend::Constant;
    return level <= sloping ? Trend::Level : Trend::Sloping;
}

// One signed byte, or this one and then two.
constexpr std::int8_t wide_mark = -128;

void put_number(std::string& bytes, std::int16_t number) {
    if (number > wide_mark && number < -wide_mark) return bytes.push_back(static_cast<char>(number));
    bytes.append({static_cast<char>(wide_mark), static_cast<char>(number), static_cast<char>(number >> 8)});
}

std::optional<std::int16_t> take_number(std::string_view& bytes) {
    if (bytes.empty()) return std::nullopt;
    const auto take = [&bytes] {
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
        return byte;
    };
    const auto first = static_cast<std::int8_t>(take());
    if (first != wide_mark) return first;
    if (bytes.size() < 2) return std::nullopt;
    const std::uint8_t low = take();
    return static_cast<std::int16_t>(low | take() << 8);
}

}  // namespace

ReplaySample sample_of(const World& world, std::int32_t tick) {
    Restated restated{tick, world.match.clock_ticks % clock_radix, world.match.clock_ticks / clock_radix};
    for (Slot slot = 0; slot < slot_count; ++slot) restated.steer[slot] = world.skaters[slot].input.steer();
    if (world.match.in_shootout()) restated.shooter = world.match.shootout.shooter;
    ReplaySample sample{};
    std::size_t column = 0;
    visit_columns(world, restated,
                  [&](const auto& field, auto range) { sample[column++] = stored(field, range); });
    return sample;
}

World world_of(const ReplaySample& sample) {
    World world;
    Restated restated;
    std::size_t column = 0;
    visit_columns(world, restated, [&](auto& field, auto range) { restore(sample[column++], field, range); });
    world.tick = static_cast<Tick>(restated.tick);
    world.match.clock_ticks = restated.clock_high * clock_radix + restated.clock_low;
    world.match.shootout.shooter = restated.shooter.value_or(0);
    // Release 2 stored no stage. A shooter meant a shootout, and one after the first period broke a tie.
    if (restated.shooter && !world.match.in_shootout())
        world.match.stage = world.match.period > 1 ? Stage::TieBreak : Stage::Shootout;
    for (Slot slot = 0; slot < slot_count; ++slot) world.skaters[slot].input.set_steer(restated.steer[slot]);
    return world;
}

std::string pack_columns(std::span<const ReplaySample> samples) {
    std::string bytes;
    for (std::size_t column = 0; column < sample_columns; ++column) {
        const Trend trend = best_trend(samples, column);
        put_number(bytes, static_cast<std::int16_t>(trend));
        const std::size_t rows = trend == Trend::Constant ? 1 : samples.size();
        for (std::size_t row = 0; row < rows; ++row) put_number(bytes, miss(samples, row, column, trend));
    }
    return bytes;
}

std::optional<std::vector<ReplaySample>> unpack_columns(std::string_view bytes, std::size_t count) {
    std::vector<ReplaySample> samples(count);
    for (std::size_t column = 0; column < sample_columns; ++column) {
        if (bytes.empty() && column >= release_1_columns) break;
        const auto kind = take_number(bytes);
        if (!kind || *kind < 0 || *kind > static_cast<int>(Trend::Sloping)) return std::nullopt;
        const auto trend = static_cast<Trend>(*kind);
        for (std::size_t row = 0; row < count; ++row) {
            const auto missed = trend == Trend::Constant && row > 0 ? std::int16_t{0} : take_number(bytes);
            if (!missed) return std::nullopt;
            samples[row][column] = static_cast<std::int16_t>(foretold(samples, row, column, trend) + *missed);
        }
    }
    return samples;
}

}  // namespace bankshot
