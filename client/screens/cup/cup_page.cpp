#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/play/room_status.hpp"
#include "client/screens/cup/results.hpp"
#include "client/screens/cup/subpages.hpp"
#include "client/screens/pages.hpp"
#include "client/ui/invites.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

constexpr std::size_t teams_abreast = 4;
constexpr double team_card_height = 92;
constexpr double teams_note_height = 44;
constexpr std::size_t fixtures_per_page = 10;
constexpr double fixture_pitch = theme::row_height + 3;
constexpr double fixtures_heading_height = 40;

double teams_height(const Cup& cup) {
    const std::size_t rows = std::max<std::size_t>((cup.teams.size() + teams_abreast - 1) / teams_abreast, 1);
    return teams_note_height + static_cast<double>(rows) * (team_card_height + theme::gap);
}

double round_robin_height(const Cup& cup) {
    const std::size_t rows = std::min(fixtures_of(cup).size(), fixtures_per_page);
    return fixtures_heading_height + static_cast<double>(rows) * fixture_pitch;
}

std::string teams_note(const Session& session) {
    const Cup& cup = session.cup();
    std::string left_out;
    for (const ListedSpectator& person : people_in_room(session)) {
        if (team_with(cup, person.name) == nullptr) left_out += (left_out.empty() ? "" : ", ") + person.name;
    }
    if (!left_out.empty()) return "In no team: " + left_out;
    return cup.format ? "Bots play for those who are absent."
                      : "In a knockout, the first teams get the byes. Bots play for those who are absent.";
}

class CupPage {
public:
    explicit CupPage(JoinedRoom& joined) : joined_{joined} {}

    void operator()(Frame& frame) {
        Ui& ui = frame.ui;
        const Cup& cup = joined_.session().cup();
        if (std::exchange(started_, cup.format.has_value()) != cup.format.has_value()) {
            teams_wanted_ = false;
            fixtures_page_.reset();
            ui.turn_page(0);
        }
        const bool teams = teams_wanted_ || !started_;
        const bool knockout = cup.format == CupFormat::Knockout;
        const double height = teams      ? teams_height(cup)
                              : knockout ? bracket_height(cup)
                                         : round_robin_height(cup);
        Box page = ui.page("Cup", 1170, height + page_height(0) + theme::gap);
        ui.text(ui.beside_title(page, 90), cup_status(cup), {Face::Strong, theme::focus, Align::Right});
        button_row(ui, ui.compact() ? page.cut_top(theme::button_height, 12) : footer(page), offers(frame));
        if (ui.back_pressed()) frame.screens.close_top();

        if (teams) return show_teams(frame, page);
        if (const auto chosen = knockout ? show_bracket(ui, page, cup) : show_round_robin(ui, page))
            frame.screens.open(fixture_page(joined_, *chosen, frame.screens.top()));
    }

private:
    [[nodiscard]] std::vector<Offer> offers(Frame& frame) {
        using Request = CupRequest::Action;
        Session& session = joined_.session();
        const Cup& cup = session.cup();
        const auto ask = [&session](Request what) {
            return [&session, what] { session.send(CupRequest{what}); };
        };
        std::vector<Offer> row{{"Back", [&] { frame.screens.close_top(); }}};
        if (started_ && !session.cup_path().empty())
            row.push_back({"Copy link", [&] { copy_page_link(frame, joined_, session.cup_path()); }});
        if (started_)
            row.push_back({teams_wanted_ ? "Matches" : "Teams", [this] { teams_wanted_ = !teams_wanted_; }});
        if (!session.room().owner) return row;

        if (!started_) {
            const Emphasis enough = cup.teams.size() >= min_cup_teams ? Emphasis::Plain : Emphasis::Quiet;
            row.push_back({"Start a round robin", ask(Request::StartRoundRobin), enough});
            row.push_back({"Start a knockout", ask(Request::StartKnockout), enough});
            if (cup.teams.size() < max_cup_teams)
                row.push_back({"Add a team",
                               [&] { frame.screens.open(cup_team_page(joined_, cup.teams.size())); },
                               Emphasis::Primary});
            return row;
        }
        row.push_back({"New cup", [&frame, start = ask(Request::NewCup)] {
                           ask_to_confirm(
                               frame, "Begin a new cup?",
                               "This one ends as it stands. The teams stay entered, and can be changed.",
                               "End this cup", [start](Frame& /*frame*/) { start(); });
                       }});
        if (!joined_.between_matches()) return row;
        if (cup.playing) {
            row.push_back({"Play a friendly first", ask(Request::Friendly)});
        } else if (next_fixture(cup)) {
            row.push_back({"Next match",
                           [&] {
                               session.send(CupRequest{Request::NextMatch});
                               frame.screens.close_top();
                           },
                           Emphasis::Primary});
        }
        return row;
    }

    void show_teams(Frame& frame, Box body) {
        Ui& ui = frame.ui;
        const Session& session = joined_.session();
        const Cup& cup = session.cup();
        const bool owner = session.room().owner;
        if (cup.teams.empty()) {
            return empty_list(
                ui, body,
                owner ? fmt::format("Add {} to {} teams with their people, and start a round robin or a "
                                    "knockout. The server keeps the cup, so it can go on next week.",
                                    min_cup_teams, max_cup_teams)
                      : "There is no cup yet. The room's owner can set one up here.");
        }
        ui.paragraph(body.cut_bottom(teams_note_height).inset(2, 1), teams_note(session), Face::Small,
                     theme::soft_text);
        Box row;
        for (std::size_t team = 0; team < cup.teams.size(); ++team) {
            if (team % teams_abreast == 0) row = body.cut_top(team_card_height, theme::gap);
            const Box card = row.column(team % teams_abreast, teams_abreast, theme::gap);
            if (ui.button(card, {}, Emphasis::Quiet) && owner)
                frame.screens.open(cup_team_page(joined_, team));
            draw_team_card(ui, card, cup.teams[team]);
        }
    }

    // Returns the number of a fixture that was chosen.
    [[nodiscard]] std::optional<std::size_t> show_round_robin(Ui& ui, Box body) {
        const Cup& cup = joined_.session().cup();
        const std::vector<Fixture> fixtures = fixtures_of(cup);
        draw_cup_table(ui, body.cut_left(body.width * 0.44, 16), cup);

        const std::size_t due = cup.playing.value_or(next_fixture(cup).value_or(0)) / fixtures_per_page;
        std::size_t page = fixtures_page_.value_or(due);
        Box heading = body.cut_top(fixtures_heading_height - 4, 4);
        page_turner(ui, heading.cut_right(150), fixtures.size(), fixtures_per_page, page);
        if (page != due || fixtures_page_) fixtures_page_ = page;
        ui.text(heading.inset(2, 0), "MATCHES", {Face::Small, theme::faint_text});

        std::optional<std::size_t> chosen;
        for (const Fixture& fixture : page_of(fixtures, fixtures_per_page, page)) {
            const auto number = static_cast<std::size_t>(&fixture - fixtures.data());
            if (fixture_row(ui, body.cut_top(fixture_pitch - 3, 3), cup, fixture, cup.playing == number))
                chosen = number;
        }
        return chosen;
    }

    JoinedRoom& joined_;
    bool started_ = joined_.session().cup().format.has_value();
    bool teams_wanted_ = false;
    std::optional<std::size_t> fixtures_page_;  // none: that of the next match
};

}  // namespace

Page cup_page(JoinedRoom& joined) {
    return CupPage{joined};
}

}  // namespace bankshot
