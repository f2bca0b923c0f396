#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "client/screens/cup/subpages.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr std::size_t people_per_page = 18;

class CupTeamPage {
public:
    CupTeamPage(JoinedRoom& joined, std::size_t number)
        : joined_{joined},
          number_{number},
          is_new_{number == joined.session().cup().teams.size()},
          before_{is_new_ ? CupTeam{{.color = color_for_new_team(joined.session().cup())}}
                          : joined.session().cup().teams[number]},
          kit_{before_.kit} {
        for (const CupPlayer& player : before_.players) chosen_.insert(player.name);
    }

    void operator()(Frame& frame) {
        Ui& ui = frame.ui;
        Session& session = joined_.session();
        const Cup& cup = session.cup();
        std::set<std::string> names = chosen_;
        for (const CupPlayer& player : before_.players) names.insert(player.name);
        for (const ListedSpectator& person : people_in_room(session)) names.insert(person.name);

        Box page = ui.page(is_new_ ? "New team" : before_.kit.name, 900, page_height(3));
        const bool may_remove = !is_new_ && !cup.format;
        const bool may_withdraw = !is_new_ && !before_.withdrawn && next_fixture(cup);
        std::vector<Offer> offers{{"Cancel", [&] { frame.screens.close_top(); }}};
        if (may_remove || may_withdraw)
            offers.push_back({may_remove ? "Remove the team" : "Withdraw", [&] { ask_to_take_out(frame); }});
        offers.push_back({"Save",
                          [&] {
                              if (std::string problem = objection(); !problem.empty())
                                  return ui.notify(std::move(problem));
                              save();
                              frame.screens.close_top();
                          },
                          Emphasis::Primary});
        {
            Columns columns{ui, page, 2, theme::gap};
            if (frame.screens.just_opened() && is_new_ && frame.devices.last_used().is_keyboard())
                ui.start_typing();
            team_name_row(frame, next_row(columns[0]), kit_.name, "The team's name");
            color_row(ui, next_row(columns[1]), kit_.color);
        }
        button_rows(ui, page, offers);
        if (ui.back_pressed() || !session.room().owner) frame.screens.close_top();
        show_people(ui, page, {names.begin(), names.end()});
        ui.fit_page(page);
    }

private:
    void ask_to_take_out(Frame& frame) const {
        const bool started = joined_.session().cup().format.has_value();
        const CupRequest request{started ? CupRequest::Action::Withdraw : CupRequest::Action::RemoveTeam,
                                 number_};
        ask_to_confirm(frame, started ? "Withdraw this team?" : "Remove this team?",
                       before_.kit.name + (started ? " will forfeit every match that is left, and cannot "
                                                     "come back into this cup. The results so far stand."
                                                   : " will no longer be entered in the cup."),
                       started ? "Withdraw it" : "Remove it",
                       [&session = joined_.session(), request, &asker = frame.screens.top()](Frame& later) {
                           session.send(request);
                           later.screens.close(asker);
                       });
    }

    void show_people(Ui& ui, Box& page, const std::vector<std::string>& names) {
        note(ui, page, "Who plays for it? Someone who is not here yet can be added later.", Face::Small);
        for (const CupPlayer& player : before_.players) {
            if (player.namesake_here && chosen_.contains(player.name))
                note(ui, page,
                     fmt::format("Save gives the place of {0} to the {0} who is here now.", player.name),
                     Face::Small, theme::focus);
        }
        if (names.size() > people_per_page)
            page_turner(ui, next_row(page).cut_right(150), names.size(), people_per_page, people_page_);
        Grid cells{page, ui.narrow() ? 1U : 3U, theme::row_height};
        for (const std::string& name : page_of(names, people_per_page, people_page_)) {
            bool plays = chosen_.contains(name);
            const CupTeam* team = team_with(joined_.session().cup(), name);
            const bool elsewhere = !plays && team != nullptr && team->kit != before_.kit;
            ui.toggle(cells.next(), elsewhere ? fmt::format("{}  ·  {}", name, team->kit.name) : name, plays);
            if (plays) {
                chosen_.insert(name);
            } else {
                chosen_.erase(name);
            }
        }
    }

    // A sentence, or empty if the team can be saved. The server would refuse these too, but by then the page
    // and what was entered would be gone.
    [[nodiscard]] std::string objection() const {
        const std::string name = clean_text(kit_.name, team_name_limit).value_or("");
        if (name.empty()) return "Give the team a name.";
        for (const CupTeam& team : joined_.session().cup().teams) {
            if (team.kit != before_.kit && same_name(team.kit.name, name))
                return fmt::format("The cup already has a team called {}.", team.kit.name);
        }
        if (chosen_.size() > max_cup_players)
            return fmt::format("A team has {} people at most.", max_cup_players);
        return {};
    }

    void save() {
        using Request = CupRequest::Action;
        Session& session = joined_.session();
        kit_.name = clean_text(kit_.name, team_name_limit).value_or("");
        if (kit_ != before_.kit)
            session.send(CupRequest{is_new_ ? Request::AddTeam : Request::EditTeam, number_, kit_});
        for (std::size_t player = before_.players.size(); player-- > 0;) {
            if (!chosen_.contains(before_.players[player].name))
                session.send(CupRequest{.action = Request::RemovePlayer, .team = number_, .player = player});
        }
        // Also those whom the team has by name already: one of them may have come on another device this
        // week.
        for (const ListedSpectator& person : people_in_room(session)) {
            if (chosen_.contains(person.name))
                session.send(CupRequest{.action = Request::AddPlayer,
                                        .team = number_,
                                        .member = person.member,
                                        .seat = person.seat});
        }
    }

    JoinedRoom& joined_;
    std::size_t number_;
    bool is_new_;
    CupTeam before_;
    Kit kit_;
    std::set<std::string> chosen_;
    std::size_t people_page_ = 0;
};

}  // namespace

std::vector<ListedSpectator> people_in_room(const Session& session) {
    std::vector<ListedSpectator> people = session.spectator_list().queue;
    people.insert(people.end(), session.spectator_list().spectators.begin(),
                  session.spectator_list().spectators.end());
    for (const Player& player : session.room().players)
        people.push_back({player.member, player.name, player.seat});
    return people;
}

const CupTeam* team_with(const Cup& cup, const std::string& name) {
    for (const CupTeam& team : cup.teams) {
        if (std::ranges::count(team.players, name, &CupPlayer::name) > 0) return &team;
    }
    return nullptr;
}

Page cup_team_page(JoinedRoom& joined, std::size_t number) {
    return CupTeamPage{joined, number};
}

}  // namespace bankshot
