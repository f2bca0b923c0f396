#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/screens/lobby/subpages.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"
#include "common/game/handicap.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

class PersonActions {
public:
    PersonActions(JoinedRoom& joined, ListedSpectator person)
        : joined_{&joined}, person_{std::move(person)} {}

    void operator()(Frame& frame) {
        Ui& ui = frame.ui;
        const Session& session = joined_->session();
        Box page = ui.page(person_.name, 620, session.room().owner ? 470 : page_height(2));
        const Box back = footer(page);
        if (session.room().owner) show_owners_rows(frame, page);
        if (person_.member != session.welcome().member) {
            show_others_rows(frame, page);
        } else if (ui.button(next_row(page), "Name and players")) {
            leave(frame);
            frame.navigator.open(RoomPage::LocalPlayers, *joined_);
        }
        if (ui.back_button(back, "Done")) leave(frame);
        ui.fit_page(page);
    }

private:
    // The handicap is sent once, as each change of it is announced to the room.
    void leave(Frame& frame) {
        if (handicap_ != person_.handicap)
            joined_->session().send(SetHandicap{person_.member, person_.seat, handicap_});
        frame.screens.close_top();
    }

    void show_owners_rows(Frame& frame, Box& page) {
        Ui& ui = frame.ui;
        Session& session = joined_->session();
        const std::array labels{"To " + session.kits().title(Team::Home),
                                "To " + session.kits().title(Team::Away)};
        const auto move_to = [&](std::optional<Team> team) {
            return [&, team] {
                session.send(MoveSeat{person_.member, person_.seat, team});
                leave(frame);
            };
        };
        button_rows(ui, page,
                    {{labels[0], move_to(Team::Home)},
                     {labels[1], move_to(Team::Away)},
                     {"To the stands", move_to({})}},
                    Edge::Top);

        if (const HandicapMode mode = session.rules().match.handicaps; mode != HandicapMode::Off) {
            const int step = ui.stepper(page.cut_top(theme::row_height), "Handicap",
                                        handicap_ == 0 ? "None" : std::to_string(handicap_));
            handicap_ = std::clamp(handicap_ + step, 0, max_handicap);
            std::string help =
                "More gives a softer goalie to shoot at, a sharper one behind, and better bots. ";
            help += mode == HandicapMode::Auto ? "Results move it at each break." : "It stays as you set it.";
            explain(ui, page,
                    joined_->between_matches() ? help : help + " A change waits for the next break.");
        }
        const std::vector<Player>& players = session.room().players;
        if (const auto player = std::ranges::find(players, person_.member, &Player::member);
            player != players.end()) {
            bool reserved = player->reserved;
            if (ui.toggle(page.cut_top(theme::row_height), "Reserve this place", reserved))
                session.send(ReserveSeats{person_.member, reserved});
            explain(ui, page, "It is kept if they lose their connection, even while others wait.");
        }
    }

    void show_others_rows(Frame& frame, Box& page) {
        Ui& ui = frame.ui;
        Session& session = joined_->session();
        const MemberId member = person_.member;
        bool muted = joined_->chat().is_muted(member);
        if (ui.toggle(next_row(page), "Mute, on this machine", muted))
            joined_->chat().set_muted(member, muted);

        // Cancel comes back to this page, and the answer leads on to the lobby.
        const auto ask = [&](std::string title, std::string text, std::string yes, ClientMessage request) {
            ask_to_confirm(frame, std::move(title), std::move(text), std::move(yes),
                           [this, request = std::move(request), &own = frame.screens.top()](Frame& later) {
                               joined_->session().send(request);
                               leave(later);
                               later.screens.close(own);
                           });
        };
        if (session.room().owner && ui.button(next_row(page), "Hand over the room"))
            ask("Hand over the room?", person_.name + " becomes its owner, and only they can hand it back.",
                "Hand it over", HandOver{member});
        if (session.room().host_member == member) return;
        if (ui.button(next_row(page), "Call a vote to kick"))
            ask("Call a vote?", "The players are asked whether " + person_.name + " must leave the room.",
                "Call the vote", CallVote{member});
        if (!session.room().owner) return;
        Box row = next_row(page);
        const Box kick = beside(ui, page, row, 130);
        text_row(frame, row, {"Reason", "Shown to them", chat_limit.characters}, reason_);
        if (ui.button(kick, "Kick now"))
            ask("Kick this player?", person_.name + " is put out of the room at once.", "Kick them",
                Kick{member, clean_text(reason_, chat_limit).value_or("")});
    }

    JoinedRoom* joined_;
    ListedSpectator person_;
    int handicap_ = person_.handicap;
    std::string reason_;
};

}  // namespace

Page person_page(JoinedRoom& joined, const ListedSpectator& person) {
    return PersonActions{joined, person};
}

}  // namespace bankshot
