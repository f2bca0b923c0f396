#include "client/ui/rows.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "client/view/scene/teams.hpp"
#include "common/replay/box_score.hpp"
#include "common/wire/text.hpp"

namespace bankshot {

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

void table_line(Ui& ui, Box line, std::string_view name, const std::vector<std::string>& figures,
                std::span<const double> widths, Color color) {
    const auto width_of = [&](std::size_t column) {
        return std::max(widths[column], ui.text_width(figures[column], Face::Small) + 3);
    };
    double all = 0;
    for (std::size_t column = 0; column < figures.size(); ++column) all += width_of(column);
    ui.text(line.cut_left(line.width - all), name, {Face::Small, color});
    for (std::size_t column = 0; column < figures.size(); ++column)
        ui.text(line.cut_left(width_of(column)), figures[column], {Face::Small, color, Align::Right});
}

void caption(Ui& ui, Box& column, std::string_view text) {
    ui.text(column.cut_top(group_title_height).inset(2, 0), text, {Face::Small, theme::faint_text});
}

void empty_list(Ui& ui, const Box& box, std::string_view text) {
    ui.fill(box, theme::groove, theme::control_radius);
    const double width = std::min(ui.text_width(text) + 2, box.width - 48);
    ui.paragraph(box.centred(width, std::min(ui.paragraph_height(text, width), box.height)), text, Face::Body,
                 theme::faint_text);
}

void page_turner(Ui& ui, const Box& box, std::size_t items, std::size_t rows, std::size_t& page) {
    const std::size_t pages = (items + rows - 1) / rows;
    if (pages < 2) return;
    const int step = ui.stepper(box, {}, fmt::format("{}/{}", page + 1, pages));
    if (step != 0) page = (page + (step > 0 ? 1 : pages - 1)) % pages;
}

int stepped(int value, int step, std::span<const int> steps) {
    const auto higher = std::ranges::upper_bound(steps, value);
    const auto no_lower = std::ranges::lower_bound(steps, value);
    if (step > 0 && higher != steps.end()) return *higher;
    if (step < 0 && no_lower != steps.begin()) return *std::prev(no_lower);
    return value;
}

std::string pasted_line(std::string_view text, std::size_t max_bytes) {
    return clean_text(text, {max_bytes, max_bytes}).value_or("");
}

FieldEvent text_row_event(Frame& frame, const Box& box, const TextField& field, std::string& text) {
    const FieldEvent event = frame.ui.text_field(box, field, text);
    if (event == FieldEvent::WantsPadKeyboard) frame.screens.open(pad_keyboard_page(field, text));
    return event;
}

bool text_row(Frame& frame, const Box& box, const TextField& field, std::string& text) {
    return text_row_event(frame, box, field, text) == FieldEvent::Entered;
}

bool name_row(Frame& frame, const Box& box, std::string& name, std::string_view label) {
    const bool entered = text_row(frame, box, {.label = label, .max_bytes = name_limit.bytes}, name);
    name.resize(clip_text(name, name_limit).size());
    return entered;
}

bool password_row(Frame& frame, const Box& box, std::string& password, std::string_view placeholder) {
    return text_row(frame, box, {"Password", placeholder, max_password_bytes, true}, password);
}

void team_name_row(Frame& frame, const Box& box, std::string& name, std::string_view placeholder) {
    text_row(frame, box, {"Name", placeholder, team_name_limit.bytes}, name);
    name.resize(clip_text(name, team_name_limit).size());
}

void color_row(Ui& ui, Box row, KitColor& color, std::optional<KitColor> opponents) {
    constexpr std::size_t count = names_of<KitColor>.size();
    ui.fill(row.cut_right(64, theme::gap), jersey_color(color), theme::control_radius);
    std::string word{name_of(color)};
    word[0] = static_cast<char>(std::toupper(word[0]));
    const int step = ui.stepper(row, "Colour", word);
    for (std::size_t tried = 0; step != 0 && tried < count; ++tried) {
        color = static_cast<KitColor>((static_cast<std::size_t>(color) + (step > 0 ? 1 : count - 1)) % count);
        if (!opponents || are_distinct(color, *opponents)) break;
    }
}

void NumberRow::show(Frame& frame, const Box& box, std::optional<int>& number, std::string_view label) {
    std::string& text = typed_ ? *typed_ : typed_.emplace(number ? std::to_string(*number) : "");
    text_row(frame, box, {label, label.empty() ? "No." : "0 to 99", 2}, text);
    std::erase_if(text, [](char sign) { return sign < '0' || sign > '9'; });
    number = text.empty() ? std::nullopt : std::optional{std::stoi(text)};
}

template <typename Owner>
void setting_row(Ui& ui, const Box& box, const Setting<Owner>& setting, Owner& owner) {
    const AllowedValues& allowed = setting.allowed;
    const AllowedValues::Value value = setting.get(owner);
    if (bool on = value == 1; setting.is_switch()) {
        if (ui.toggle(box, setting.label, on)) setting.set(owner, value_of(on));
        return;
    }
    const int step = ui.stepper(box, setting.label, setting.shown(owner));
    if (step == 0) return;
    if (setting.steps.empty()) {
        // The values go round, and having none stands before the first.
        const std::int64_t first = allowed.min - (allowed.none.empty() ? 0 : 1);
        const std::int64_t count = allowed.max - first + 1;
        const std::int64_t next = first + (value.value_or(first) - first + step + count) % count;
        return setting.set(owner, next < allowed.min ? std::nullopt : AllowedValues::Value{next});
    }
    // Past the highest of the steps there is no limit.
    if (step > 0 && !allowed.none.empty() && (!value || *value >= setting.steps.back()))
        return setting.set(owner, std::nullopt);
    setting.set(owner, value ? stepped(static_cast<int>(*value), step, setting.steps) : setting.steps.back());
}
template void setting_row(Ui&, const Box&, const Setting<MatchSettings>&, MatchSettings&);
template void setting_row(Ui&, const Box&, const Setting<RoomOptions>&, RoomOptions&);

void rules_row(Ui& ui, const Box& box, RuleSet& rule_set) {
    MatchSettings match{.rule_set = rule_set};
    setting_row(ui, box, setting_named<MatchSettings>("rules"), match);
    rule_set = match.rule_set;
}

void match_length_row(Ui& ui, const Box& box, MatchSettings& match) {
    constexpr std::array whole_lengths{60, 120, 180, 360, 540, 900, 1800};  // seconds
    constexpr int longest_single_period = 180;
    const int step = ui.stepper(
        box, "Length", fmt::format("{} × {}", match.periods, minutes_and_seconds(match.period_seconds)));
    if (step == 0) return;
    const int seconds =
        std::min(stepped(match.periods * match.period_seconds, step, whole_lengths), whole_lengths.back());
    match.periods = seconds > longest_single_period ? 3 : 1;
    match.period_seconds = seconds / match.periods;
}

void level_row(Ui& ui, const Box& box, MatchSettings& match) {
    constexpr std::array goalies{GoalieLevel::None, GoalieLevel::Rookie, GoalieLevel::Pro, GoalieLevel::Elite,
                                 GoalieLevel::Pro};
    BotLevel level = match.bots.away;
    if (!ui.choice(box, "Bots", level, bot_labels, std::min(BotLevel::Easy, level))) return;
    const GoalieLevel goalie = goalies[static_cast<std::size_t>(level)];
    match.bots = {level, level};
    match.goalies = {goalie, goalie};
}

}  // namespace bankshot
