#pragma once

#include "client/play/joined_room.hpp"
#include "client/ui/chat.hpp"
#include "client/ui/screen.hpp"

namespace bankshot {

// Who is in the room and on which side, what will be played, and the owner's say in both.
class LobbyPage : public Screen {
public:
    explicit LobbyPage(JoinedRoom& joined) : joined_{joined} {}

    void run(Frame& frame, bool on_top) override;
    void show(Frame& frame) override;

private:
    void show_footer(Frame& frame, const Box& buttons);
    void show_owners_buttons(Frame& frame, const Box& buttons);
    void show_status(Frame& frame, Box line);
    void show_team_heading(Frame& frame, Box heading, Team team);
    void show_team(Frame& frame, Box box, Team team);
    void show_stands(Frame& frame, Box box, Box heading);
    void show_title(Frame& frame, Box line);
    void show_last_match(Frame& frame, Box& line);
    // Returns the room for their name and marks.
    Box person_row(Frame& frame, const Box& row, const ListedSpectator& person);

    JoinedRoom& joined_;
    ChatRow chat_row_;
    std::size_t stands_page_ = 0;
    std::size_t tonights_page_ = 0;
    std::size_t seasons_page_ = 0;
    bool was_owner_ = joined_.session().room().owner;
    bool was_between_matches_ = joined_.between_matches();
};

}  // namespace bankshot
