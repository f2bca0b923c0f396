#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "client/cli/simulate.hpp"

namespace bankshot {
namespace {

std::string percent(std::int64_t part, std::int64_t whole) {
    if (whole == 0) return "none";
    return fmt::format("{:.1f}%", 100 * static_cast<double>(part) / static_cast<double>(whole));
}

std::int64_t draws(const Totals& totals) {
    return totals.matches - totals.wins.home - totals.wins.away;
}

}  // namespace

std::string totals_as_json(const Totals& totals) {
    nlohmann::ordered_json by_kind;
    for (std::size_t kind = 0; kind < totals.passes_by_kind.size(); ++kind) {
        const auto [made, kept] = totals.passes_by_kind[kind];
        by_kind[std::string{names_of<PassKind>[kind]}] = {{"made", made}, {"kept", kept}};
    }
    const nlohmann::ordered_json report{
        {"matches", totals.matches},
        {"ticks", totals.ticks},
        {"home_wins", totals.wins.home},
        {"away_wins", totals.wins.away},
        {"draws", draws(totals)},
        {"goals", totals.goals},
        {"shots", totals.shots},
        {"shots_on_goal", totals.shots_on_goal()},
        {"saves", totals.saves},
        {"passes", totals.passes},
        {"passes_completed", totals.passes_completed},
        {"one_timers", totals.one_timers},
        {"passes_by_kind", by_kind},
        {"one_timer_goals", totals.one_timer_goals},
        {"tips", totals.tips},
        {"tip_goals", totals.tip_goals},
        {"screened_goals", totals.screened_goals},
        {"stall_calls", totals.stall_calls},
        {"camping_calls", totals.camping_calls},
        {"lifted_shots", totals.lifted_shots},
        {"saucer_passes", totals.saucer_passes},
        {"pokes", totals.pokes},
        {"hits", totals.hits},
        {"bank_passes", totals.bank_passes},
        {"bank_shots", totals.bank_shots},
        {"bank_shot_goals", totals.bank_shot_goals},
        {"goals_after_bank", totals.goals_after_bank},
        {"puck_escapes", totals.puck_escapes},
        {"longest_stall_s", to_seconds(totals.longest_stall_ticks)},
    };
    return report.dump(2) + "\n";
}

std::string totals_as_text(const Totals& totals, const MatchSettings& settings, double cpu_seconds) {
    std::string text = fmt::format(
        "{} {}, {} rules, {} a side\nHome ({}) won {}, away ({}) won {}, {} drawn\n\nIn the mean match:\n",
        totals.matches, totals.matches == 1 ? "match" : "matches", name_of(settings.rule_set),
        settings.team_size.value_or(usual_team_size), name_of(settings.bots.home), totals.wins.home,
        name_of(settings.bots.away), totals.wins.away, draws(totals));
    const auto row = [&](std::string_view label, std::int64_t total, const std::string& note = {}) {
        const double mean = static_cast<double>(total) / static_cast<double>(totals.matches);
        text += fmt::format("  {:<15}{:7.1f}{}{}\n", label, mean, note.empty() ? "" : "   ", note);
    };
    row("goals", totals.goals, percent(totals.goals_after_bank, totals.goals) + " within 3 s of a bank");
    row("shots on goal", totals.shots_on_goal(), percent(totals.saves, totals.shots_on_goal()) + " saved");
    row("shots", totals.shots);
    row("one-timers", totals.one_timers, percent(totals.one_timer_goals, totals.goals) + " of the goals");
    row("tips", totals.tips, percent(totals.tip_goals, totals.goals) + " of the goals");
    row("bank shots", totals.bank_shots, percent(totals.bank_shot_goals, totals.bank_shots) + " scored");
    row("passes", totals.passes, percent(totals.passes_completed, totals.passes) + " completed");
    row("bank passes", totals.bank_passes);
    if (settings.rule_set == RuleSet::Aerial) {
        row("lifted shots", totals.lifted_shots);
        row("saucer passes", totals.saucer_passes);
    }
    row("poke checks", totals.pokes);
    row("body checks", totals.hits);

    text += fmt::format("\nLongest stall: {:.1f} s\nTicks with the puck outside the rink: {}\n",
                        to_seconds(totals.longest_stall_ticks), totals.puck_escapes);
    if (cpu_seconds > 0) {
        text += fmt::format("Speed: {:.0f} times real time, by CPU time\n",
                            static_cast<double>(totals.ticks) * tick_seconds / cpu_seconds);
    }
    return text;
}

}  // namespace bankshot
