#include "common/wire/scoresheet.hpp"

#include <algorithm>

#include "common/wire/kit.hpp"
#include "common/wire/validator.hpp"
#include "proto/scoresheet.pb.h"

namespace bankshot {
namespace {

// Far above any match, and low enough that sums and percentages cannot overflow.
constexpr std::int32_t largest_figure = 9'999'999;
constexpr std::int64_t furthest_dm = 640;
constexpr std::size_t largest_entry_bytes = 180;

std::int32_t figure(std::uint32_t wire, Validator& validator) {
    return validator.between<std::int32_t>(wire, 0, largest_figure);
}

void write(const TeamLine& line, proto::TeamLine& wire) {
    wire.set_goals(number(line.goals));
    wire.set_attempts(number(line.attempts));
    wire.set_saves(number(line.saves));
    wire.set_possession_seconds(number(line.possession_seconds));
    wire.set_passes_tried(number(line.passes_tried));
    wire.set_passes(number(line.passes));
    wire.set_hits(number(line.hits));
    wire.set_fastest_shot(number(line.fastest_shot));
    wire.set_faceoffs(number(line.faceoffs));
    wire.set_shootout_attempts(number(line.shootout_attempts));
    wire.set_shootout_goals(number(line.shootout_goals));
}

TeamLine read(const proto::TeamLine& wire, Validator& validator) {
    return {.goals = figure(wire.goals(), validator),
            .attempts = figure(wire.attempts(), validator),
            .saves = figure(wire.saves(), validator),
            .possession_seconds = figure(wire.possession_seconds(), validator),
            .passes_tried = figure(wire.passes_tried(), validator),
            .passes = figure(wire.passes(), validator),
            .hits = figure(wire.hits(), validator),
            .fastest_shot = figure(wire.fastest_shot(), validator),
            .faceoffs = figure(wire.faceoffs(), validator),
            .shootout_attempts = figure(wire.shootout_attempts(), validator),
            .shootout_goals = figure(wire.shootout_goals(), validator)};
}

void write(const SkaterLine& line, proto::SkaterLine& wire) {
    wire.set_name(line.name);
    wire.set_slot(line.slot);
    wire.set_goals(number(line.goals));
    wire.set_assists(number(line.assists));
    wire.set_plus_minus(line.plus_minus);
    wire.set_shots(number(line.shots));
    wire.set_passes(number(line.passes));
    wire.set_hits(number(line.hits));
    wire.set_steals(number(line.steals));
    wire.set_blocks(number(line.blocks));
    wire.set_person(line.person);
    if (line.number) wire.set_number(*line.number);
    wire.set_home_ticks(number(line.ticks_played.home));
    wire.set_away_ticks(number(line.ticks_played.away));
    wire.set_fastest_shot(number(line.fastest_shot));
}

SkaterLine read(const proto::SkaterLine& wire, const Scoresheet& /*sheet*/, Validator& validator) {
    return {.name = validator.text(wire.name(), name_limit),
            .slot = validator.slot(wire.slot()),
            .goals = figure(wire.goals(), validator),
            .assists = figure(wire.assists(), validator),
            .plus_minus = validator.between<std::int32_t>(wire.plus_minus(), -largest_figure, largest_figure),
            .shots = figure(wire.shots(), validator),
            .passes = figure(wire.passes(), validator),
            .hits = figure(wire.hits(), validator),
            .steals = figure(wire.steals(), validator),
            .blocks = figure(wire.blocks(), validator),
            .fastest_shot = figure(wire.fastest_shot(), validator),
            .person = wire.person(),
            .number = validator.shirt_number(wire),
            .ticks_played = {figure(wire.home_ticks(), validator), figure(wire.away_ticks(), validator)}};
}

void write(const ListedGoal& goal, proto::ListedGoal& wire) {
    const auto [first, second] = goal.assists;
    wire.set_team(number(goal.team));
    wire.set_period(number(goal.period));
    wire.set_clock_seconds(number(goal.clock_seconds));
    if (goal.scorer) wire.set_scorer(*goal.scorer);
    if (first) wire.set_first_assist(*first);
    if (second) wire.set_second_assist(*second);
    wire.set_shot_speed(number(goal.shot_speed));
    wire.set_bank(goal.bank);
    wire.set_tipped(goal.tipped);
    wire.set_screened(goal.screened);
}

ListedGoal read(const proto::ListedGoal& wire, const Scoresheet& sheet, Validator& validator) {
    const auto skater = [&](bool given, std::uint32_t line) -> std::optional<LineNumber> {
        if (!given || !validator.require(line < sheet.skaters.size())) return std::nullopt;
        return static_cast<LineNumber>(line);
    };
    return {.team = validator.team(wire.team()),
            .period = validator.between<std::int32_t>(wire.period(), 1, 100),
            .clock_seconds = figure(wire.clock_seconds(), validator),
            .scorer = skater(wire.has_scorer(), wire.scorer()),
            .assists = {skater(wire.has_first_assist(), wire.first_assist()),
                        skater(wire.has_second_assist(), wire.second_assist())},
            .shot_speed = figure(wire.shot_speed(), validator),
            .bank = wire.bank(),
            .tipped = wire.tipped(),
            .screened = wire.screened()};
}

void write(const MappedShot& shot, proto::MappedShot& wire) {
    wire.set_x_dm(shot.x_dm);
    wire.set_y_dm(shot.y_dm);
    wire.set_team(number(shot.team));
    wire.set_result(number(shot.result));
}

MappedShot read(const proto::MappedShot& wire, const Scoresheet& /*sheet*/, Validator& validator) {
    const bool known = wire.result() <= number(ShotResult::Scored);
    return {.x_dm = validator.between<std::int16_t>(wire.x_dm(), -furthest_dm, furthest_dm),
            .y_dm = validator.between<std::int16_t>(wire.y_dm(), -furthest_dm, furthest_dm),
            .team = validator.team(wire.team()),
            .result = known ? static_cast<ShotResult>(wire.result()) : ShotResult::Wide};
}

// Entries past our own limit come from a release with a longer list, and are passed over.
template <typename Wire, typename Entry>
void read_list(const Wire& wire, std::vector<Entry>& list, std::size_t limit, const Scoresheet& sheet,
               Validator& validator) {
    for (const auto& entry : wire) {
        if (entry.index() >= limit && list.size() == limit) continue;
        if (!validator.require(entry.index() <= list.size())) return;
        if (entry.index() == list.size()) list.emplace_back();
        list[entry.index()] = read(entry, sheet, validator);
    }
}

}  // namespace

std::vector<Bytes> encode_changes(const Scoresheet& before, const Scoresheet& after) {
    if (before == after) return {};
    const Scoresheet empty;
    const bool afresh = before == empty || after.skaters.size() < before.skaters.size() ||
                        after.goals.size() < before.goals.size() || after.shots.size() < before.shots.size();
    const Scoresheet& known = afresh ? empty : before;

    std::vector<Bytes> parts;
    proto::ScoresheetChange part;
    part.set_clear(afresh);
    if (after.teams.home != known.teams.home) write(after.teams.home, *part.mutable_home());
    if (after.teams.away != known.teams.away) write(after.teams.away, *part.mutable_away());
    if (after.kits != known.kits) write_kits(after.kits, *part.mutable_kits());
    if (after.ticks_played != known.ticks_played) part.set_ticks_played(number(after.ticks_played));
    // Each entry is added through `part`: a newer protobuf overlooks a list that was held across Clear().
    const auto write_list = [&](const auto& old_list, const auto& list, const auto& add) {
        for (std::size_t index = 0; index < list.size(); ++index) {
            if (index < old_list.size() && list[index] == old_list[index]) continue;
            if (part.ByteSizeLong() + largest_entry_bytes > max_scoresheet_part_bytes) {
                parts.push_back(serialise(part));
                part.Clear();
            }
            auto& entry = *add();
            entry.set_index(number(index));
            write(list[index], entry);
        }
    };
    // Skaters before the goals that name them, and `final` once all else is there.
    write_list(known.skaters, after.skaters, [&] { return part.add_skaters(); });
    write_list(known.goals, after.goals, [&] { return part.add_goals(); });
    write_list(known.shots, after.shots, [&] { return part.add_shots(); });
    if (after.final != known.final) part.set_final(after.final);
    parts.push_back(serialise(part));
    return parts;
}

bool apply_change(Scoresheet& sheet, ByteView part) {
    Validator validator;
    const auto wire = validator.parse<proto::ScoresheetChange>(part);
    Scoresheet next = wire.clear() ? Scoresheet{} : sheet;
    if (wire.has_final()) next.final = wire.final();
    if (wire.has_home()) next.teams.home = read(wire.home(), validator);
    if (wire.has_away()) next.teams.away = read(wire.away(), validator);
    if (wire.has_kits()) next.kits = read_kits(wire.kits(), validator);
    if (wire.has_ticks_played()) next.ticks_played = figure(wire.ticks_played(), validator);
    read_list(wire.skaters(), next.skaters, max_skater_lines, next, validator);
    read_list(wire.goals(), next.goals, max_listed_goals, next, validator);
    read_list(wire.shots(), next.shots, max_mapped_shots, next, validator);

    auto admitted = validator.admit(std::move(next));
    if (admitted) sheet = std::move(*admitted);
    return admitted.has_value();
}

}  // namespace bankshot
