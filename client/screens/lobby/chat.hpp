#pragma once

#include <string>

#include "client/screens/match/visit.hpp"
#include "client/screens/screen.hpp"

namespace bankshot {

// Whether a line that is being typed holds the admin's password.
[[nodiscard]] bool is_login(std::string_view line);

// The newest lines that fit, at the foot of the box, leaving out the last `skipped`.
void draw_chat(Frame& frame, Box box, const ChatLog& log, std::size_t skipped = 0);
// What was said in the last few seconds, on a card at the top of the room.
void draw_chat_feed(Frame& frame, const Box& room, const ChatLog& log);

void open_chat_if_asked(Frame& frame, Visit& visit);

// The row where a line is written, and who will hear it.
class ChatRow {
public:
    explicit ChatRow(bool team_only = false) : team_only_{team_only} {}

    // Returns whether a line was finished. The answer to a command is worth staying for, so that is false.
    bool show(Frame& frame, Box box, Visit& visit);
    void say(const Frame& frame, Visit& visit, std::string_view text) const;

private:
    bool send(Frame& frame, Visit& visit);

    std::string draft_;
    bool team_only_;
    bool pad_is_typing_ = false;
    int frames_to_caret_ = 0;
};

// Lies in a corner, so that play stays in sight.
class ChatPage : public Screen {
public:
    ChatPage(Visit& visit, bool team_only, bool for_pad)
        : visit_{visit}, row_{team_only}, for_pad_{for_pad} {}

    void show(Frame& frame) override;
    [[nodiscard]] bool covers_match() const override { return false; }

private:
    bool show_phrases(Frame& frame, Box box);

    Visit& visit_;
    ChatRow row_;
    bool for_pad_;
    bool fresh_ = true;
    std::size_t skipped_ = 0;
};

}  // namespace bankshot
