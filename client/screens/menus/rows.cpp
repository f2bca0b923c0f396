#include "client/screens/menus/rows.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/screens/menus/pad_keyboard_page.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr double footer_gap = 18;

constexpr std::array<std::string_view, 2> rules_labels{"Classic", "Aerial"};
constexpr std::array<std::string_view, 4> bot_labels{"None", "Easy", "Normal", "Hard"};
constexpr std::array<std::string_view, 4> goalie_labels{"None", "Rookie", "Pro", "Elite"};
constexpr std::array<std::string_view, max_team_size + 1> size_labels{"Auto",     "1 a side", "2 a side",
                                                                      "3 a side", "4 a side", "5 a side"};
constexpr std::array period_lengths{30, 60, 120, 180, 300, 600, 1200};  // seconds

}  // namespace

Box next_row(Box& page) {
    return page.cut_top(theme::row_height, theme::gap);
}

Box footer(Box& page) {
    return page.cut_bottom(theme::button_height, footer_gap);
}

double page_height(std::size_t rows) {
    return static_cast<double>(rows) * (theme::row_height + theme::gap) - theme::gap + footer_gap +
           theme::button_height;
}

bool text_row(Frame& frame, const Box& box, const TextField& field, std::string& text) {
    const FieldEvent event = frame.ui.text_field(box, field, text);
    if (event == FieldEvent::WantsPadKeyboard) frame.screens.open<PadKeyboardPage>(field, text);
    return event == FieldEvent::Entered;
}

bool name_row(Frame& frame, const Box& box, std::string& name, std::string_view label) {
    const bool entered = text_row(frame, box, {.label = label, .most_bytes = name_limit.bytes}, name);
    name.resize(clip_text(name, name_limit).size());
    return entered;
}

bool password_row(Frame& frame, const Box& box, std::string& password, std::string_view placeholder) {
    return text_row(frame, box, {"Password", placeholder, max_password_bytes, true}, password);
}

void rules_row(Ui& ui, const Box& box, MatchSettings& match) {
    ui.choice(box, "Rules", match.rule_set, rules_labels);
}

void team_size_row(Ui& ui, const Box& box, MatchSettings& match) {
    auto index = static_cast<std::size_t>(match.team_size.value_or(0));
    if (!ui.choice(box, "Teams", index, size_labels)) return;
    match.team_size = index == 0 ? std::nullopt : std::optional{static_cast<int>(index)};
}

void periods_row(Ui& ui, const Box& box, MatchSettings& match) {
    match.periods =
        std::clamp(match.periods + ui.stepper(box, "Periods", std::to_string(match.periods)), 1, max_periods);
}

// The settings file may hold a length between those offered.
void period_length_row(Ui& ui, const Box& box, MatchSettings& match) {
    int& seconds = match.period_seconds;
    const int step = ui.stepper(box, "Period length", fmt::format("{}:{:02}", seconds / 60, seconds % 60));
    const auto* longer = std::ranges::upper_bound(period_lengths, seconds);
    const auto* no_shorter = std::ranges::lower_bound(period_lengths, seconds);
    if (step > 0 && longer != period_lengths.end()) seconds = *longer;
    if (step < 0 && no_shorter != period_lengths.begin()) seconds = *std::prev(no_shorter);
}

void bots_row(Ui& ui, const Box& box, MatchSettings& match) {
    if (ui.choice(box, "Bots", match.bots.away, bot_labels)) match.bots.home = match.bots.away;
}

void level_row(Ui& ui, const Box& box, MatchSettings& match) {
    constexpr std::array goalies{GoalieLevel::None, GoalieLevel::Rookie, GoalieLevel::Pro,
                                 GoalieLevel::Elite};
    BotLevel level = match.bots.away;
    if (!ui.choice(box, "Bots", level, bot_labels, std::min(BotLevel::Easy, level))) return;
    const GoalieLevel goalie = goalies[static_cast<std::size_t>(level)];
    match.bots = {level, level};
    match.goalies = {goalie, goalie};
}

void goalies_row(Ui& ui, const Box& box, MatchSettings& match) {
    if (ui.choice(box, "Goalies", match.goalies.away, goalie_labels)) match.goalies.home = match.goalies.away;
}

}  // namespace bankshot
