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
    void apply(Frame& frame);

    JoinedRoom& joined_;
    MatchSettings match_ = joined_.session().rules().match;
    RoomOptions options_ = joined_.session().room().options;
    // While the rules cannot be changed, the room's options are all that there is to do here.
    bool room_shown_ = joined_.session().welcome().fixed_rules || !joined_.between_matches();
};

// The two teams' names and colours.
class KitsPage : public Screen {
public:
    explicit KitsPage(JoinedRoom& joined) : joined_{joined} {}

    void show(Frame& frame) override;

private:
    JoinedRoom& joined_;
    Kits kits_ = joined_.session().kits();
    bool fresh_ = true;
};

// What can be done about someone else: mute and vote, and for the owner, move, kick and hand over the room.
class PersonPage : public Screen {
public:
    PersonPage(JoinedRoom& joined, ListedSpectator person) : joined_{joined}, person_{std::move(person)} {}

    void show(Frame& frame) override;

private:
    // Returns whether something was done that ends the visit to this page.
    bool show_owners_rows(Frame& frame, Box& page);

    JoinedRoom& joined_;
    ListedSpectator person_;
    std::string reason_;
};

}  // namespace bankshot
