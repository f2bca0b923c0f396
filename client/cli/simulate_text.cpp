#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "client/cli/simulate.hpp"
#include "common/game/referee.hpp"
#include "common/game/scoresheet.hpp"
#include "common/replay/box_score.hpp"

namespace bankshot {
namespace {

constexpr int columns = 77;
constexpr int rows = 17;

// Of the 256 colours that terminals share.
enum class Ink : std::uint8_t {
    Black = 16,
    Away = 26,
    Blue = 153,
    Net = 250,
    Home = 202,
    Red = 217,
    Gold = 220,
    Ice = 231
};

struct Cell {
    char glyph = ' ';
    Ink ink = Ink::Black;
    std::optional<Ink> paper;  // none outside the boards
};

using Grid = std::array<std::array<Cell, columns>, rows>;

Ink ink_of(Team team) {
    return team == Team::Home ? Ink::Home : Ink::Away;
}

std::string colours(Ink ink, std::optional<Ink> paper) {
    if (!paper) return "\x1b[0m";
    return fmt::format("\x1b[1;38;5;{};48;5;{}m", static_cast<int>(ink), static_cast<int>(*paper));
}

Cell bare_ice(const Rink& rink, Vec2 point) {
    if (gap_to_boards(rink, point) < 0) return {};
    const double half_cell = rink.half_length / columns;
    const double along = std::abs(point.x);
    const auto on_line = [&](double x) { return std::abs(along - x) <= half_cell; };
    if (along > rink.goal_line() - half_cell && on_net_floor(rink, {along + half_cell, point.y}, 0.7)) {
        return {'#', Ink::Black, Ink::Net};
    }
    if (on_line(0) || on_line(rink.goal_line())) return {.paper = Ink::Red};
    if (on_line(rink.blue_line())) return {.paper = Ink::Blue};
    if (std::abs(length(point) - rink.circle_radius()) < 0.45) return {'.', Ink::Away, Ink::Ice};
    return {.paper = Ink::Ice};
}

Grid paint(const World& world, const Rules& rules) {
    const Rink& rink = rules.rink;
    const Vec2 size{2 * rink.half_length / columns, 2 * rink.half_width / rows};
    Grid grid;
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            grid[row][column] =
                bare_ice(rink, {(static_cast<double>(column) + 0.5) * size.x - rink.half_length,
                                (static_cast<double>(row) + 0.5) * size.y - rink.half_width});
        }
    }
    const auto cell_at = [&](Vec2 point) -> Cell& {
        const double row = std::clamp((point.y + rink.half_width) / size.y, 0.0, rows - 1.0);
        const double column = std::clamp((point.x + rink.half_length) / size.x, 0.0, columns - 1.0);
        return grid[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
    };
    for (const Team team : both_teams) {
        if (rules.has_goalie(team)) cell_at(world.goalies[team].position) = {'G', Ink::Ice, ink_of(team)};
    }
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (!world.skaters[slot].on_ice) continue;
        const auto number = static_cast<char>('1' + slot % max_team_size);
        cell_at(world.skaters[slot].position) = {number, Ink::Ice, ink_of(team_of(slot))};
    }
    // A cell is taller than a stick is long, so the puck often shares one with its carrier.
    Cell& puck = cell_at(world.puck.position);
    const bool on_player = puck.ink == Ink::Ice;
    puck = {on_player ? puck.glyph : '@', on_player ? *puck.paper : Ink::Black, Ink::Gold};
    return grid;
}

std::string_view name_of(Team team) {
    return team == Team::Home ? "Home" : "Away";
}

std::string name_of(Slot slot) {
    return fmt::format("{} {}", name_of(team_of(slot)), slot % max_team_size + 1);
}

