#pragma once

#include <string>

#include "client/play/joined_room.hpp"
#include "client/ui/screen.hpp"

namespace bankshot {

// Whether a line that is being typed holds the admin's password.
[[nodiscard]] bool is_login(std::string_view line);

// The newest lines that fit, at the foot of the box, leaving out the last `skipped`.
void draw_chat(Frame& frame, Box box, const JoinedRoom& joined, std::size_t skipped = 0);
// How many lines that is.
[[nodiscard]] std::size_t chat_lines_shown(const Ui& ui, Box box, const ChatLog& log, std::size_t skipped);
// What was said in the last few seconds, on a card at the top of the room.
void draw_chat_feed(Frame& frame, const Box& room, const JoinedRoom& joined);

void open_chat_if_asked(Frame& frame, JoinedRoom& joined);

// The row where a line is written, and who will hear it.
class ChatRow {
public:
    explicit ChatRow(bool team_only = false) : team_only_{team_only} {}

    // Returns whether a line was finished. The answer to a command is worth staying for, so that is false.
    bool show(Frame& frame, Box box, JoinedRoom& joined);
    void say(const Frame& frame, JoinedRoom& joined, std::string_view text) const;

private:
    bool send(Frame& frame, JoinedRoom& joined);

    std::string draft_;
    bool team_only_;
    bool pad_is_typing_ = false;
    bool keeps_caret_ = false;
};

}  // namespace bankshot
