#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "client/screens/lobby/subpages.hpp"
#include "client/ui/invites.hpp"
#include "client/ui/rows.hpp"
#include "client/view/hud/box_score.hpp"

namespace bankshot {
namespace {

template <typename Row>
void show_standings(Ui& ui, Box& column, std::string_view title, const std::vector<Row>& rows) {
    constexpr bool rated = requires(Row row) {
        row.rating;
    };
    constexpr std::array<double, 5> widths{28, 28, 32, 32, 60};
    const double pitch = 26 * ui.letters();
    caption(ui, column, title);
    Box table = column.cut_top(pitch * static_cast<double>(std::max<std::size_t>(rows.size(), 1) + 1) + 12,
                               theme::gap);
    ui.fill(table, theme::groove, theme::control_radius);
    table = table.inset(10, 6);
    std::vector<std::string> figures{"P", "W", "G", "A"};
    if (rated) figures.emplace_back("Rating");
    table_line(ui, table.cut_top(pitch), {}, figures, widths, theme::faint_text);
    if (rows.empty()) ui.text(table, "No results yet.", {Face::Small, theme::faint_text});
    for (const Row& row : rows) {
        figures = {std::to_string(row.played), std::to_string(row.wins), std::to_string(row.goals),
                   std::to_string(row.assists)};
        if constexpr (rated) figures.push_back(std::to_string(row.rating));
        table_line(ui, table.cut_top(pitch), row.name, figures, widths, theme::text);
    }
}

}  // namespace

Page standings_page(const JoinedRoom& joined) {
    return [&joined](Frame& frame) {
        Ui& ui = frame.ui;
        const Session& session = joined.session();
        const SeasonTable& season = session.season();
        Box page = ui.page("Standings", session.has_league() ? 900 : 480, page_height(6));
        {
            Columns columns{ui, page, session.has_league() ? 2U : 1U, 20};
            show_standings(ui, columns[0], "Tonight", session.tonight().rows);
            if (session.has_league()) show_standings(ui, columns[1], season.season, season.rows);
        }
        explain(ui, page, "Matches played, wins, goals and assists");
        std::vector<Offer> offers{{"Back", [&] { frame.screens.close_top(); }}};
        if (!season.league_path.empty())
            offers.push_back(
                {"Copy league link", [&] { copy_page_link(frame, joined, season.league_path); }});
        button_rows(ui, page, offers, Edge::Bottom);
        if (ui.back_pressed()) frame.screens.close_top();
        ui.fit_page(page);
    };
}

Page box_score_page(const Session& session) {
    return [&session, page = std::size_t{0}](Frame& frame) mutable {
        Ui& ui = frame.ui;
        ui.fill(ui.screen(), theme::veil);
        Box room = ui.screen().inset(8, 8);
        Box buttons = room.cut_bottom(theme::button_height, theme::gap);
        buttons = buttons.centred(std::min(buttons.width, 420.0), buttons.height);
        const std::size_t pages = draw_box_score(ui.pen(), {room.x, room.y, room.width, room.height},
                                                 {session.scoresheet(), session.confirmed().match,
                                                  session.scoresheet_rules(), session.rating_changes()},
                                                 ui.letters(), page);
        if (pages > 1) page_turner(ui, buttons.cut_right(buttons.width / 2, theme::gap), pages, 1, page);
        if (ui.back_button(buttons) || session.scoresheet().skaters.empty()) frame.screens.close_top();
    };
}

}  // namespace bankshot
