#pragma once

#include "client/play/joined_room.hpp"
#include "client/ui/screen.hpp"

namespace bankshot {

// That of the match under way, or of the last one.
class BoxScorePage : public Screen {
public:
    explicit BoxScorePage(const Session& session) : session_{session} {}

    void show(Frame& frame) override;

private:
    const Session& session_;
};

}  // namespace bankshot
