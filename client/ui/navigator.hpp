#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "client/play/join_request.hpp"

namespace bankshot {

class JoinedRoom;

// The pages that the main menu leads to.
enum class MenuPage : std::uint8_t { Replays, Tutorial, Drills, Lab, Settings };
// The pages that lie over a match.
enum class RoomPage : std::uint8_t { Lobby, Claim, Cup, Champion, Chat, TeamChat, Invites, LocalPlayers };

// The places that a screen can lead to. Screens do not know each other: the app decides what opens.
class Navigator {
public:
    virtual ~Navigator() = default;

    // Each opens the match or the replay, or a page that says why it cannot.
    virtual void start_quick_play(Role role) = 0;
    virtual void host_match(const std::string& password) = 0;
    virtual void join_match(const JoinRequest& request) = 0;
    virtual void open_replay(const std::filesystem::path& file, double start_seconds) = 0;

    // A server has let us in. Or it is over: `arrived` is false if we never got in.
    virtual void match_joined(JoinedRoom& joined) = 0;
    virtual void match_ended(const JoinedRoom& joined, bool arrived) = 0;

    virtual void open_server_list(Role role) = 0;
    virtual void open_host_options(const std::string& password) = 0;
    virtual void open(MenuPage page) = 0;
    virtual void open(RoomPage page, JoinedRoom& joined) = 0;
};

}  // namespace bankshot
