#pragma once

#include <optional>

#include "client/ui/ui.hpp"
#include "common/game/cup.hpp"

// The pictures of a cup.
namespace bankshot {

// Its colour, its name and its people.
void draw_team_card(Ui& ui, Box card, const CupTeam& team);

void draw_cup_table(Ui& ui, Box box, const Cup& cup);
// Returns whether it was chosen.
[[nodiscard]] bool fixture_row(Ui& ui, Box row, const Cup& cup, const Fixture& fixture, bool lined_up);

[[nodiscard]] double bracket_height(const Cup& cup);
// Returns the number of a fixture that was chosen.
[[nodiscard]] std::optional<std::size_t> show_bracket(Ui& ui, Box box, const Cup& cup);

}  // namespace bankshot
