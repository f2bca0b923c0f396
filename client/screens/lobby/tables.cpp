#include "client/screens/lobby/tables.hpp"

#include "client/ui/invites.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

constexpr double table_pitch = 22;
constexpr std::array<double, 5> figure_widths{28, 28, 32, 32, 56};

template <typename Row>
std::vector<std::string> totals_of(const Row& row) {
    return {std::to_string(row.played), std::to_string(row.wins), std::to_string(row.goals),
            std::to_string(row.assists)};
}

// Returns the room beneath the headings.
Box begin_table(Ui& ui, Box box, std::string_view title, const std::vector<std::string>& headings,
                bool empty) {
    ui.fill(box, theme::groove, theme::control_radius);
    box = box.inset(10, 6);
    table_line(ui, box.cut_top(table_pitch + 2), title, headings, figure_widths, theme::faint_text);
    if (empty) ui.text(box, "No results yet.", {Face::Small, theme::faint_text, Align::Centre});
    return box;
}

std::size_t lines_in(const Box& box) {
    return static_cast<std::size_t>(box.height / table_pitch);
}

}  // namespace

void show_tonights_table(Ui& ui, Box box, const TonightTable& tonight, std::size_t& page) {
    const std::vector<TonightRow>& rows = tonight.rows;
    box = begin_table(ui, box, "Tonight", {"P", "W", "G", "A"}, rows.empty());
    Box foot = rows.size() > lines_in(box) ? box.cut_bottom(ui.hittable(28)) : Box{};
    const std::size_t lines = lines_in(box);
    page_turner(ui, foot.cut_right(120), rows.size(), lines, page);
    for (const TonightRow& row : page_of(rows, lines, page))
        table_line(ui, box.cut_top(table_pitch), row.name, totals_of(row), figure_widths, theme::text);
}

void show_seasons_table(Frame& frame, Box box, const JoinedRoom& joined, std::size_t& page) {
    Ui& ui = frame.ui;
    const SeasonTable& table = joined.session().season();
    box = begin_table(ui, box, table.season, {"P", "W", "G", "A", "Rating"}, table.rows.empty());
    Box foot = box.cut_bottom(ui.hittable(28));
    const std::size_t lines = lines_in(box);
    if (!table.league_path.empty() && ui.button(Box{foot}.cut_left(154), "Copy league link"))
        copy_page_link(frame, joined, table.league_path);
    page_turner(ui, foot.cut_right(120), table.rows.size(), lines, page);
    for (const SeasonTable::Row& row : page_of(table.rows, lines, page)) {
        std::vector<std::string> figures = totals_of(row);
        figures.push_back(std::to_string(row.rating));
        table_line(ui, box.cut_top(table_pitch), row.name, figures, figure_widths, theme::text);
    }
}

}  // namespace bankshot
