#pragma once

#include <cstddef>

#include "client/play/joined_room.hpp"
#include "client/ui/chat.hpp"
#include "client/ui/screen.hpp"

namespace bankshot {

// What comes next, the teams and the chat. All else is behind its few buttons, or on a person's row.
class LobbyPage : public Screen {
public:
    explicit LobbyPage(JoinedRoom& joined) : joined_{joined} {}

    void run(Frame& frame, bool on_top) override;
    void show(Frame& frame) override;

private:
    void show_buttons(Frame& frame, Box& page);
    void show_what_comes_next(Frame& frame, Box& page);
    void show_team(Frame& frame, Box& column, Team team);
    void show_stands(Frame& frame, Box& column);
    // Returns the room for their name and marks. `handicap` is the one that they play with now.
    Box person_row(Frame& frame, Box& column, const ListedSpectator& person, int handicap);

    JoinedRoom& joined_;
    ChatRow chat_row_;
    std::size_t stands_page_ = 0;
    bool opened_between_matches_ = joined_.between_matches();
};

}  // namespace bankshot
