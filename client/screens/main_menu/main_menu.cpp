#include "client/screens/main_menu/main_menu.hpp"

#include "client/ui/hints.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

constexpr double column_width = 400;
constexpr double compact_width = 470;  // of two columns
constexpr double margin = 32;

// The ground of the menu, whose edge leans like the title's letters.
void draw_wing(Ui& ui, double width) {
    constexpr double lean = 90;
    const double height = ui.screen().height;
    const auto band = [&](double left, double right, Color color) {
        ui.pen().polygon(
            std::array<Vec2, 4>{{{left + lean, 0}, {right + lean, 0}, {right, height}, {left, height}}},
            color);
    };
    const double edge = margin + width + 8;
    band(edge, edge + 26, faded(theme::ink, 0.18));
    band(edge - 1, edge + 10, theme::accent);
    band(-lean, edge, theme::panel);
}

// The name, underlined by a puck that banks off the boards.
void draw_title(Ui& ui, Box box) {
    const Box word = box.cut_top(92);
    const double width = ui.text_width("BANKSHOT", Face::Title);
    ui.text({word.x, word.y, width, word.height}, "BANKSHOT", {Face::Title});
    const double right = word.x + width;
    const Vec2 start{word.x + 4, box.y};
    const Vec2 contact{word.x + (right - word.x) * 0.43, box.y + 24};
    const Vec2 puck{right - 10, box.y};
    ui.pen().line({start.x, contact.y + 3}, {right, contact.y + 3}, 3, theme::edge);
    constexpr int dashes = 9;
    for (const auto& [from, to] : {std::pair{start, contact}, std::pair{contact, puck}}) {
        for (int dash = 0; dash < dashes; ++dash)
            ui.pen().line(lerp(from, to, 1.0 * dash / dashes), lerp(from, to, (dash + 0.62) / dashes), 3,
                          theme::accent_lit);
    }
    ui.pen().disc(puck, 8, theme::text);
    ui.pen().disc(puck, 6, theme::ink);
}

void game_row(Ui& ui, const Box& box, MatchSettings& match) {
    constexpr std::array<std::string_view, 4> labels{"Match", "First to 3", "First to 5", "Shootout"};
    constexpr std::array<std::optional<int>, 4> limits{{{}, 3, 5, {}}};
    constexpr std::size_t shootout = 3;
    const std::size_t now = match.mode == GameMode::Shootout ? shootout
                            : !match.score_limit             ? 0
                            : *match.score_limit <= 3        ? 1
                                                             : 2;
    // The settings file may hold any limit.
    const bool limited = now != shootout && match.score_limit;
    const int step = ui.stepper(
        box, "Game", limited ? "First to " + std::to_string(*match.score_limit) : std::string{labels[now]});
    if (step == 0) return;
    const std::size_t next = (now + (step > 0 ? 1 : labels.size() - 1)) % labels.size();
    match.mode = next == shootout ? GameMode::Shootout : GameMode::Match;
    match.score_limit = limits[next];
}

void show_quick_play_options(Ui& ui, MatchSettings& match) {
    constexpr double padding = 16;
    Box corner = ui.screen().inset(20, 20);
    const Box card = corner.cut_right(340).cut_bottom(group_title_height + 5 * theme::row_height +
                                                      4 * theme::gap + 2 * padding - 6);
    ui.panel(card);
    Box rows = card.inset(padding, padding - 6);
    caption(ui, rows, "QUICK PLAY");
    rules_row(ui, next_row(rows), match.rule_set);
    setting_row(ui, next_row(rows), setting_named<MatchSettings>("team_size"), match);
    level_row(ui, next_row(rows), match);
    match_length_row(ui, next_row(rows), match);
    game_row(ui, next_row(rows), match);
}

}  // namespace

void MainMenu::show(Frame& frame) {
    Ui& ui = frame.ui;

    const bool compact = ui.compact();
    const double width = compact ? compact_width : column_width;
    draw_wing(ui, width);

    Box column = ui.screen().centred(ui.screen().width - 2 * margin, compact ? 420 : 660).cut_left(width);
    draw_title(ui, column.cut_top(compact ? 130 : 140, 10).inset(14, 0));
    if (!compact) draw_menu_hints(frame, column.cut_bottom(30).inset(18, 0));

    Box row;
    std::size_t placed = 0;
    const auto entry = [&](std::string_view label, std::string_view detail, std::string_view badge = {}) {
        if (!compact) return ui.menu_entry(column.cut_top(45, 3), label, detail, badge);
        if (placed % 2 == 0) row = column.cut_top(52, 4);
        return ui.menu_entry(row.column(placed++ % 2, 2, 4), label, {}, badge.empty() ? "" : "Start here");
    };
    if (entry("Quick play", "You against bots")) frame.navigator.start_quick_play(Role::Player);
    if (frame.services.host && entry("Host", "Invite friends to your rink")) frame.navigator.host_match({});
    if (frame.services.connect && entry("Join", "Play on a friend's server"))
        frame.navigator.open_server_list(Role::Player);
    if (frame.services.connect && entry("Watch", "Take a seat in the stands"))
        frame.navigator.open_server_list(Role::Spectator);
    if (entry("Replays", "See your matches again")) frame.navigator.open(MenuPage::Replays);
    const char* welcome = frame.settings.tutorial_seen ? "" : "New here? Start with this";
    if (entry("Tutorial", "Learn it in three minutes", welcome)) frame.navigator.open(MenuPage::Tutorial);
    if (entry("Drills", "Beat your best in a minute")) frame.navigator.open(MenuPage::Drills);
    if (entry("Shot Lab", "Measure a shot, or a thousand")) frame.navigator.open(MenuPage::Lab);
    if (entry("Settings", "Controls, sound and display")) frame.navigator.open(MenuPage::Settings);
    if (frame.services.can_quit && entry("Quit", "")) frame.screens.close(*this);
    show_quick_play_options(ui, frame.settings.quick_play);
    if (frame.services.connect) offer_way_back(frame);
    if (ui.back_pressed()) ui.turn_page(0);
}

// After a crash. Nothing is sent until it is asked for.
void MainMenu::offer_way_back(Frame& frame) {
    Ui& ui = frame.ui;
    const RejoinTickets tickets{frame.storage.data_folder, frame.settings.names[0]};
    if (frame.now >= next_look_) {
        next_look_ = after_seconds(frame.now, 0.5);
        ticket_ = tickets.abandoned();
    }
    if (!ticket_) return;
    const Box card = ui.screen().inset(20, 20).cut_right(340).cut_top(ui.compact() ? 96 : 132);
    ui.panel(card);
    Box lines = card.inset(16, ui.compact() ? 8 : 14);
    const Box buttons = lines.cut_bottom(theme::row_height, theme::gap);
    ui.text(lines.cut_top(28), "You were cut off from a match", {Face::Strong});
    if (!ui.compact())
        ui.text(lines, discreet(frame, "on " + ticket_->address.host, ticket_->address),
                {Face::Small, theme::soft_text});
    if (ui.button(buttons.column(0, 2, theme::gap), "Rejoin", Emphasis::Primary))
        frame.navigator.join_match({ticket_->address});
    if (ui.button(buttons.column(1, 2, theme::gap), "Forget it")) tickets.remove(ticket_->address);
}

bool MainMenu::draw(Canvas& canvas) {
    backdrop_.draw(canvas);
    return true;
}

}  // namespace bankshot
