#include "server/room/leaderboard.hpp"

#include <algorithm>
#include <tuple>

namespace bankshot {
namespace {

// A room may stay open for months.
constexpr std::size_t most_rows = 100;

// A win is worth this many goals or assists.
constexpr double win_points = 3;

}  // namespace

void Leaderboard::add_match(const Scoresheet& sheet) {
    for (const SkaterLine& line : sheet.skaters) {
        if (line.name.empty()) continue;
        auto row = std::ranges::find(rows_, line.name, &Standing::name);
        if (row == rows_.end()) row = rows_.insert(row, {line.name});
        ++row->played;
        if (sheet.teams[line.team()].goals > sheet.teams[opponent(line.team())].goals) ++row->wins;
        row->goals += static_cast<std::uint32_t>(line.goals);
        row->assists += static_cast<std::uint32_t>(line.assists);
    }
    std::ranges::stable_sort(rows_, std::greater{}, [](const Standing& row) {
        return std::tuple{row.wins, row.goals + row.assists, row.goals};
    });
    rows_.resize(std::min(rows_.size(), most_rows));
}

Standings Leaderboard::standings() const {
    return {{rows_.begin(), rows_.begin() + std::min<std::ptrdiff_t>(std::ssize(rows_), max_listed_names)}};
}

double Leaderboard::form(const std::string& name) const {
    const auto row = std::ranges::find(rows_, name, &Standing::name);
    // A newcomer counts as someone who wins half his matches.
    if (row == rows_.end()) return win_points / 2;
    return (win_points * row->wins + row->goals + row->assists) / row->played;
}

}  // namespace bankshot
