#pragma once

#include <string>
#include <vector>

#include "common/game/scoresheet.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

// Everyone's results since the room opened, by name.
class Leaderboard {
public:
    void add_match(const Scoresheet& sheet);

    [[nodiscard]] Standings standings() const;

    // For balancing teams: the higher, the better he has done.
    [[nodiscard]] double form(const std::string& name) const;

private:
    std::vector<Standing> rows_;  // best first
};

}  // namespace bankshot
