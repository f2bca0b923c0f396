#pragma once

#include <optional>
#include <string>

#include "client/ui/ui.hpp"
#include "common/game/cup.hpp"

// The pictures of a cup. Those that take a page cut what they need from its top.
namespace bankshot {

// "Ann, Bob", or "Only bots".
[[nodiscard]] std::string people_in_words(const CupTeam& team);
// Its colour, its name and its people.
void draw_team_card(Ui& ui, Box card, const CupTeam& team);

void draw_cup_table(Ui& ui, Box& page, const Cup& cup);
// Returns whether it was chosen.
[[nodiscard]] bool fixture_row(Ui& ui, Box& page, const Cup& cup, const Fixture& fixture, bool lined_up);

// Returns the number of a fixture that was chosen.
[[nodiscard]] std::optional<std::size_t> show_bracket(Ui& ui, Box& page, const Cup& cup);

}  // namespace bankshot
