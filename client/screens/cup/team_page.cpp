#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "client/screens/cup/subpages.hpp"
#include "client/ui/rows.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr std::size_t people_abreast = 3;
constexpr std::size_t people_per_page = 6 * people_abreast;

KitColor least_worn_color(const Cup& cup) {
    std::array<int, names_of<KitColor>.size()> worn{};
    for (const CupTeam& team : cup.teams) ++worn[static_cast<std::size_t>(team.kit.color)];
    return static_cast<KitColor>(std::min_element(worn.begin(), worn.end()) - worn.begin());
}

class CupTeamPage {
public:
    CupTeamPage(JoinedRoom& joined, std::size_t number)
        : joined_{joined},
          number_{number},
          is_new_{number == joined.session().cup().teams.size()},
          before_{is_new_ ? CupTeam{{.color = least_worn_color(joined.session().cup())}}
                          : joined.session().cup().teams[number]},
          kit_{before_.kit} {
        for (const CupPlayer& player : before_.players) chosen_.insert(player.name);
    }

    void operator()(Frame& frame) {
        Ui& ui = frame.ui;
        Session& session = joined_.session();
        const bool fixed = session.cup().format.has_value();
        std::set<std::string> names = chosen_;
        for (const CupPlayer& player : before_.players) names.insert(player.name);
        for (const ListedSpectator& person : people_in_room(session)) names.insert(person.name);
        const std::size_t rows =
            (std::min(names.size(), people_per_page) + people_abreast - 1) / people_abreast;

        Box page = ui.page(is_new_ ? "New team" : before_.kit.name, 900, page_height(rows + (fixed ? 1 : 2)));
        const Box buttons = footer(page);
        if (!fixed) {
            const Box row = next_row(page);
            if (frame.screens.just_opened() && is_new_ && frame.devices.last_used().is_keyboard())
                ui.start_typing();
            team_name_row(frame, row.column(0, 2, theme::gap), kit_.name, "The team's name");
            color_row(ui, row.column(1, 2, theme::gap), kit_.color);
        }
        bool done = ui.button(buttons.column(2, 3, theme::gap), "Save", Emphasis::Primary);
        if (done) {
            std::string problem = objection();
            done = problem.empty();
            done ? save() : ui.notify(std::move(problem));
        }
        if (!fixed && !is_new_ && ui.button(buttons.column(1, 3, theme::gap), "Remove the team")) {
            session.send(CupRequest{.action = CupRequest::Action::RemoveTeam, .team = number_});
            done = true;
        }
        if (ui.back_button(buttons.column(0, 3, theme::gap), "Cancel") || done || !session.room().owner)
            frame.screens.close_top();
        show_people(ui, page, {names.begin(), names.end()});
    }

private:
    void show_people(Ui& ui, Box box, const std::vector<std::string>& names) {
        Box heading = next_row(box);
        page_turner(ui, heading.cut_right(150), names.size(), people_per_page, people_page_);
        ui.text(heading.inset(2, 0), "Who plays for it? Someone who is not here yet can be added later.",
                {Face::Small, theme::soft_text});
        Box row;
        std::size_t placed = 0;
        for (const std::string& name : page_of(names, people_per_page, people_page_)) {
            if (placed % people_abreast == 0) row = next_row(box);
            bool plays = chosen_.contains(name);
            const CupTeam* team = team_with(joined_.session().cup(), name);
            const bool elsewhere = !plays && team != nullptr && team->kit != before_.kit;
            ui.toggle(row.column(placed++ % people_abreast, people_abreast, theme::gap),
                      elsewhere ? fmt::format("{}  ·  {}", name, team->kit.name) : name, plays);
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
            if (team.kit != before_.kit && look_of(team.kit.name) == look_of(name))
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
            const bool entered = std::ranges::count(before_.players, person.name, &CupPlayer::name) > 0;
            if (chosen_.contains(person.name) && !(entered && chosen_.size() == max_cup_players))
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
