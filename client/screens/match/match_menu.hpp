#pragma once

#include "client/play/joined_room.hpp"
#include "client/ui/screen.hpp"

namespace bankshot {

class MatchMenu : public Screen {
public:
    explicit MatchMenu(JoinedRoom& joined) : joined_{joined} {}

    void show(Frame& frame) override;

private:
    JoinedRoom& joined_;
};

}  // namespace bankshot
