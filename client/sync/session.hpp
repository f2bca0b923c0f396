#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/sync/link_monitor.hpp"
#include "client/sync/match_sync.hpp"
#include "common/net/address.hpp"
#include "common/net/faults.hpp"
#include "common/net/transport.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

enum class SessionState : std::uint8_t { Connecting, Joined, Ended };

// One visit to a server, from the handshake to the goodbye.
class Session {
public:
    // Returns at once: name lookup and the handshake go on in update(). Destroying it cancels or leaves.
    Session(const Address& address, Join join, const Faults& faults = {});
    Session(std::unique_ptr<Transport> transport, Join join);

    // Call once per frame, in every state.
    void update(Time now, const Steering& steering);

    [[nodiscard]] SessionState state() const { return state_; }
    // Once Ended: why, as a sentence for the user.
    [[nodiscard]] const std::string& end_reason() const { return end_reason_; }

    // Before the server has let us in, it waits until then.
    void send(const ClientMessage& message);
    void set_foresight(Foresight foresight) { foresight_ = foresight; }
    void set_interpolate_others(bool interpolate) {
        set_foresight(interpolate ? Foresight::AllButOtherSkaters : Foresight::Everything);
    }

    // The rest is meaningful once Joined.
    [[nodiscard]] const RoomState& room() const { return room_; }
    [[nodiscard]] const Rules& rules() const { return rules_.rules; }
    // What to draw now: predicted or interpolated, with corrections faded. Score and phase are the server's.
    [[nodiscard]] const World& picture() const { return sync_.picture(); }
    // The newest snapshot.
    [[nodiscard]] const World& confirmed() const { return sync_.confirmed(); }
    // What has come into the picture since the last call, each thing once.
    [[nodiscard]] Events take_events() { return sync_.take_events(); }
    [[nodiscard]] std::vector<std::string> take_notices();
    [[nodiscard]] const NetReport& net_report() const { return monitor_.report(); }

    // For measuring.
    [[nodiscard]] const MatchSync& sync() const { return sync_; }
    [[nodiscard]] LinkStats link_stats() const { return stats_; }

private:
    void handle(const Opened& opened, Time now);
    void handle(const Received& received, Time now);
    void handle(const Closed& closed, Time now);
    void read_control(ByteView bytes);
    void read_snapshot(ByteView bytes, Time now);
    void play(Time now, const Steering& steering);
    void end(std::string reason);

    std::unique_ptr<Transport> transport_;
    std::optional<PeerId> server_;
    std::vector<ClientMessage> outbox_;
    SessionState state_ = SessionState::Connecting;
    std::string end_reason_;

    RoomState room_;
    MatchRules rules_;
    bool has_room_ = false;
    bool has_rules_ = false;
    std::vector<std::string> notices_;

    Baselines baselines_;
    MatchSync sync_;
    Foresight foresight_ = Foresight::Everything;
    Time last_heard_;
    Time last_sent_;

    LinkMonitor monitor_;
    LinkStats stats_;
};

}  // namespace bankshot
