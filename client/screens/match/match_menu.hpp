#pragma once

#include "client/screens/match/visit.hpp"
#include "client/screens/screen.hpp"

// The pages that lie over a match.
namespace bankshot {

class MatchMenu : public Screen {
public:
    explicit MatchMenu(Visit& visit) : visit_{visit} {}

    void show(Frame& frame) override;

private:
    Visit& visit_;
};

// The people at this machine: joining, names and teams.
class PlayersPage : public Screen {
public:
    explicit PlayersPage(Visit& visit) : visit_{visit} {}

    void show(Frame& frame) override;

private:
    void show_seat(Frame& frame, Box row, const SofaSeat& seat, std::size_t number);

    Visit& visit_;
};

void open_players_page(Frame& frame, Visit& visit);

}  // namespace bankshot
