#include "common/game/scoresheet.hpp"

#include <algorithm>
#include <utility>

#include "common/game/referee.hpp"

namespace bankshot {
namespace {

std::int16_t decimetres(double metres) {
    return static_cast<std::int16_t>(nearest_whole(metres * 10));
}

// In tenths of a goal.
std::int64_t merit(const SkaterLine& line) {
    return 10LL * line.goals + 6LL * line.assists + line.shots + line.blocks +
           (0LL + line.hits + line.steals) / 2;
}

// Three saves make up for a goal, so a goalie is a star only by stopping well over three shots in four.
std::int64_t merit(const GoalieLine& line) {
    return 2LL * line.saves - 6LL * line.goals_against;
}

}  // namespace

std::int32_t cm_per_second(double speed) {
    return static_cast<std::int32_t>(nearest_whole(speed * 100));
}

std::int32_t km_per_hour(std::int32_t cm_a_second) {
    return static_cast<std::int32_t>(nearest_whole(cm_a_second * 0.036));
}

GoalieLine goalie_line(const Scoresheet& sheet, Team team) {
    return {.saves = sheet.teams[team].saves, .goals_against = sheet.goals_in_play(opponent(team))};
}

std::vector<MatchStar> three_stars(const Scoresheet& sheet) {
    std::vector<std::pair<std::int64_t, MatchStar>> ranking;
    const auto consider = [&](std::int64_t earned, MatchStar star) {
        const bool ahead = sheet.teams[star.team].goals > sheet.teams[opponent(star.team)].goals;
        if (earned > 0) ranking.emplace_back(2 * earned + (ahead ? 5 : 0), star);
    };
    for (std::size_t line = 0; line < sheet.skaters.size(); ++line)
        consider(merit(sheet.skaters[line]), {sheet.skaters[line].team(), static_cast<LineNumber>(line)});
    for (const Team team : both_teams) consider(merit(goalie_line(sheet, team)), {.team = team});

    std::vector<MatchStar> stars;
    while (stars.size() < 3 && !ranking.empty()) {
        const auto best =
            std::ranges::max_element(ranking, {}, [](const auto& entry) { return entry.first; });
        stars.push_back(best->second);
        ranking.erase(best);
    }
    return stars;
}

Scorekeeper::Scorekeeper(Scoresheet sheet) : sheet_{std::move(sheet)}, shots_taken_{sheet_.shots.size()} {
    if (sheet_.final) return;
    live_ticks_ = std::exchange(sheet_.ticks_played, 0);
    for (std::size_t line = 0; line < sheet_.skaters.size(); ++line)
        ticks_played_[line] = std::exchange(sheet_.skaters[line].ticks_played, {});
}

Scoresheet Scorekeeper::timed_sheet() const {
    Scoresheet sheet = sheet_;
    if (sheet.final) return sheet;
    sheet.ticks_played = live_ticks_;
    for (std::size_t line = 0; line < sheet.skaters.size(); ++line) {
        if (!sheet.skaters[line].name.empty()) sheet.skaters[line].ticks_played = ticks_played_[line];
    }
    return sheet;
}

bool Scorekeeper::watch(const World& world, const Events& events, const SlotNames& names,
                        const TeamList& teams) {
    const MatchState& match = world.match;
    const bool opening = match.phase == Phase::Faceoff && match.period == 1 && match.clock_ticks == 0;
    if (opening && !opening_) {
        *this = {};
        changed_ = true;
    }
    opening_ = opening;
    if (match.phase == Phase::WarmUp || sheet_.final) return false;

    if (sheet_.kits != teams.kits) {
        sheet_.kits = teams.kits;
        changed_ = true;
    }
    seat(world, names, teams);
    if (match.phase == Phase::Live && !match.paused) {
        ++live_ticks_;
        for (Slot slot = 0; slot < slot_count; ++slot) {
            if (const auto line = playing_[slot]) ++ticks_played_[*line][team_of(slot)];
        }
    }
    for (const Event& event : events) {
        if (match.in_shootout()) list_attempt(world, event);
        match.stage == Stage::TieBreak ? count_shootout(world, event) : count(world, event);
    }

    const Possession& possession = world.possession;
    const bool held = possession.carrier || possession.flight == Flight::Pass;
    if (match.phase == Phase::Live && !match.paused && held && !match.in_shootout() &&
        ++possession_ticks_[possession.team] % ticks_per_second == 0) {
        ++sheet_.teams[possession.team].possession_seconds;
        changed_ = true;
    }
    return std::exchange(changed_, false);
}

void Scorekeeper::seat(const World& world, const SlotNames& names, const TeamList& teams) {
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (!world.skaters[slot].on_ice) {
            playing_[slot].reset();
            continue;
        }
        if (!playing_[slot] || names[slot] != names_[slot] || teams.people[slot] != people_[slot]) {
            names_[slot] = names[slot];
            people_[slot] = teams.people[slot];
            playing_[slot] = line_for(names[slot], people_[slot], slot);
            sheet_.skaters[*playing_[slot]].slot = slot;
            changed_ = true;
        }
        SkaterLine& line = sheet_.skaters[*playing_[slot]];
        if (!line.name.empty() && std::exchange(line.number, teams.numbers[slot]) != teams.numbers[slot])
            changed_ = true;
    }
}

