#pragma once

#include "client/ui/chat.hpp"

namespace bankshot {

// Lies in a corner, so that play stays in sight.
class ChatPage : public Screen {
public:
    ChatPage(JoinedRoom& joined, bool team_only, bool for_pad)
        : joined_{joined}, row_{team_only}, for_pad_{for_pad} {}

    void show(Frame& frame) override;
    [[nodiscard]] bool covers_match() const override { return false; }

private:
    bool show_phrases(Frame& frame, Box box);

    JoinedRoom& joined_;
    ChatRow row_;
    bool for_pad_;
    std::size_t skipped_ = 0;
};

}  // namespace bankshot
