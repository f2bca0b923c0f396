#pragma once

#include <set>
#include <string>
#include <vector>

#include "client/play/joined_room.hpp"
#include "client/ui/screen.hpp"

namespace bankshot {

// On the ice or in the stands.
[[nodiscard]] std::vector<ListedSpectator> people_in_room(const Session& session);
// The server knows a team's people by their keys, and tells the lobby their names. Null if no team has that
// person.
[[nodiscard]] const CupTeam* team_with(const Cup& cup, const std::string& name);

// The owner's page for one team of the cup. Nothing changes until it is saved.
class CupTeamPage : public Screen {
public:
    // The number after the last team's makes a new one.
    CupTeamPage(JoinedRoom& joined, std::size_t number);

    void show(Frame& frame) override;

private:
    void show_people(Ui& ui, Box box, const std::vector<std::string>& names);
    // A sentence, or empty if the team can be saved.
    [[nodiscard]] std::string objection() const;
    void save();

    JoinedRoom& joined_;
    std::size_t number_;
    bool is_new_;
    bool fresh_ = true;
    CupTeam before_;
    Kit kit_;
    std::set<std::string> chosen_;
    std::size_t people_page_ = 0;
};

}  // namespace bankshot
