#include <cstddef>
#include <functional>
#include <string_view>
#include <utility>

#include "client/screens/lobby/subpages.hpp"
#include "client/ui/invites.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"
#include "client/view/scene/teams.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

// Each entry closes the page, so that whatever it opens leads back to the lobby.
bool more_entry(Frame& frame, Box& column, std::string_view label, std::string_view help) {
    const bool chosen = frame.ui.button(column.cut_top(theme::row_height), label);
    explain(frame.ui, column, help);
    if (chosen) frame.screens.close_top();
    return chosen;
}

void show_everyones_entries(Frame& frame, Box& column, JoinedRoom& joined) {
    const Session& session = joined.session();
    if (session.has_league() &&
        more_entry(frame, column, "Cup", "A knockout or a round robin for the people here"))
        frame.navigator.open(RoomPage::Cup, joined);
    if (more_entry(frame, column, "Standings", "Who has won and scored the most"))
        frame.screens.open(standings_page(joined));
    if (more_entry(frame, column, "Name and players", "Your name, and more players on this machine"))
        frame.navigator.open(RoomPage::LocalPlayers, joined);
    if (!session.scoresheet().skaters.empty() &&
        more_entry(frame, column, "Box score", "The figures of the latest match"))
        frame.screens.open(box_score_page(session));
    if (session.scoresheet().final &&
        more_entry(frame, column, "Copy result", "The last match in one line, to paste into a chat"))
        copy_result(frame, joined);
}

void show_owners_entries(Frame& frame, Box& column, JoinedRoom& joined) {
    Session& session = joined.session();
    // The cup decides the names and the sides of its matches.
    const bool lined_up = session.cup().playing.has_value();
    if (!lined_up && more_entry(frame, column, "Team names", "Name the two teams, and pick their colours"))
        frame.screens.open(kits_page(joined));
    if (!joined.between_matches()) {
        if (more_entry(frame, column, "Stop the match", "End it now, with no result"))
            ask_to_confirm(frame, "Stop the match?", "Everyone goes back to warm-up, and the score is lost.",
                           "Stop it", [&session](Frame& /*frame*/) { session.send(OwnersCall::Stop); });
        return;
    }
    if (!lined_up && more_entry(frame, column, "Shuffle", "Deal the players into new teams at random"))
        session.send(OwnersCall::Shuffle);
    if (!lined_up && more_entry(frame, column, "Balance", "Deal them into the most even teams"))
        session.send(OwnersCall::Balance);
    const bool held = session.room().countdown_held;
    if (more_entry(
            frame, column, held ? "Release start" : "Hold start",
            held ? "Let the match start when the players are ready" : "Let no match start until you say so"))
        session.send(held ? OwnersCall::ReleaseCountdown : OwnersCall::HoldCountdown);
}

}  // namespace

Page more_page(JoinedRoom& joined) {
    return [&joined](Frame& frame) {
        Ui& ui = frame.ui;
        const bool owner = joined.session().room().owner;
        Box page = ui.page("More", owner ? 800 : 420, page_height(6));
        const Box back = footer(page);
        {
            Columns columns{ui, page, owner ? 2U : 1U, 20};
            show_everyones_entries(frame, columns[0], joined);
            if (owner) show_owners_entries(frame, columns[1], joined);
        }
        if (ui.back_button(back)) frame.screens.close_top();
        ui.fit_page(page);
    };
}

Page kits_page(JoinedRoom& joined) {
    return [&joined, kits = joined.session().kits()](Frame& frame) mutable {
        Ui& ui = frame.ui;
        Box page = ui.page("Names and colours", 880, page_height(3));
        if (frame.screens.just_opened() && frame.devices.last_used().is_keyboard()) ui.start_typing();
        {
            Columns columns{ui, page, 2, 24};
            for (const Team team : both_teams) {
                Box& column = columns[static_cast<std::size_t>(team)];
                caption(ui, column, team_headline({}, team));
                team_name_row(frame, next_row(column), kits[team].name, Kits{}.title(team));
                color_row(ui, next_row(column), kits[team].color, kits[opponent(team)].color);
            }
        }
        explain(ui, page, "Colours that a colour-blind player could take for the other team's are left out.");
        const Box buttons = footer(page);
        const bool applied = ui.button(buttons.column(1, 2, theme::gap), "Apply", Emphasis::Primary);
        if (applied) {
            for (const Team team : both_teams)
                kits[team].name = clean_text(kits[team].name, team_name_limit).value_or("");
            joined.session().send(SetKits{kits});
        }
        if (ui.back_button(buttons.column(0, 2, theme::gap), "Cancel") || applied ||
            !joined.session().room().owner)
            frame.screens.close_top();
        ui.fit_page(page);
    };
}

}  // namespace bankshot
