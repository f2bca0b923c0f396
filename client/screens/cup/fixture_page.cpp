#include <algorithm>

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
    const auto has_withdrawn = [&](Team side) { return session.cup().teams[*fixture.teams[side]].withdrawn; };
    if (fixture.result && std::ranges::none_of(both_teams, has_withdrawn)) {
        row.push_back(
            {"Play it again", [&, number] {
                 ask_to_confirm(
                     frame, "Play this match again?",
                     session.cup().format == CupFormat::Knockout
                         ? "Its result leaves the bracket, and so do the later results that followed from it."
                         : "Its result leaves the cup.",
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

void ask_to_forfeit(Frame& frame, Session& session, std::size_t team, std::size_t number) {
    ask_to_confirm(
        frame, "Forfeit this match?",
        fmt::format("It counts in the cup as a 0–1 defeat for {}.", session.cup().teams[team].kit.name),
        "Forfeit it", [&session, team, number, &asker = frame.screens.top()](Frame& later) {
            session.send(CupRequest{.action = CupRequest::Action::Forfeit, .team = team, .fixture = number});
            later.screens.close(asker);
        });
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
        const bool being_played = cup.playing == number && !joined.between_matches();
        const bool may_award = session.room().owner && fixture.playable() && !being_played;

        Box page = ui.page(round_title(cup, fixture.round), 760, cards_height + theme::gap + page_height(1));
        button_rows(ui, page, fixture_offers(frame, joined, fixture, number, opened_from));
        if (ui.back_pressed()) frame.screens.close_top();
        if (const auto& result = fixture.result) {
            note(ui, page,
                 fmt::format("{}–{}{}", result->goals.home, result->goals.away,
                             result->forfeit ? " by forfeit" : ""),
                 Face::Heading, theme::focus);
        }
        if (being_played) note(ui, page, "This match is being played. To forfeit it, stop it first.");
        if (const std::string kit = fixture.playable() ? away_kit_in_words(cup, fixture) : ""; !kit.empty())
            note(ui, page, kit, Face::Small);
        {
            Columns columns{ui, page, 2, theme::gap};
            for (const Team side : both_teams) {
                Box& column = columns[static_cast<std::size_t>(side)];
                const Box card = column.cut_top(cards_height, theme::gap);
                const auto team = fixture.teams[side];
                empty_list(ui, card, team ? "" : "To be decided");
                if (!team) continue;
                draw_team_card(ui, card, cup.teams[*team]);
                if (may_award && ui.button(next_row(column), cup.teams[*team].kit.name + ": forfeit"))
                    ask_to_forfeit(frame, session, *team, number);
            }
        }
        ui.fit_page(page);
    };
}

}  // namespace bankshot
