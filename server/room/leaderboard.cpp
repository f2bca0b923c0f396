#include "server/room/leaderboard.hpp"

#include <algorithm>
#include <tuple>

#include "common/wire/text.hpp"
#include "server/room/names.hpp"

namespace bankshot {
namespace {

// A room may stay open for months.
constexpr std::size_t max_rows = 100;

// A win is worth this many goals or assists.
constexpr double win_points = 3;

}  // namespace

void Leaderboard::add_match(const Scoresheet& sheet) {
    for (const SkaterLine& line : sheet.skaters) {
        if (line.name.empty() || (!sheet.counts_for(line) && line.points() == 0)) continue;
        auto row = std::ranges::find(rows_, line.person, &Row::person);
        if (row == rows_.end()) {
            row = rows_.insert(row, {line.person});
            rename(line.person, line.name);
        }
        TonightRow& standing = row->standing;
        standing.goals += static_cast<std::uint32_t>(line.goals);
        standing.assists += static_cast<std::uint32_t>(line.assists);
        if (!sheet.counts_for(line)) continue;
        ++standing.played;
        if (sheet.teams[line.team()].goals > sheet.teams[opponent(line.team())].goals) ++standing.wins;
    }
    std::ranges::stable_sort(rows_, std::greater{}, [](const Row& row) {
        return std::tuple{row.standing.wins, row.standing.goals + row.standing.assists, row.standing.goals};
    });
    rows_.resize(std::min(rows_.size(), max_rows));
}

void Leaderboard::rename(PersonId person, const std::string& name) {
    const auto row = std::ranges::find(rows_, person, &Row::person);
    if (row == rows_.end() || row->standing.name == name) return;
    row->standing.name = name;
    std::unordered_set<std::string> taken;
    for (const Row& other : rows_) taken.insert(look_of(other.standing.name));
    // The name was free, so whoever had it before has left.
    for (Row& other : rows_) {
        if (other.person != person && look_of(other.standing.name) == look_of(name))
            other.standing.name = distinct_name(other.standing.name, taken);
    }
}

TonightTable Leaderboard::standings() const {
    TonightTable standings;
    for (std::size_t place = 0; place < std::min(rows_.size(), max_listed_names); ++place)
        standings.rows.push_back(rows_[place].standing);
    return standings;
}

double Leaderboard::form(PersonId person) const {
    const auto row = std::ranges::find(rows_, person, &Row::person);
    // A newcomer counts as someone who wins half his matches.
    if (row == rows_.end() || row->standing.played == 0) return win_points / 2;
    const TonightRow& standing = row->standing;
    return (win_points * standing.wins + standing.goals + standing.assists) / standing.played;
}

}  // namespace bankshot
