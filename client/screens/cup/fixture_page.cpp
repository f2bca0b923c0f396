#include "client/screens/cup/fixture_page.hpp"

#include <fmt/format.h>

#include "client/screens/cup/results.hpp"
#include "client/ui/message_page.hpp"

namespace bankshot {

void FixturePage::show(Frame& frame) {
    constexpr double cards_height = 110;
    Ui& ui = frame.ui;
    Session& session = joined_.session();
    const Cup& cup = session.cup();
    const std::vector<Fixture> fixtures = fixtures_of(cup);
    if (number_ >= fixtures.size()) return frame.screens.close(*this);
    const Fixture& fixture = fixtures[number_];
    const bool may_award = session.room().owner && fixture.playable();

    Box page = ui.page(round_title(cup, fixture.round), 760,
                       cards_height + theme::gap + page_height(may_award ? 1 : 0));
    if (const auto& result = fixture.result) {
        ui.text(ui.beside_title(page, 260),
                fmt::format("{}–{}{}", result->goals.home, result->goals.away,
                            result->forfeit ? " by forfeit" : ""),
                {Face::Heading, theme::focus, Align::Right});
    }
    button_row(ui, footer(page), offers(frame, fixture));
    if (ui.back_pressed()) frame.screens.close(*this);

    for (const Team side : both_teams) {
        Box column = page.column(static_cast<std::size_t>(side), 2, theme::gap);
        const Box card = column.cut_top(cards_height, theme::gap);
        const auto team = fixture.teams[side];
        empty_list(ui, card, team ? "" : "To be decided");
        if (!team) continue;
        draw_team_card(ui, card, cup.teams[*team]);
        if (may_award && ui.button(next_row(column), cup.teams[*team].kit.name + ": forfeit")) {
            session.send(
                CupRequest{.action = CupRequest::Action::Forfeit, .team = *team, .fixture = number_});
            frame.screens.close(*this);
        }
    }
}

std::vector<Offer> FixturePage::offers(Frame& frame, const Fixture& fixture) {
    Session& session = joined_.session();
    std::vector<Offer> row{{"Back", [&] { frame.screens.close(*this); }}};
    if (!session.room().owner) return row;
    if (fixture.result) {
        row.push_back(
            {"Play it again", [&] {
                 frame.screens.open<QuestionPage>(
                     "Play this match again?",
                     session.cup().format == CupFormat::Knockout
                         ? "Its result leaves the bracket, and so do the later results that followed from it."
                         : "Its result leaves the table.",
                     "Take the result away", [&session, number = number_](Frame& /*frame*/) {
                         session.send(CupRequest{.action = CupRequest::Action::Replay, .fixture = number});
                     });
             }});
    } else if (fixture.playable() && joined_.between_matches()) {
        row.push_back({"Play it now",
                       [&] {
                           session.send(
                               CupRequest{.action = CupRequest::Action::NextMatch, .fixture = number_});
                           frame.screens.close(cup_page_);
                       },
                       Emphasis::Primary});
    }
    return row;
}

}  // namespace bankshot
