#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/sync/link_monitor.hpp"
#include "client/sync/match_sync.hpp"
#include "common/game/scoresheet.hpp"
#include "common/net/address.hpp"
#include "common/net/faults.hpp"
#include "common/net/transport.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

enum class SessionState : std::uint8_t { Connecting, Joined, Ended };

// One visit to a server, from the handshake to the goodbye. If the connection is lost on the way, it makes
// another and asks for its seats back.
class Session {
public:
    // Makes a connection to a server that must have this key, if it is not empty.
    using Dial = std::function<std::unique_ptr<Transport>(const std::string& server_key)>;

    // Returns at once: name lookup and the handshake go on in update(). Destroying it cancels or leaves.
    Session(const Address& address, Join join, const Faults& faults = {});
    Session(Dial dial, Join join, std::string server_key = {});

    // Call once per frame, in every state.
    void update(Time now, const Steering& steering);

    [[nodiscard]] SessionState state() const { return state_; }
    // Still Joined, but the picture stands still until the server is reached again.
    [[nodiscard]] bool reconnecting() const { return lost_at_.has_value(); }
    // Once Ended: why, as a sentence for the user and as a code.
    [[nodiscard]] const std::string& end_reason() const { return end_reason_; }
    [[nodiscard]] DisconnectReason cause() const { return cause_; }
    // The server's fingerprint, once it has proved it, even if it was not the one expected.
    [[nodiscard]] const std::string& server_key() const { return server_key_; }

    // While there is no connection, it waits for one.
    void send(const ClientMessage& message);
    void set_prediction_mode(PredictionMode prediction_mode) { prediction_mode_ = prediction_mode; }
    void set_interpolate_others(bool interpolate) {
        set_prediction_mode(interpolate ? PredictionMode::AllButOtherSkaters : PredictionMode::Everything);
    }
    // A lost connection then ends the visit, which is what a measurement must see.
    void never_reconnect() { reconnects_ = false; }
    // Called with each snapshot that is the newest so far, and the events that are new in it.
    void on_snapshot(std::function<void(const World&, const Events&)> hook) {
        on_snapshot_ = std::move(hook);
    }

    // The rest is meaningful once Joined.
    [[nodiscard]] const Welcome& welcome() const { return welcome_; }
    [[nodiscard]] const RoomState& room() const { return room_; }
    [[nodiscard]] const Stands& stands() const { return stands_; }
    [[nodiscard]] const Pings& pings() const { return pings_; }
    [[nodiscard]] const Standings& standings() const { return standings_; }
    [[nodiscard]] const Scoresheet& scoresheet() const { return scoresheet_; }
    [[nodiscard]] const Rules& rules() const { return rules_.rules; }
    // What to draw now: predicted or interpolated, with corrections faded. Score and phase are the server's.
    [[nodiscard]] const World& picture() const { return sync_.picture(); }
    // The newest snapshot.
    [[nodiscard]] const World& confirmed() const { return sync_.confirmed(); }
    // What has come since the last call, each thing once.
    [[nodiscard]] Events take_events() { return sync_.take_events(); }
    [[nodiscard]] std::vector<std::string> take_notices();
    [[nodiscard]] std::vector<ChatLine> take_chat();
    [[nodiscard]] const NetReport& net_report() const { return monitor_.report(); }

    // For measuring.
    [[nodiscard]] const MatchSync& sync() const { return sync_; }
    [[nodiscard]] LinkStats link_stats() const { return stats_; }

private:
    // What lasts only as long as one connection.
    struct Connection {
        std::unique_ptr<Transport> transport;
        std::optional<PeerId> server;
        bool has_room = false;
        bool has_rules = false;
        bool in_sync = false;
        Baselines baselines;
        Time last_heard;
        Time last_sent;
    };

    void handle(const Opened& opened, Time now);
    void handle(const Received& received, Time now);
    void handle(const Closed& closed, Time now);
    void read(Welcome&& welcome);
    void read(RoomState&& room);
    void read(Stands&& stands) { stands_ = std::move(stands); }
    void read(Pings pings) { pings_ = pings; }
    void read(Standings&& standings) { standings_ = std::move(standings); }
    void read(ChatLine&& line);
    void read(const MatchRules& rules);
    void read(const ScoresheetPart& part);
    void read(Notice&& notice);
    void read(Dismissal&& dismissal) { dismissal_ = std::move(dismissal.reason); }
    void read(Unknown /*from_a_later_release*/) {}
    void read_snapshot(ByteView bytes, Time now);
    void play(Time now, const Steering& steering);
    void lose_connection(const Closed& closed, Time now);

    Dial dial_;
    Join join_;  // kept up to date, for reconnecting
    std::string server_key_;
    Connection connection_;
    std::vector<ClientMessage> outbox_;
    SessionState state_ = SessionState::Connecting;
    bool reconnects_ = true;
    std::optional<Time> lost_at_;
    Time next_dial_;
    std::string dismissal_;
    std::string end_reason_;
    DisconnectReason cause_ = DisconnectReason::Left;

    Welcome welcome_;
    RoomState room_;
    Stands stands_;
    Pings pings_;
    Standings standings_;
    Scoresheet scoresheet_;
    MatchRules rules_;
    std::vector<std::string> notices_;
    std::vector<ChatLine> chat_;

    MatchSync sync_;
    PredictionMode prediction_mode_ = PredictionMode::Everything;
    std::function<void(const World&, const Events&)> on_snapshot_;
    LinkMonitor monitor_;
    LinkStats stats_;
};

}  // namespace bankshot
