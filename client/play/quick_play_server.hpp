#pragma once

#include <array>
#include <functional>
#include <memory>

#include "common/game/match_settings.hpp"
#include "common/net/transport.hpp"
#include "common/wire/messages.hpp"
#include "server/room/levels.hpp"

namespace bankshot {

using SeatLevels = std::array<Levels, max_seats>;

// The real server's ServerCore, stepped inside the game's frame over the in-memory link: Quick play needs no
// thread and no socket. Both ends keep a time of their own, which stands still when the game does.
class QuickPlayServer {
public:
    explicit QuickPlayServer(const MatchSettings& match);
    ~QuickPlayServer();

    [[nodiscard]] std::unique_ptr<Transport> connect();

    // Lets a frame's time pass, in which the server and the client take turns.
    void advance(double seconds, const std::function<void(Time)>& update_client);
    // After a final score no match starts without this, not even one between bots.
    void start_rematch();

    // Quick play has no league, so its caller keeps the levels of the people at this machine. Call this on
    // every frame: it hands the room those of anyone who has just come, and takes back what has moved.
    void exchange_levels(SeatLevels& kept);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace bankshot
