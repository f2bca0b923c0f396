#include <fmt/format.h>

#include "client/screens/cup/results.hpp"
#include "client/screens/cup/subpages.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

std::vector<Offer> fixture_offers(Frame& frame, JoinedRoom& joined, const Fixture& fixture,
                                  std::size_t number, const Screen& opened_from) {
    Session& session = joined.session();
    std::vector<Offer> row{{"Back", [&] { frame.screens.close_top(); }}};
    if (!session.room().owner) return row;
    if (fixture.result) {
        row.push_back(
            {"Play it again", [&, number] {
                 ask_to_confirm(
                     frame, "Play this match again?",
                     session.cup().format == CupFormat::Knockout
                         ? "Its result leaves the bracket, and so do the later results that followed from it."
                         : "Its result leaves the table.",
                     "Take the result away", [&session, number](Frame& /*frame*/) {
                         session.send(CupRequest{.action = CupRequest::Action::Replay, .fixture = number});
                     });
             }});
    } else if (fixture.playable() && joined.between_matches()) {
        row.push_back({"Play it now",
                       [&, number] {
                           session.send(
                               CupRequest{.action = CupRequest::Action::NextMatch, .fixture = number});
                           frame.screens.close(opened_from);
                       },
                       Emphasis::Primary});
    }
    return row;
}

}  // namespace

Page fixture_page(JoinedRoom& joined, std::size_t number, const Screen& opened_from) {
    return [&joined, number, &opened_from](Frame& frame) {
        constexpr double cards_height = 110;
        Ui& ui = frame.ui;
        Session& session = joined.session();
        const Cup& cup = session.cup();
        const std::vector<Fixture> fixtures = fixtures_of(cup);
        if (number >= fixtures.size()) return frame.screens.close_top();
        const Fixture& fixture = fixtures[number];
        const bool may_award = session.room().owner && fixture.playable();

        Box page = ui.page(round_title(cup, fixture.round), 760,
                           cards_height + theme::gap + page_height(may_award ? 1 : 0));
        if (const auto& result = fixture.result) {
            ui.text(ui.beside_title(page, 260),
                    fmt::format("{}–{}{}", result->goals.home, result->goals.away,
                                result->forfeit ? " by forfeit" : ""),
                    {Face::Heading, theme::focus, Align::Right});
        }
        button_row(ui, footer(page), fixture_offers(frame, joined, fixture, number, opened_from));
        if (ui.back_pressed()) frame.screens.close_top();

        for (const Team side : both_teams) {
            Box column = page.column(static_cast<std::size_t>(side), 2, theme::gap);
            const Box card = column.cut_top(cards_height, theme::gap);
            const auto team = fixture.teams[side];
            empty_list(ui, card, team ? "" : "To be decided");
            if (!team) continue;
            draw_team_card(ui, card, cup.teams[*team]);
            if (may_award && ui.button(next_row(column), cup.teams[*team].kit.name + ": forfeit")) {
                session.send(
                    CupRequest{.action = CupRequest::Action::Forfeit, .team = *team, .fixture = number});
                frame.screens.close_top();
            }
        }
    };
}

}  // namespace bankshot
