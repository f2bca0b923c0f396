#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/sync/net_report.hpp"
#include "common/game/event.hpp"
#include "common/game/world.hpp"
#include "common/net/address.hpp"
#include "common/net/faults.hpp"
#include "common/net/time.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

enum class SessionState : std::uint8_t { Connecting, Joined, Ended };

// Asked once per tick for each own seat, with the world that the input will act on.
using Steering = std::function<Input(OwnSeat seat, const World& world)>;

// One visit to a server, from the handshake to the goodbye.
class Session {
public:
    // Returns at once: name lookup and the handshake go on in update(). Destroying it cancels or leaves.
    Session(const Address& address, Join join, const Faults& faults = {});

    // Call once per frame, in every state.
    void update(Time now, const Steering& steering);

    [[nodiscard]] SessionState state() const;
    // Once Ended: why, as a sentence for the user.
    [[nodiscard]] const std::string& end_reason() const;

    void send(const ClientMessage& message);
    void set_interpolate_others(bool interpolate);

    // The rest is meaningful once Joined.
    [[nodiscard]] const RoomState& room() const;
    [[nodiscard]] const Rules& rules() const;
    // What to draw now: predicted or interpolated, with corrections faded. Score and phase are the server's.
    [[nodiscard]] const World& picture() const;
    // The newest snapshot.
    [[nodiscard]] const World& confirmed() const;
    // What has come into the picture since the last call, each thing once.
    [[nodiscard]] Events take_events();
    [[nodiscard]] std::vector<std::string> take_notices();
    [[nodiscard]] const NetReport& net_report() const;
};

}  // namespace bankshot
