#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/host/room_directory.hpp"

namespace bankshot {

struct AdminAnswer {
    bool done = true;
    std::vector<std::string> lines;

    // Set while a command is still being carried out, away from the tick. It gives the real answer, if that
    // comes within so many seconds, and any thread may call it.
    std::function<std::optional<AdminAnswer>(double seconds)> awaited;
};

struct LeagueCommand {
    enum class Kind : std::uint8_t { Leagues, People, NewSeason, Void, Merge, Forget, Backup };

    Kind kind = Kind::Leagues;
    std::string first;
    std::string second;
};

// What a host tells the league, if it has one. A server in a browser has none. No call may wait.
class LeagueHooks {
public:
    virtual ~LeagueHooks() = default;

    // Several times a second. It may leave messages in any room's outbox.
    virtual void serve(RoomDirectory& rooms, Time now) = 0;
    // `log_line` announces the result, so it is to be logged once that is safe on the disk.
    virtual void note_result(ServedRoom& served, std::string log_line, Time now) = 0;
    virtual void note_levels(const ServedRoom& served, const std::map<PersonId, Levels>& changed) = 0;
    // From the room's owner.
    virtual void note_request(ServedRoom& served, MemberId owner, const CupRequest& request) = 0;
    // From anyone.
    virtual void note_claim(ServedRoom& served, MemberId sender, const ClaimRequest& request) = 0;
    virtual AdminAnswer administer(const LeagueCommand& command) = 0;
    [[nodiscard]] virtual std::optional<KeptRoom> kept_room(const std::string& name) const = 0;
    // The room's link no longer opens it once it has closed. Its cup and its league stay.
    virtual void stop_keeping(const std::string& name) = 0;
};

}  // namespace bankshot
