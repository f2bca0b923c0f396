#include "common/wire/scoresheet.hpp"

#include <algorithm>

#include "common/wire/field_walk.hpp"
#include "proto/scoresheet.pb.h"

namespace bankshot {

static void walk_fields(FieldWalk& walk, TeamLine& value, proto::TeamLine& wire) {
    walk(FIELD(goals), any_count);
    walk(FIELD(attempts), any_count);
    walk(FIELD(saves), any_count);
    walk(FIELD(possession_seconds), any_count);
    walk(FIELD(passes_tried), any_count);
    walk(FIELD(passes), any_count);
    walk(FIELD(hits), any_count);
    walk(FIELD(fastest_shot), any_count);
    walk(FIELD(faceoffs), any_count);
    walk(FIELD(shootout_attempts), any_count);
    walk(FIELD(shootout_goals), any_count);
}

static void walk_fields(FieldWalk& walk, SkaterLine& value, proto::SkaterLine& wire) {
    walk(FIELD(name), name_limit);
    walk(FIELD(slot), any_slot);
    walk(FIELD(plus_minus), WireRange{-any_count.max, any_count.max});
    walk(FIELD(goals), any_count);
    walk(FIELD(assists), any_count);
    walk(FIELD(shots), any_count);
    walk(FIELD(passes), any_count);
    walk(FIELD(hits), any_count);
    walk(FIELD(steals), any_count);
    walk(FIELD(blocks), any_count);
    walk(FIELD(fastest_shot), any_count);
    walk(FIELD(person));
    walk(FIELD(number), any_shirt_number);
    walk(value.ticks_played.home, WIRE(home_ticks), any_count);
    walk(value.ticks_played.away, WIRE(away_ticks), any_count);
}

static void walk_fields(FieldWalk& walk, ListedGoal& value, proto::ListedGoal& wire) {
    constexpr WireRange any_line{0, max_skater_lines - 1};
    walk(FIELD(team), any_team);
    walk(FIELD(period), WireRange{1, 100});
    walk(FIELD(clock_seconds), any_count);
    walk(FIELD(scorer), any_line);
    walk(value.assists[0], WIRE(first_assist), any_line);
    walk(value.assists[1], WIRE(second_assist), any_line);
    walk(FIELD(shot_speed), any_count);
    walk(FIELD(bank));
    walk(FIELD(tipped));
    walk(FIELD(screened));
    walk(FIELD(round), any_count);
}

static void walk_fields(FieldWalk& walk, ShootoutAttempt& value, proto::ShootoutAttempt& wire) {
    walk(FIELD(team), any_team);
    walk(FIELD(round), any_count);
    walk(FIELD(shooter), WireRange{0, max_skater_lines - 1});
    walk(FIELD(scored));
}

static void walk_fields(FieldWalk& walk, MappedShot& value, proto::MappedShot& wire) {
    constexpr WireRange any_place{-640, 640};
    walk(FIELD(x_dm), any_place);
    walk(FIELD(y_dm), any_place);
    walk(FIELD(team), any_team);
    walk(FIELD(result), WireRange{0, proto::MappedShot::Result_MAX});
}

namespace {

constexpr std::size_t largest_entry_bytes = 180;

template <typename Wire, typename Entry>
void read_list(FieldWalk& walk, Wire& wire, std::vector<Entry>& list, std::size_t max_size) {
    for (auto& entry : wire) {
        if (!walk.require(entry.index() <= list.size() && entry.index() < max_size)) return;
        if (entry.index() == list.size()) list.emplace_back();
        walk_fields(walk, list[entry.index()] = {}, entry);
    }
}

}  // namespace

std::vector<Bytes> encode_changes(const Scoresheet& before, const Scoresheet& after) {
    if (before == after) return {};
    const Scoresheet empty;
    const bool afresh = before == empty || after.skaters.size() < before.skaters.size() ||
                        after.goals.size() < before.goals.size() ||
                        after.shots.size() < before.shots.size() ||
                        after.attempts.size() < before.attempts.size();
    const Scoresheet& known = afresh ? empty : before;

    std::vector<Bytes> parts;
    proto::ScoresheetChange part;
    part.set_clear(afresh);
    if (after.teams.home != known.teams.home)
        *part.mutable_home() = to_proto<proto::TeamLine>(after.teams.home);
    if (after.teams.away != known.teams.away)
        *part.mutable_away() = to_proto<proto::TeamLine>(after.teams.away);
    if (after.kits != known.kits) *part.mutable_kits() = to_proto<proto::Kits>(after.kits);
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
            entry = to_proto<std::decay_t<decltype(entry)>>(list[index]);
            entry.set_index(number(index));
        }
    };
    // Skaters before the goals that name them, and `final` once all else is there.
    write_list(known.skaters, after.skaters, [&] { return part.add_skaters(); });
    write_list(known.goals, after.goals, [&] { return part.add_goals(); });
    write_list(known.shots, after.shots, [&] { return part.add_shots(); });
    write_list(known.attempts, after.attempts, [&] { return part.add_attempts(); });
    if (after.final != known.final) part.set_final(after.final);
    parts.push_back(serialise(part));
    return parts;
}

bool apply_change(Scoresheet& sheet, ByteView part) {
    FieldWalk walk{FieldWalk::Read};
    auto wire = walk.parse<proto::ScoresheetChange>(part);
    Scoresheet next = wire.clear() ? Scoresheet{} : sheet;
    if (wire.has_final()) next.final = wire.final();
    if (wire.has_home()) walk(next.teams.home, WIRE(home));
    if (wire.has_away()) walk(next.teams.away, WIRE(away));
    if (wire.has_kits()) walk(next.kits, WIRE(kits));
    if (wire.has_ticks_played()) walk(next.ticks_played, WIRE(ticks_played), any_count);
    read_list(walk, *wire.mutable_skaters(), next.skaters, max_skater_lines);
    read_list(walk, *wire.mutable_goals(), next.goals, max_listed_goals);
    read_list(walk, *wire.mutable_shots(), next.shots, max_mapped_shots);
    read_list(walk, *wire.mutable_attempts(), next.attempts, max_listed_attempts);
    for (const ShootoutAttempt& attempt : next.attempts) walk.require(attempt.shooter < next.skaters.size());
    for (const ListedGoal& goal : next.goals) {
        for (const auto line : {goal.scorer, goal.assists[0], goal.assists[1]})
            walk.require(!line || *line < next.skaters.size());
    }

    auto admitted = walk.admit(std::move(next));
    if (admitted) sheet = std::move(*admitted);
    return admitted.has_value();
}

}  // namespace bankshot
