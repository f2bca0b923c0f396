#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "client/ui/layout.hpp"
#include "client/ui/screen.hpp"
#include "common/game/kit.hpp"
#include "common/wire/settings.hpp"

// Rows and buttons that several pages have.
namespace bankshot {

inline constexpr double group_title_height = 30;
inline constexpr std::array<std::string_view, 5> bot_labels{"None", "Easy", "Normal", "Hard", "Auto"};
inline constexpr std::array<std::string_view, 4> goalie_labels{"None", "Rookie", "Pro", "Elite"};

// The next row of a page, from the top.
Box next_row(Box& page);
// The strip of buttons at the foot of a page.
Box footer(Box& page);
// The height of a page with this many rows and a footer.
[[nodiscard]] double page_height(std::size_t rows);

// A name, and its figures in columns of these widths at the right.
void table_line(Ui& ui, Box line, std::string_view name, const std::vector<std::string>& figures,
                std::span<const double> widths, Color color);

// The small heading of a group of rows, cut from the top.
void caption(Ui& ui, Box& column, std::string_view text);
// Stands in for a list, and says why it is empty.
void empty_list(Ui& ui, const Box& box, std::string_view text);

// A list that may be too long is shown a page at a time, which a pad turns as well as a mouse does.
template <typename Item>
[[nodiscard]] std::span<const Item> page_of(const std::vector<Item>& items, std::size_t rows,
                                            std::size_t& page) {
    if (page * rows >= items.size()) page = 0;
    return std::span{items}.subspan(page * rows, std::min(rows, items.size() - page * rows));
}
// Shows nothing if all fit one page.
void page_turner(Ui& ui, const Box& box, std::size_t items, std::size_t rows, std::size_t& page);

// The next of the sorted `steps` in the direction of `step`. The value need not be one of them.
[[nodiscard]] int stepped(int value, int step, std::span<const int> steps);
// The clipboard's text as a field can hold it.
[[nodiscard]] std::string pasted_line(std::string_view text, std::size_t max_bytes);

// Lets a pad type a name, an address or a password.
[[nodiscard]] Page pad_keyboard_page(const TextField& field, std::string& text);
// A text field that opens the on-screen keyboard for a pad. `text` must outlive the page.
// Returns whether Enter was pressed in it.
bool text_row(Frame& frame, const Box& box, const TextField& field, std::string& text);
FieldEvent text_row_event(Frame& frame, const Box& box, const TextField& field, std::string& text);
bool name_row(Frame& frame, const Box& box, std::string& name, std::string_view label = "Your name");
bool password_row(Frame& frame, const Box& box, std::string& password, std::string_view placeholder);

void team_name_row(Frame& frame, const Box& box, std::string& name, std::string_view placeholder);
// Steps over the colours that someone could take for the opponents'.
void color_row(Ui& ui, Box row, KitColor& color, std::optional<KitColor> opponents = std::nullopt);

// A field for a shirt's number, with the text that is typed into it.
class NumberRow {
public:
    void show(Frame& frame, const Box& box, std::optional<int>& number, std::string_view label);

private:
    std::optional<std::string> typed_;
};

// The control for a row of the table of settings.
template <typename Owner>
void setting_row(Ui& ui, const Box& box, const Setting<Owner>& setting, Owner& owner);
void rules_row(Ui& ui, const Box& box, RuleSet& rule_set);
// Periods and their length together, from a few usual pairs.
void match_length_row(Ui& ui, const Box& box, MatchSettings& match);
// Both teams' bots, and goalies to suit them.
void level_row(Ui& ui, const Box& box, MatchSettings& match);

}  // namespace bankshot
