#pragma once

#include <vector>

#include "client/screens/match/visit.hpp"
#include "client/screens/screen.hpp"
#include "common/net/endpoint.hpp"

namespace bankshot {

// Copies the invite that most people can use.
void copy_invite(Frame& frame, const Visit& visit);

// An invite for each way to reach the room and, for its host, the way to open it to the internet.
class InvitePage : public Screen {
public:
    explicit InvitePage(Visit& visit) : visit_{visit} {}

    void show(Frame& frame) override;

private:
    void show_internet(Frame& frame, Box box);

    Visit& visit_;
    std::vector<Interface> interfaces_;
    Time next_look_;
    std::size_t page_ = 0;
};

}  // namespace bankshot