std::string period_and_clock(const World& world, const Rules& rules) {
    if (world.match.in_shootout()) return fmt::format("Round {}", shootout_round(world.match));
    const std::int32_t ticks = clock_ticks_left(world, rules).value_or(world.match.clock_ticks);
    const std::int32_t seconds = (ticks + ticks_per_second - 1) / ticks_per_second;
    const std::string period = in_sudden_death(world, rules) ? "OT" : fmt::format("P{}", world.match.period);
    return fmt::format("{} {}:{:02}", period, seconds / 60, seconds % 60);
}

std::string score_line(const World& world) {
    return fmt::format("Home {} - {} Away", world.match.score.home, world.match.score.away);
}

std::string_view kind_of_shot(const Event& shot) {
    if (shot.bank) return "Bank shot";
    if (shot.one_timer) return "One-timer";
    return shot.slap ? "Slap shot" : "Wrist shot";
}

std::optional<std::string> describe(const World& world, const Event& event) {
    const std::string actor = event.actor ? name_of(*event.actor) : std::string{name_of(event.team)};
    const std::string other = event.other ? name_of(*event.other) : "";
    switch (event.kind) {
        case EventKind::PuckDrop: return "The puck is dropped";
        case EventKind::Shot:
            return fmt::format("{} by {}, {} km/h", kind_of_shot(event), actor,
                               km_per_hour(cm_per_second(event.speed)));
        case EventKind::Pass:
            if (!event.bank) return std::nullopt;
            return fmt::format("{} banks it off the boards{}{}", actor, event.other ? " for " : "", other);
        case EventKind::Save: return fmt::format("Saved by the {} goalie", name_of(event.team));
        case EventKind::Tip: return fmt::format("Tipped by {}", actor);
        case EventKind::Draw: return fmt::format("{} wins the draw", actor);
        case EventKind::Stall: return fmt::format("The puck clock runs out on {}", actor);
        case EventKind::NoGoal: return fmt::format("{} misses", actor);
        case EventKind::Post: return "Off the post!";
        case EventKind::Crossbar: return "Off the crossbar!";
        case EventKind::Poke: return fmt::format("{} pokes it away from {}", actor, other);
        case EventKind::Hit: return fmt::format("{} knocks {} off the puck", actor, other);
        case EventKind::Goal:
            return fmt::format("GOAL! {} scores{}{}. {}", actor, event.other ? " from " : "", other,
                               score_line(world));
        case EventKind::PeriodEnd: return "End of the period. " + score_line(world);
        case EventKind::MatchEnd: return "Final score: " + score_line(world);
        default: return std::nullopt;
    }
}

}  // namespace

std::string introduce(const Rules& rules) {
    const MatchSettings& match = rules.match;
    return fmt::format("Bankshot, {} rules: {} bots against {} bots. Ctrl+C stops it.",
                       name_of(match.rule_set), name_of(match.bots.home), name_of(match.bots.away));
}

std::optional<std::string> commentate(const World& world, const Rules& rules, const Event& event) {
    const auto line = describe(world, event);
    return line ? std::optional{period_and_clock(world, rules) + "  " + *line} : std::nullopt;
}

std::string draw_rink(const World& world, const Rules& rules) {
    const std::string plain = colours(Ink::Black, std::nullopt);
    const bool goal = world.match.phase == Phase::Celebration;
    std::string text = fmt::format(
        "{:24}{} HOME {:2} {} {:^9} {} {:<2} AWAY {}  {}\x1b[K\n", "", colours(Ink::Ice, Ink::Home),
        world.match.score.home, plain, period_and_clock(world, rules), colours(Ink::Ice, Ink::Away),
        world.match.score.away, plain, goal ? colours(Ink::Black, Ink::Gold) + " GOAL! " + plain : "");
    for (const auto& row : paint(world, rules)) {
        text += ' ';
        Cell last;
        for (const Cell& cell : row) {
            if (cell.ink != last.ink || cell.paper != last.paper) text += colours(cell.ink, cell.paper);
            text += cell.glyph;
            last = cell;
        }
        text += plain + "\x1b[K\n";
    }
    return text;
}

}  // namespace bankshot