LineNumber Scorekeeper::line_for(const std::string& name, PersonId person, Slot slot) {
    std::vector<SkaterLine>& lines = sheet_.skaters;
    auto found = lines.end();
    if (!name.empty()) {
        found = std::ranges::find_if(lines, [&](const SkaterLine& line) {
            return line.person == person && (person != no_person || line.name == name);
        });
        // Room is kept for every slot's bot, whose line also takes the play of anyone who finds the sheet
        // full.
        const auto people =
            std::ranges::count_if(lines, [](const SkaterLine& line) { return !line.name.empty(); });
        if (found == lines.end() && std::cmp_less(people, max_skater_lines - slot_count))
            found = lines.insert(found, {.person = person});
        if (found != lines.end()) found->name = name;
    }
    if (found == lines.end()) {
        found = std::ranges::find_if(
            lines, [=](const SkaterLine& line) { return line.name.empty() && line.slot == slot; });
    }
    if (found == lines.end()) found = lines.insert(found, {.slot = slot});
    return static_cast<LineNumber>(found - lines.begin());
}

// A goal or an assist belongs to whoever touched the puck, even if he has left the slot since.
std::optional<LineNumber> Scorekeeper::credit(std::optional<Slot> slot) const {
    if (!slot) return std::nullopt;
    return touched_[*slot] ? touched_[*slot] : playing_[*slot];
}

void Scorekeeper::add(std::optional<LineNumber> line, std::int32_t SkaterLine::*figure, std::int32_t amount) {
    if (line) sheet_.skaters[*line].*figure += amount;
}

void Scorekeeper::count(const World& world, const Event& event) {
    TeamLine& team = sheet_.teams[event.team];
    const std::optional<LineNumber> actor = event.actor ? playing_[*event.actor] : std::nullopt;
    switch (event.kind) {
        case EventKind::Shot:
            if (event.actor) touched_[*event.actor] = actor;
            count_shot(world, event);
            team.fastest_shot = std::max(team.fastest_shot, cm_per_second(event.speed));
            if (actor) {
                std::int32_t& fastest = sheet_.skaters[*actor].fastest_shot;
                fastest = std::max(fastest, cm_per_second(event.speed));
            }
            break;
        case EventKind::Pass:
            shot_.reset();
            // A goalie's outlet is not counted, and its reception names no passer.
            if (!actor) return;
            ++team.passes_tried;
            break;
        case EventKind::Reception:
            shot_.reset();
            if (event.actor) touched_[*event.actor] = actor;
            if (!event.completes_pass || !event.other || team.passes == team.passes_tried) return;
            ++team.passes;
            add(credit(event.other), &SkaterLine::passes);
            break;
        case EventKind::Switch:
            if (event.actor && world.possession.carrier == event.actor) touched_[*event.actor] = actor;
            return;
        case EventKind::Tip:
            if (event.actor) touched_[*event.actor] = actor;
            return;
        case EventKind::Draw:
            if (event.actor) touched_[*event.actor] = actor;
            ++team.faceoffs;
            break;
        case EventKind::Poke: add(actor, &SkaterLine::steals); break;
        case EventKind::Hit:
            ++team.hits;
            add(actor, &SkaterLine::hits);
            break;
        case EventKind::Block:
            if (!event.actor) return;
            if (team_of(*event.actor) == world.possession.team) touched_[*event.actor] = actor;
            if (!shot_ || team_of(*event.actor) == shot_->team) return;
            settle_shot(ShotResult::Blocked);
            add(actor, &SkaterLine::blocks);
            break;
        case EventKind::Post:
        case EventKind::Crossbar: settle_shot(ShotResult::Iron); break;
        case EventKind::Save:
            ++team.saves;
            add(credit(event.other), &SkaterLine::shots);
            settle_shot(ShotResult::Saved);
            shot_.reset();
            break;
        case EventKind::Goal: count_goal(world, event); break;
        case EventKind::Freeze:
        case EventKind::PuckDrop: shot_.reset(); return;
        case EventKind::MatchEnd: close_sheet(); break;
        default: return;
    }
    changed_ = true;
}

