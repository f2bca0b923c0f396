#include "client/screens/main_menu/main_menu.hpp"

#include <algorithm>

#include "client/ui/hints.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

constexpr double column_width = 400;
constexpr double compact_width = 470;  // of two columns
constexpr double margin = 32;
constexpr double card_width = 340;
constexpr double options_height = group_title_height + 5 * (theme::row_height + theme::gap) + 14;
constexpr double way_back_height = 116;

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
    const Box word = box.cut_top(box.height - 36);
    const double width = std::min(ui.text_width("BANKSHOT", Face::Title), word.width);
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

void show_quick_play_options(Ui& ui, const Box& card, MatchSettings& match) {
    ui.panel(card);
    Box rows = card.inset(14, 8);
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

    if (frame.services.connect) look_for_way_back(frame);
    const bool narrow = ui.narrow();
    const bool two_abreast = ui.compact() && !narrow;
    const double entries = 6 + (frame.services.host ? 1 : 0) + (frame.services.connect ? 2 : 0) +
                           (frame.services.can_quit ? 1 : 0);
    const double title_height = ui.compact() ? 112 : 140;
    const double cards_height = options_height + (ticket_ ? way_back_height + theme::gap : 0);
    const double menu_height = two_abreast ? 372 : narrow ? title_height + 6 + entries * 48 : 660;
    const double needed = 16 + (narrow ? menu_height + cards_height : std::max(menu_height, cards_height));
    Box room = ui.scrolled(std::max(needed, ui.screen().height));

    Box column;
    Box way_back;
    Box options;
    if (narrow) {
        ui.fill(ui.screen(), faded(theme::ink, 0.88));
        room = room.centred(std::min(room.width - 16, column_width), needed - 16);
        if (ticket_) way_back = room.cut_top(way_back_height, theme::gap);
        options = room.cut_bottom(options_height);
        column = room;
    } else {
        Box cards = room.inset(ui.compact() ? 12 : 20, ui.compact() ? 8 : 20).cut_right(card_width);
        way_back = cards.cut_top(way_back_height);
        options = cards.cut_bottom(options_height);
        const double width = std::min(two_abreast ? compact_width : column_width, cards.x - margin - 8);
        draw_wing(ui, width);
        column = room.centred(room.width - 2 * margin, menu_height).cut_left(width);
    }
    draw_title(ui, column.cut_top(title_height, 6).inset(14, 0));
    if (!ui.compact()) draw_menu_hints(frame, column.cut_bottom(30).inset(18, 0));

    Grid grid{column, two_abreast ? 2U : 1U, two_abreast ? 48.0 : 45.0, 3};
    const auto entry = [&](std::string_view label, std::string_view detail, std::string_view badge = {}) {
        if (two_abreast) return ui.menu_entry(grid.next(), label, {}, badge.empty() ? "" : "Start here");
        return ui.menu_entry(grid.next(), label, detail, badge);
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
    show_quick_play_options(ui, options, frame.settings.quick_play);
    offer_way_back(frame, way_back);
    if (ui.back_pressed()) ui.turn_page(0);
}

void MainMenu::look_for_way_back(const Frame& frame) {
    if (frame.now < next_look_) return;
    next_look_ = after_seconds(frame.now, 0.5);
    ticket_ = RejoinTickets{frame.storage.data_folder, frame.settings.names[0]}.abandoned();
}

// After a crash. Nothing is sent until it is asked for.
void MainMenu::offer_way_back(Frame& frame, const Box& card) {
    if (!ticket_) return;
    Ui& ui = frame.ui;
    const RejoinTickets tickets{frame.storage.data_folder, frame.settings.names[0]};
    ui.panel(card);
    Box lines = card.inset(14, 10);
    const Box buttons = lines.cut_bottom(theme::row_height, 6);
    ui.text(lines.cut_top(26), "You were cut off from a match", {Face::Strong});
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
