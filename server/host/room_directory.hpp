#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "common/replay/recorder.hpp"
#include "common/wire/handshake.hpp"
#include "server/host/log.hpp"
#include "server/host/server_config.hpp"
#include "server/room/room.hpp"

namespace bankshot {

// A room that has members, and what the server keeps beside it.
struct HostedRoom {
    RoomPlan plan;
    std::optional<std::string> opener;  // his address; none for the default and permanent rooms
    Room room;
    Time last_visited;
    std::unique_ptr<Recorder> recorder;  // none if the server does not record
    std::string visit;                   // a secret that tells it from any earlier room of its name
    PersonId opener_key = no_person;     // of the first who came in
    std::uint32_t match_number = 0;      // raised at each opening faceoff

    // Plays one tick, and records it.
    Events tick();
    void dismiss_all(DisconnectReason cause, const std::string& reason);
};

// The server's rooms. The default and permanent ones can always be entered, but like the others they take
// memory and time only while they have members, and start afresh for the next to come.
class RoomDirectory {
public:
    // Has the last word on each new room: tests use it to fix seeds and ticks.
    using Adjust = std::function<void(RoomConfig&)>;

    RoomDirectory(const ServerConfig& config, const Log& log, Adjust adjust);

    [[nodiscard]] HostedRoom* find(const std::string& name);

    // The room that he asks for, opened if need be; or why not. It checks the password, but no limit of the
    // room's own.
    [[nodiscard]] std::variant<HostedRoom*, DisconnectReason> enter(const Join& join,
                                                                    const std::string& address,
                                                                    bool overloaded);

    // Closes rooms that are empty, or that nobody has come back to.
    void sweep(Time now);

    void announce(const std::string& text);

    // Fills in the rooms and their people.
    void count(ServerStatus& status) const;

    [[nodiscard]] std::map<std::string, HostedRoom>& open() { return open_; }

private:
    [[nodiscard]] const RoomPlan* plan_for(const std::string& name) const;
    [[nodiscard]] std::string new_code() const;
    HostedRoom& start(const RoomPlan& plan, std::optional<std::string> opener);

    const ServerConfig& config_;
    Adjust adjust_;
    std::vector<RoomPlan> standing_plans_;  // the default room's, then the permanent ones'
    std::optional<ReplayWriter> replays_;
    std::map<std::string, HostedRoom> open_;
};

}  // namespace bankshot
