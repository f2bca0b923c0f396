#include "common/wire/stored_world.hpp"

#include <cmath>
#include <sstream>
#include <tuple>
#include <utility>
#include <vector>

#include "common/game/world_fields.hpp"
#include "proto/stored_world.pb.h"

namespace bankshot {
namespace {

// Release 2's rows, each with its columns in order, under today's names. "name/9" was stored in steps of
// 2^-9.
std::vector<std::pair<std::string, const char*>> release_2_rows() {
    const char* match =
        "clock_ticks phase_ticks dead_puck_ticks phase paused period score.home score.away last_goal.team "
        "last_goal.scorer last_goal.assists[0] last_goal.assists[1] last_goal.shot_speed/4 seed "
        "last_goal.tipped last_goal.screened draw.ticks draw.press.home draw.press.away";
    const char* puck =
        "velocity.x/16 velocity.y/16 position.x/14 position.y/14 height/14 climb/16 carrier flight team "
        "receiver release_speed/4 touches[0] touches[1] touches[2] earlier_touch stall_ticks tipped screened";
    const char* goalie =
        "position.x/9 position.y/9 seen.x/7 seen.y/7 react_ticks rereading committed read.x/9 read.y/9 "
        "read_error/9 hold_ticks save_ticks";
    const char* skater =
        "velocity.x/10 velocity.y/10 position.x/10 position.y/10 facing/7 input.steer_x input.steer_y "
        "input.aim_x input.aim_y input.buttons stamina/10 wind_up_ticks check_ticks no_touch_ticks "
        "stagger_ticks call_ticks winded on_ice camp_ticks";
    const char* play =
        "swing.ticks swing.shot swing.aim_x swing.aim_y swing.buttons shootout.ticks shootout.shooter "
        "shootout.attempts.home shootout.attempts.away shootout.goals.home shootout.goals.away";

    std::vector<std::pair<std::string, const char*>> rows{
        {"match ", match}, {"puck ", puck}, {"home goalie ", goalie}, {"away goalie ", goalie}};
    for (int slot = 0; slot < 10; ++slot) rows.emplace_back("skater " + std::to_string(slot) + " ", skater);
    rows.emplace_back("play ", play);
    return rows;
}

// Release 1 had the same rows, but for the last one and some columns at the ends of others.
std::optional<NamedFields> release_2_fields(const proto::StoredWorld& wire) {
    NamedFields fields;
    int row = 0;
    int next = 0;
    for (const auto& [row_name, names] : release_2_rows()) {
        std::uint64_t stored = row < wire.columns_size() ? wire.columns(row++) : 0;
        std::istringstream columns{names};
        for (std::string column; columns >> column; stored >>= 1) {
            if ((stored & 1) != 0 && next == wire.values_size()) return std::nullopt;
            const double value = (stored & 1) != 0 ? wire.values(next++) : 0;
            const std::size_t slash = column.find('/');
            const int bits = slash == std::string::npos ? 0 : std::stoi(column.substr(slash + 1));
            fields[row_name + column.substr(0, slash)] = std::ldexp(value, -bits);
        }
    }
    if (next != wire.values_size()) return std::nullopt;

    // It had no stage. A shooter, counted from 1, meant a shootout, and one after the first period broke a
    // tie.
    if (double& shooter = fields["play shootout.shooter"]; shooter != 0) {
        shooter -= 1;
        fields["match stage"] =
            static_cast<int>(fields["match period"] > 1 ? Stage::TieBreak : Stage::Shootout);
    }
    return fields;
}

}  // namespace

std::string store_world(const World& world) {
    proto::StoredWorld wire;
    wire.set_tick(world.tick);
    std::string stored = wire.SerializeAsString();
    // Messages that follow one another read as one, so a single field's memory serves for all of them.
    wire.clear_tick();
    proto::StoredWorld::Field& field = *wire.add_fields();
    for_each_field(world, [&](const std::string& name, double value) {
        field.set_name(name);
        field.set_value(value);
        std::ignore = wire.AppendToString(&stored);
    });
    return stored;
}

std::optional<World> restore_world(const std::string& stored) {
    proto::StoredWorld wire;
    if (!wire.ParseFromString(stored)) return std::nullopt;
    auto fields = wire.fields().empty() ? release_2_fields(wire) : NamedFields{};
    if (!fields) return std::nullopt;
    for (const proto::StoredWorld::Field& field : wire.fields()) (*fields)[field.name()] = field.value();
    return world_from(wire.tick(), *fields);
}

}  // namespace bankshot
