#pragma once

#include <functional>
#include <memory>

#include "common/game/match_settings.hpp"
#include "common/net/transport.hpp"

namespace bankshot {

// The real server's ServerCore, stepped inside the game's frame over the in-memory link: Quick play needs no
// thread and no socket. Both ends keep a time of their own, which stands still when the game does.
class QuickPlayServer {
public:
    explicit QuickPlayServer(const MatchSettings& match);
    ~QuickPlayServer();

    [[nodiscard]] std::unique_ptr<Transport> connect();

    // Lets a frame's time pass, in which the server and the client take turns.
    void advance(double seconds, const std::function<void(Time)>& update_client);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace bankshot
