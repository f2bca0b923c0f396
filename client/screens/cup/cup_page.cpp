#include <algorithm>
#include <functional>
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

constexpr double team_card_height = 92;
constexpr std::size_t fixtures_per_page = 10;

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

// Only the first is named, since each one who is settled brings up the next.
void note_namesake(Ui& ui, Box& page, const Cup& cup) {
    for (const CupTeam& team : cup.teams) {
        const auto player = std::ranges::find(team.players, true, &CupPlayer::namesake_here);
        if (player == team.players.end() || team.withdrawn || champion_of(cup)) continue;
        return note(
            ui, page,
            fmt::format(
                "{0} has come from another device or link, so the cup does not know them. If it is the "
                "same {0}, the owner can choose {1} under Teams, and Save.",
                player->name, team.kit.name),
            Face::Small, theme::focus);
    }
}

class CupPage {
public:
    using CupAction = CupRequest::Action;

    explicit CupPage(JoinedRoom& joined) : joined_{joined} {}

    void operator()(Frame& frame) {
        Ui& ui = frame.ui;
        const Cup& cup = joined_.session().cup();
        if (std::exchange(setup_, setup_of(cup)) != setup_of(cup)) {
            teams_wanted_ = false;
            fixtures_page_.reset();
            ui.turn_page(0);
        }
        Box page = ui.page("Cup", 1170, page_height(2));
        const std::string status = cup_status(cup);
        if (!ui.narrow()) {
            ui.text(ui.beside_title(page, 90), status, {Face::Strong, theme::focus, Align::Right});
        } else if (!status.empty()) {
            note(ui, page, status, Face::Strong, theme::focus);
        }
        button_rows(ui, page, offers(frame), ui.compact() ? Edge::Top : Edge::Bottom);
        if (ui.back_pressed()) frame.screens.close_top();
        note_namesake(ui, page, cup);

        if (teams_wanted_ || !cup.format) {
            show_teams(frame, page);
        } else if (const auto chosen = cup.format == CupFormat::Knockout ? show_bracket(ui, page, cup)
                                                                         : show_matches(ui, page)) {
            frame.screens.open(fixture_page(joined_, *chosen, frame.screens.top()));
        }
        ui.fit_page(page);
    }

private:
    // The buttons differ from one to the next, so the focus starts afresh.
    using Setup = std::pair<std::optional<CupFormat>, bool>;
    [[nodiscard]] static Setup setup_of(const Cup& cup) { return {cup.format, cup.teams.empty()}; }

    [[nodiscard]] std::function<void()> ask(CupAction action) const {
        return [&session = joined_.session(), action] { session.send(CupRequest{action}); };
    }

    // It asks first if there is a cup, or there are teams, to be lost.
    [[nodiscard]] std::function<void()> ask_for_new_cup(Frame& frame, CupAction action) const {
        if (joined_.session().cup().teams.empty()) return ask(action);
        const bool keeps_teams = action == CupAction::NewCup;
        return [&frame, keeps_teams, begin = ask(action)] {
            ask_to_confirm(
                frame, "Begin a new cup?",
                keeps_teams ? "This one ends as it stands. The teams stay entered, and can be changed."
                            : "Those who have come to play take the place of these teams.",
                keeps_teams ? "End this cup" : "Replace the teams", [begin](Frame& /*frame*/) { begin(); });
        };
    }

