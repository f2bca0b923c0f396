#pragma once

#include <string>
#include <utility>

#include "client/play/joined_room.hpp"
#include "client/ui/screen.hpp"

// The pages behind the lobby's buttons.
namespace bankshot {

// What the owner decides. Nothing changes until it is applied.
class MatchSettingsPage : public Screen {
public:
    explicit MatchSettingsPage(JoinedRoom& joined) : joined_{joined} {}

    void show(Frame& frame) override;

private:
    void show_presets(Frame& frame, Box row);
    void show_rules(Ui& ui, const Box& box);
    void show_options(Ui& ui, Box left, Box right);
    void apply(Frame& frame);

    JoinedRoom& joined_;
    MatchSettings match_ = joined_.session().rules().match;
    RoomOptions options_ = joined_.session().room().options;
};

// What can be done about someone else: mute, vote and, for the owner, kick.
class PersonPage : public Screen {
public:
    PersonPage(JoinedRoom& joined, MemberId member, std::string name)
        : joined_{joined}, member_{member}, name_{std::move(name)} {}

    void show(Frame& frame) override;

private:
    JoinedRoom& joined_;
    MemberId member_;
    std::string name_;
    std::string reason_;
};

}  // namespace bankshot
