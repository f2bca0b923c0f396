#pragma once

#include <string>
#include <vector>

#include "common/game/scoresheet.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

// Each person's results since the room opened.
class Leaderboard {
public:
    struct Row {
        PersonId person = no_person;
        TonightRow totals;
    };

    Leaderboard() = default;
    explicit Leaderboard(std::vector<Row> rows) : rows_{std::move(rows)} {}

    void add_match(const Scoresheet& sheet);
    void rename(PersonId person, const std::string& name);

    [[nodiscard]] TonightTable table() const;
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

    // For balancing teams: the higher, the better he has done.
    [[nodiscard]] double form(PersonId person) const;

private:
    std::vector<Row> rows_;  // best first
};

}  // namespace bankshot