    [[nodiscard]] std::vector<Offer> offers(Frame& frame) {
        const Session& session = joined_.session();
        const Cup& cup = session.cup();
        std::vector<Offer> row{{"Back", [&] { frame.screens.close_top(); }}};
        if (cup.format && !session.cup_path().empty())
            row.push_back({"Copy link", [&] { copy_page_link(frame, joined_, session.cup_path()); }});
        if (cup.format)
            row.push_back({teams_wanted_ ? "Matches" : "Teams", [this] { teams_wanted_ = !teams_wanted_; }});
        if (!session.room().owner) return row;

        const Offer singles{"Singles cup", ask_for_new_cup(frame, CupAction::MakeSingles),
                            cup.teams.empty() ? Emphasis::Primary : Emphasis::Plain};
        const Offer pairs{"Pairs cup", ask_for_new_cup(frame, CupAction::MakePairs)};
        const Offer add{"Add a team", [&] { frame.screens.open(cup_team_page(joined_, cup.teams.size())); },
                        cup.teams.empty() ? Emphasis::Plain : Emphasis::Primary};
        if (cup.teams.empty()) {
            row.insert(row.end(), {add, pairs, singles});
            return row;
        }
        if (!next_fixture(cup)) row.insert(row.end(), {singles, pairs});
        if (!cup.format) {
            if (cup.teams.size() == 2)
                row.push_back({"Start a best of three", ask(CupAction::StartKnockout)});
            if (cup.teams.size() > 2) {
                row.push_back({"Start a round robin", ask(CupAction::StartRoundRobin)});
                row.push_back({"Start a knockout", ask(CupAction::StartKnockout)});
            }
            if (cup.teams.size() < max_cup_teams) row.push_back(add);
            return row;
        }
        row.push_back({"New cup", ask_for_new_cup(frame, CupAction::NewCup)});
        if (!joined_.between_matches() || !next_fixture(cup)) return row;
        if (cup.playing) row.push_back({"Play a friendly first", ask(CupAction::Friendly)});
        row.push_back({"Next match",
                       [&frame, &cup, line_up = ask(CupAction::NextMatch)] {
                           if (!cup.playing) line_up();
                           frame.screens.close_top();
                       },
                       Emphasis::Primary});
        return row;
    }

    void show_teams(Frame& frame, Box& page) {
        Ui& ui = frame.ui;
        const Session& session = joined_.session();
        const Cup& cup = session.cup();
        const bool owner = session.room().owner;
        if (cup.teams.empty() && !owner)
            return note(ui, page, "There is no cup yet. The room's owner can set one up here.");
        if (cup.teams.empty()) {
            note(ui, page,
                 "Singles cup starts at once, with everyone who has come to play. Pairs cup does too, and "
                 "puts the "
                 "strongest with the weakest. Two teams play a best of three, up to four a round robin, and "
                 "more a knockout.");
            return note(ui, page,
                        "Or add the teams yourself, and choose the format. The server keeps the cup, so it "
                        "can go on next week.");
        }
        Grid cards{page, ui.narrow() ? 1U : 4U, team_card_height};
        for (std::size_t team = 0; team < cup.teams.size(); ++team) {
            const Box card = cards.next();
            if (ui.button(card, {}, Emphasis::Quiet) && owner)
                frame.screens.open(cup_team_page(joined_, team));
            draw_team_card(ui, card, cup.teams[team]);
        }
        ui.paragraph(page.cut_top(44).inset(2, 1), teams_note(session), Face::Small, theme::soft_text);
    }

    // Returns the number of a fixture that was chosen.
    [[nodiscard]] std::optional<std::size_t> show_matches(Ui& ui, Box& page) {
        const Cup& cup = joined_.session().cup();
        const std::vector<Fixture> fixtures = fixtures_of(cup);
        const bool has_table = cup.format == CupFormat::RoundRobin;
        Columns columns{ui, page, has_table ? 2U : 1U, 16};
        if (has_table) draw_cup_table(ui, columns[0], cup);
        Box& list = columns[has_table ? 1 : 0];

        const std::size_t due = cup.playing.value_or(next_fixture(cup).value_or(0)) / fixtures_per_page;
        std::size_t shown = fixtures_page_.value_or(due);
        Box heading = list.cut_top(ui.hittable(36), 4);
        page_turner(ui, heading.cut_right(150), fixtures.size(), fixtures_per_page, shown);
        if (shown != due || fixtures_page_) fixtures_page_ = shown;
        ui.text(heading.inset(2, 0), has_table ? "MATCHES" : "BEST OF THREE",
                {Face::Small, theme::faint_text});

        std::optional<std::size_t> chosen;
        for (const Fixture& fixture : page_of(fixtures, fixtures_per_page, shown)) {
            const auto number = static_cast<std::size_t>(&fixture - fixtures.data());
            if (!fixture.needless && fixture_row(ui, list, cup, fixture, cup.playing == number))
                chosen = number;
        }
        return chosen;
    }

    JoinedRoom& joined_;
    Setup setup_ = setup_of(joined_.session().cup());
    bool teams_wanted_ = false;
    std::optional<std::size_t> fixtures_page_;  // none: that of the next match
};

}  // namespace

Page cup_page(JoinedRoom& joined) {
    return CupPage{joined};
}

}  // namespace bankshot