// As in hockey, its goals and saves are in nobody's line.
void Scorekeeper::count_shootout(const World& world, const Event& event) {
    if (event.kind != EventKind::Goal && event.kind != EventKind::NoGoal && event.kind != EventKind::MatchEnd)
        return;
    for (const Team team : both_teams) {
        sheet_.teams[team].goals = world.match.score[team];
        sheet_.teams[team].shootout_attempts = world.match.shootout.attempts[team];
        sheet_.teams[team].shootout_goals = world.match.shootout.goals[team];
    }
    if (event.kind == EventKind::MatchEnd) close_sheet();
    changed_ = true;
}

void Scorekeeper::list_attempt(const World& world, const Event& event) {
    const Shootout& shootout = world.match.shootout;
    const std::optional<LineNumber> shooter = playing_[shootout.shooter];
    const bool scored = event.kind == EventKind::Goal;
    if ((!scored && event.kind != EventKind::NoGoal) || !shooter ||
        sheet_.attempts.size() == max_listed_attempts)
        return;
    sheet_.attempts.push_back({event.team, shootout.attempts[event.team], *shooter, scored});
    changed_ = true;
}

void Scorekeeper::close_sheet() {
    sheet_ = timed_sheet();
    sheet_.final = true;
}

void Scorekeeper::count_shot(const World& world, const Event& event) {
    const Vec2 place = event.position * world.attacking_end(Team::Home);
    if (sheet_.shots.size() < max_mapped_shots) sheet_.shots.emplace_back();
    sheet_.shots[shots_taken_++ % max_mapped_shots] = {decimetres(place.x), decimetres(place.y), event.team};
    ++sheet_.teams[event.team].attempts;
    shot_ = event;
}

void Scorekeeper::settle_shot(ShotResult result) {
    if (shot_) sheet_.shots[(shots_taken_ - 1) % max_mapped_shots].result = result;
}

void Scorekeeper::count_goal(const World& world, const Event& event) {
    const Goal& goal = world.match.last_goal;
    const bool shot = shot_ && shot_->team == event.team;
    const ListedGoal line{.team = event.team,
                          .period = world.match.period,
                          .clock_seconds = world.match.clock_ticks / ticks_per_second,
                          .scorer = credit(goal.scorer),
                          .assists = {credit(goal.assists[0]), credit(goal.assists[1])},
                          .shot_speed = shot ? cm_per_second(shot_->speed) : 0,
                          .bank = shot && shot_->bank,
                          .tipped = goal.tipped,
                          .screened = goal.screened,
                          .round = world.match.shootout.attempts[event.team]};
    // As on any scoresheet, a puck that was carried or knocked in counts as a shot.
    if (!shot) count_shot(world, event);
    settle_shot(ShotResult::Scored);
    shot_.reset();

    ++sheet_.teams[event.team].goals;
    add(line.scorer, &SkaterLine::goals);
    add(line.scorer, &SkaterLine::shots);
    for (const auto assist : line.assists) add(assist, &SkaterLine::assists);
    for (Slot slot = 0; slot < slot_count && !world.match.in_shootout(); ++slot)
        add(playing_[slot], &SkaterLine::plus_minus, team_of(slot) == event.team ? 1 : -1);
    if (sheet_.goals.size() == max_listed_goals) sheet_.goals.erase(sheet_.goals.begin());
    sheet_.goals.push_back(line);
}

}  // namespace bankshot
