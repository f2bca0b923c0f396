#pragma once

#include <string>

#include "client/screens/screen.hpp"
#include "common/game/match_settings.hpp"

// Rows and buttons that several pages have.
namespace bankshot {

// The next row of a page, from the top.
Box next_row(Box& page);
// The strip of buttons at the foot of a page.
Box footer(Box& page);
// The height of a page with this many rows and a footer.
[[nodiscard]] double page_height(std::size_t rows);

// A text field that opens the on-screen keyboard for a pad. `text` must outlive the page.
// Returns whether Enter was pressed in it.
bool text_row(Frame& frame, const Box& box, const TextField& field, std::string& text);
bool name_row(Frame& frame, const Box& box, std::string& name, std::string_view label = "Your name");
bool password_row(Frame& frame, const Box& box, std::string& password, std::string_view placeholder);

void rules_row(Ui& ui, const Box& box, MatchSettings& match);
void team_size_row(Ui& ui, const Box& box, MatchSettings& match);
void periods_row(Ui& ui, const Box& box, MatchSettings& match);
void period_length_row(Ui& ui, const Box& box, MatchSettings& match);
// These set both teams.
void bots_row(Ui& ui, const Box& box, MatchSettings& match);
void goalies_row(Ui& ui, const Box& box, MatchSettings& match);
// Bots, and goalies to suit them.
void level_row(Ui& ui, const Box& box, MatchSettings& match);

}  // namespace bankshot
