#include "client/screens/lobby/handicaps_page.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "client/ui/rows.hpp"
#include "common/game/handicap.hpp"

namespace bankshot {
namespace {

constexpr std::size_t handicap_rows = max_team_size;
constexpr std::size_t handicap_columns = 2;

// Those on the ice first, each with the handicap that they will have after the next break.
std::vector<ListedSpectator> everyone_in(const Session& session) {
    std::vector<ListedSpectator> people;
    for (const Player& player : session.room().players)
        people.push_back({player.member, player.name, player.seat, player.next_handicap});
    const SpectatorList& list = session.spectator_list();
    people.insert(people.end(), list.queue.begin(), list.queue.end());
    people.insert(people.end(), list.spectators.begin(), list.spectators.end());
    return people;
}

}  // namespace

void HandicapsPage::show(Frame& frame) {
    constexpr std::size_t per_page = handicap_rows * handicap_columns;
    constexpr double help_height = 52;
    Ui& ui = frame.ui;
    Session& session = joined_.session();
    const std::vector<ListedSpectator> people = everyone_in(session);
    const std::size_t rows = std::min(handicap_rows, (people.size() + 1) / handicap_columns);
    Box page = ui.page("Handicaps", 960, page_height(rows) + help_height);
    const Box buttons = footer(page);

    std::string help =
        "A higher level gives more help: a softer goalie for that person's shots, a sharper one for the "
        "other side's, and better bots. ";
    help += session.rules().match.handicaps == HandicapMode::Auto ? "Results move it at each break."
                                                                  : "It stays as you set it.";
    if (!joined_.between_matches()) help += " A change waits for the next break.";
    ui.paragraph(page.cut_top(help_height), help, Face::Small, theme::soft_text);

    Box row;
    std::size_t placed = 0;
    for (const ListedSpectator& person : page_of(people, per_page, page_)) {
        if (placed % handicap_columns == 0) row = next_row(page);
        const std::pair key{person.member, person.seat};
        const int level = edited_.contains(key) ? edited_.at(key) : person.handicap;
        const int step = ui.stepper(row.column(placed++ % handicap_columns, handicap_columns, 24),
                                    person.name, level == 0 ? "None" : std::to_string(level));
        if (step != 0) edited_[key] = std::clamp(level + step, 0, max_handicap);
    }

    page_turner(ui, buttons.column(1, 3, theme::gap), people.size(), per_page, page_);
    const bool applied = ui.button(buttons.column(2, 3, theme::gap), "Apply", Emphasis::Primary);
    if (applied) {
        for (const auto& [key, level] : edited_) session.send(SetHandicap{key.first, key.second, level});
    }
    if (ui.back_button(buttons.column(0, 3, theme::gap), "Cancel") || applied || !session.room().owner)
        frame.screens.close(*this);
}

}  // namespace bankshot
