#include "server/room/handicaps.hpp"

namespace bankshot {
namespace {

// Beyond this many, those who have left are forgotten, because a room may stay open for months.
constexpr std::size_t max_remembered_people = 256;

}  // namespace

Handicaps::Entry Handicaps::of(PersonId person) const {
    const auto found = entries_.find(person);
    return found != entries_.end() ? found->second : Entry{};
}

void Handicaps::recall(PersonId person, Levels kept) {
    Entry& entry = entries_[person];
    if (std::exchange(entry.current, true)) return;
    entry.levels = kept.in_range();
    entry.next.reset();
}

void Handicaps::note_departure(PersonId person) {
    if (const auto found = entries_.find(person); found != entries_.end()) found->second.current = false;
    if (entries_.size() > max_remembered_people)
        std::erase_if(entries_, [](const auto& entry) {
            return !entry.second.current && entry.second.match_ticks == 0;
        });
}

void Handicaps::set(PersonId person, int handicap, bool at_once) {
    Entry& entry = entries_[person];
    if (at_once) entry.levels.handicap = handicap;
    entry.next = at_once ? std::nullopt : std::optional{handicap};
    entry.current = true;
    changes_[person] = entry.to_keep();
}

void Handicaps::write_into(World& world, const MatchSettings& settings, const People& seated,
                           bool ladder) const {
    PerTeam<int> people;
    PerTeam<int> steps;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        world.controls[slot].handicap = 0;
        if (seated[slot] == no_person) continue;
        const Levels levels = of(seated[slot]).levels;
        world.controls[slot].handicap = levels.handicap_under(settings.handicaps);
        ++people[team_of(slot)];
        steps[team_of(slot)] += levels.bot_step;
    }
    const bool between_matches = world.match.phase == Phase::WarmUp || world.match.phase == Phase::Final;
    for (const Team team : both_teams) {
        const Team other = opponent(team);
        if (!ladder || settings.bots[team] != BotLevel::Auto || people[team] > 0 || people[other] == 0) {
            world.bot_steps[team] = 0;
        } else if (between_matches || world.bot_steps[team] == 0) {
            world.bot_steps[team] = steps[other] / people[other];
        }
    }
}

void Handicaps::count_play(const World& world, const People& steering) {
    if (world.match.phase != Phase::Live || world.match.paused) return;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (steering[slot] == no_person) continue;
        Entry& entry = entries_[steering[slot]];
        ++entry.period_ticks;
        ++entry.match_ticks;
        entry.handicap_ticks += world.controls[slot].handicap;
    }
}

void Handicaps::start_match() {
    for (auto& [person, entry] : entries_) entry = {.levels = entry.levels, .current = entry.current};
}

void Handicaps::end_period(const World& world, const Scoresheet& sheet, const People& seated,
                           bool by_results) {
    SlotSet people;
    for (Slot slot = 0; slot < slot_count; ++slot) people[slot] = seated[slot] != no_person;
    for (Slot slot = 0; slot < slot_count && by_results; ++slot) {
        const Entry entry = of(seated[slot]);
        // A period that someone mostly missed says little about them.
        if (people[slot] && !entry.next && 2 * entry.period_ticks >= world.match.clock_ticks)
            set(seated[slot], next_handicap(world, sheet, slot, people), true);
    }
    for (auto& [person, entry] : entries_) {
        entry.levels = entry.to_keep();
        entry.next.reset();
        entry.period_ticks = 0;
    }
}

void Handicaps::end_match(const World& world, const Scoresheet& sheet) {
    for (const SkaterLine& line : sheet.skaters) {
        const Team bots = opponent(line.team());
        if (!sheet.counts_for(line) || world.bot_steps[bots] == 0) continue;
        int& step = entries_[line.person].levels.bot_step;
        step = next_bot_step(step, world.match.score[line.team()], world.match.score[bots]);
        changes_[line.person] = of(line.person).to_keep();
    }
}

std::map<PersonId, double> Handicaps::rating_points() const {
    std::map<PersonId, double> points;
    for (const auto& [person, entry] : entries_) {
        if (entry.match_ticks > 0)
            points[person] = handicap_points(static_cast<double>(entry.handicap_ticks) / entry.match_ticks);
    }
    return points;
}

}  // namespace bankshot
