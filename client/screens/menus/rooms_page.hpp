#pragma once

#include <string>
#include <utility>

#include "client/screens/match/start.hpp"
#include "client/screens/menus/server_watch.hpp"
#include "client/screens/screen.hpp"

// The pages between choosing a server and being let in.
namespace bankshot {

[[nodiscard]] std::string room_figures(const ListedRoom& room, bool server_needs_password);

// One server's listed rooms, a field for a code, and the way to open a room.
class RoomsPage : public Screen {
public:
    RoomsPage(Address server, Role role) : watch_{std::move(server)}, role_{role} {}

    void show(Frame& frame) override;

private:
    void show_rooms(Frame& frame, Box list);
    [[nodiscard]] Call call_for(const std::string& room) const;

    ServerWatch watch_;
    Role role_;
    std::string code_;
    std::size_t page_ = 0;
};

class OpenRoomPage : public Screen {
public:
    explicit OpenRoomPage(Call call) : call_{std::move(call)} {}

    void show(Frame& frame) override;

private:
    Call call_;
    OpenRoom room_;
    std::string name_;
};

// After a call that was refused for its password.
class PasswordPage : public Screen {
public:
    explicit PasswordPage(Call call) : call_{std::move(call)} { call_.password.clear(); }

    void show(Frame& frame) override;

private:
    Call call_;
    bool wrong_ = !call_.password.empty();
    bool fresh_ = true;
};

}  // namespace bankshot
