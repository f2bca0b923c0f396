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
        TonightRow& totals = row->totals;
        totals.goals += static_cast<std::uint32_t>(line.goals);
        totals.assists += static_cast<std::uint32_t>(line.assists);
        if (!sheet.counts_for(line)) continue;
        ++totals.played;
        if (sheet.teams[line.team()].goals > sheet.teams[opponent(line.team())].goals) ++totals.wins;
    }
    std::ranges::stable_sort(rows_, std::greater{}, [](const Row& row) {
        return std::tuple{row.totals.wins, row.totals.goals + row.totals.assists, row.totals.goals};
    });
    rows_.resize(std::min(rows_.size(), max_rows));
}

void Leaderboard::rename(PersonId person, const std::string& name) {
    const auto row = std::ranges::find(rows_, person, &Row::person);
    if (row == rows_.end() || row->totals.name == name) return;
    row->totals.name = name;
    std::unordered_set<std::string> taken;
    for (const Row& other : rows_) taken.insert(look_of(other.totals.name));
    // The name was free, so whoever had it before has left.
    for (Row& other : rows_) {
        if (other.person != person && look_of(other.totals.name) == look_of(name))
            other.totals.name = distinct_name(other.totals.name, taken);
    }
}

TonightTable Leaderboard::table() const {
    TonightTable table;
    for (std::size_t place = 0; place < std::min(rows_.size(), max_listed_names); ++place)
        table.rows.push_back(rows_[place].totals);
    return table;
}

double Leaderboard::form(PersonId person) const {
    const auto row = std::ranges::find(rows_, person, &Row::person);
    // A newcomer counts as someone who wins half his matches.
    if (row == rows_.end() || row->totals.played == 0) return win_points / 2;
    const TonightRow& totals = row->totals;
    return (win_points * totals.wins + totals.goals + totals.assists) / totals.played;
}

}  // namespace bankshot
