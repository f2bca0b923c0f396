#pragma once

#include <string>
#include <utility>

#include "client/screens/match/visit.hpp"
#include "client/screens/screen.hpp"

// The pages behind the lobby's buttons.
namespace bankshot {

// What the owner decides. Nothing changes until it is applied.
class MatchSettingsPage : public Screen {
public:
    explicit MatchSettingsPage(Visit& visit) : visit_{visit} {}

    void show(Frame& frame) override;

private:
    void show_presets(Frame& frame, Box row);
    void show_rules(Ui& ui, Box left, Box right);
    void show_options(Ui& ui, Box left, Box right);
    void apply(Frame& frame);

    Visit& visit_;
    MatchSettings match_ = visit_.session().rules().match;
    RoomOptions options_ = visit_.session().room().options;
};

// What can be done about someone else: mute, vote and, for the owner, kick.
class PersonPage : public Screen {
public:
    PersonPage(Visit& visit, MemberId member, std::string name)
        : visit_{visit}, member_{member}, name_{std::move(name)} {}

    void show(Frame& frame) override;

private:
    Visit& visit_;
    MemberId member_;
    std::string name_;
    std::string reason_;
};

}  // namespace bankshot
