#pragma once

#include <filesystem>
#include <string>

#include "client/play/join_request.hpp"

namespace bankshot {

class JoinedRoom;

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
    virtual void open_replay_list() = 0;
    virtual void open_tutorial() = 0;
    virtual void open_drills() = 0;
    virtual void open_lab() = 0;
    virtual void open_settings() = 0;

    // The pages that lie over a match.
    virtual void open_lobby(JoinedRoom& joined) = 0;
    virtual void open_cup(JoinedRoom& joined) = 0;
    virtual void open_chat(JoinedRoom& joined, bool team_only) = 0;
    virtual void open_invites(JoinedRoom& joined) = 0;
    virtual void open_local_players(JoinedRoom& joined) = 0;
};

}  // namespace bankshot
