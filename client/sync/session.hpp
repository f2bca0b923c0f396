#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/sync/link_monitor.hpp"
#include "client/sync/lobby_mirror.hpp"
#include "client/sync/match_sync.hpp"
#include "client/sync/reconnector.hpp"
#include "client/sync/snapshot_reader.hpp"
#include "client/sync/wanted_seats.hpp"
#include "common/net/person_key.hpp"
#include "common/net/transport.hpp"

namespace bankshot {

enum class SessionState : std::uint8_t { Connecting, Joined, Ended };

// One stay on a server, from the handshake to the goodbye. If the connection is lost on the way, it makes
// another and asks for its seats back. It is handed the time and a way to connect, and knows no socket, so
// the same code plays over ENet, in a browser, and over the in-memory link.
class Session {
public:
    // Makes an encrypted connection to a server that must have this key, if the key is not empty.
    using Dial = std::function<std::unique_ptr<Transport>(const std::string& server_key)>;

    // Returns at once: the handshake goes on in update(). Destroying it cancels or leaves.
    Session(Dial dial, Join join, std::string server_key = {},
            const PersonKey& person = PersonKey::generate());

    // Call once per frame, in every state.
    void update(Time now, const Steering& steering);

    [[nodiscard]] SessionState state() const { return state_; }
    // Still Joined, but the picture stands still until the server is reached again.
    [[nodiscard]] bool reconnecting() const { return reconnector_.trying(); }
    // The same, and the server has said that it will be back with the match as it was.
    [[nodiscard]] bool server_restarting() const { return reconnector_.server_restarting(); }
    [[nodiscard]] int reconnects() const { return reconnects_; }
    // Once Ended: why, as a sentence for the user and as a code.
    [[nodiscard]] const std::string& end_reason() const { return end_.reason; }
    [[nodiscard]] DisconnectReason cause() const { return end_.cause; }
    // The server's fingerprint, once it has proved it, even if it was not the one expected.
    [[nodiscard]] const std::string& server_key() const { return server_key_; }

    // While there is no connection, it waits for one.
    void send(const ClientMessage& message);
    // A change goes out with the next update().
    [[nodiscard]] WantedSeats& seats() { return seats_; }
    [[nodiscard]] const WantedSeats& seats() const { return seats_; }
    void set_prediction_mode(PredictionMode prediction_mode) { prediction_mode_ = prediction_mode; }
    void set_interpolate_others(bool interpolate) {
        set_prediction_mode(interpolate ? PredictionMode::AllButOtherSkaters : PredictionMode::Everything);
    }
    // A lost connection then ends the session, which is what a measurement must see.
    void never_reconnect() { reconnector_.disable(); }
    // Called with each of the server's worlds that is the newest so far, and the events that are new in it.
    // That includes the worlds that were rebuilt between snapshots, or after an outage.
    void on_snapshot(std::function<void(const World&, const Events&)> hook) {
        on_snapshot_ = std::move(hook);
    }

    // The rest is meaningful once Joined.
    [[nodiscard]] const Welcome& welcome() const { return lobby_.welcome; }
    [[nodiscard]] const RoomState& room() const { return lobby_.room; }
    [[nodiscard]] const SpectatorList& spectator_list() const { return lobby_.spectator_list; }
    [[nodiscard]] const Pings& pings() const { return lobby_.pings; }
    [[nodiscard]] const TonightTable& tonight() const { return lobby_.tonight; }
    [[nodiscard]] const NextUp& next_up() const { return lobby_.next_up; }
    [[nodiscard]] const ClaimList& claims() const { return lobby_.claims; }
    [[nodiscard]] const Scoresheet& scoresheet() const { return lobby_.scoresheet; }
    [[nodiscard]] const Rules& scoresheet_rules() const { return lobby_.scoresheet_rules; }
    [[nodiscard]] const Kits& kits() const { return lobby_.kits; }
    // Without a league, the next four are empty and a CupRequest is refused.
    [[nodiscard]] bool has_league() const { return !lobby_.season.season.empty(); }
    [[nodiscard]] const SeasonTable& season() const { return lobby_.season; }
    [[nodiscard]] const std::vector<RatingChange>& rating_changes() const { return lobby_.rating_changes; }
    [[nodiscard]] const Cup& cup() const { return lobby_.cup; }
    [[nodiscard]] const std::string& cup_path() const { return lobby_.cup_path; }
    [[nodiscard]] const Rules& rules() const { return lobby_.rules.rules; }
    // What to draw now: predicted or interpolated, with corrections faded. Score and phase are the server's.
    [[nodiscard]] const World& picture() const { return sync_.picture(); }
    // The newest snapshot. While all goes as predicted, it may be a heartbeat old.
    [[nodiscard]] const World& confirmed() const { return sync_.confirmed(); }
    // What has come since the last call, each thing once.
    [[nodiscard]] Events take_events() { return sync_.take_events(); }
    [[nodiscard]] std::vector<std::string> take_notices() { return std::exchange(lobby_.notices, {}); }
    [[nodiscard]] std::vector<ChatLine> take_chat() { return std::exchange(lobby_.chat, {}); }
    [[nodiscard]] const NetReport& net_report() const { return monitor_.report(); }

    // For measuring.
    [[nodiscard]] const MatchSync& sync() const { return sync_; }
    [[nodiscard]] std::uint32_t mismatches() const { return connection_.snapshots.mismatches(); }
    [[nodiscard]] LinkStats link_stats() const { return stats_; }
    [[nodiscard]] TransportKind transport_kind() const { return transport_kind_; }

private:
    // What lasts only as long as one connection.
    struct Connection {
        std::unique_ptr<Transport> transport;
        std::optional<PeerId> server;
        bool has_room = false;
        bool has_rules = false;
        bool in_sync = false;
        SnapshotReader snapshots;
        std::uint64_t bytes_in = 0;
        double alive_seconds = 0;  // for which datagrams went on coming, though the match never did
        std::int32_t ticks_without_control = 0;
        Time last_sent;
        Time join_sent;
        std::optional<double> join_round_trip_s;
    };

    void handle(const Opened& opened, Time now);
    void handle(const Received& received, Time now);
    void handle(const Closed& closed, Time now);
    void read_message(ServerMessage message);
    void read_snapshot(ByteView bytes, Time now);
    void call_hook(const Snapshot& snapshot) const;
    void send_batch(Time now);
    [[nodiscard]] bool is_dead(Time now);
    [[nodiscard]] bool loses_large_datagrams() const;
    void play(Time now, const Steering& steering);

    Dial dial_;
    std::string server_key_;
    PersonKey person_;
    Connection connection_;
    WantedSeats seats_;
    Reconnector reconnector_;
    int reconnects_ = 0;
    std::vector<ClientMessage> outbox_;
    SessionState state_ = SessionState::Connecting;
    Closed end_{.cause = DisconnectReason::Left};

    LobbyMirror lobby_;
    MatchSync sync_;
    PredictionMode prediction_mode_ = PredictionMode::Everything;
    std::function<void(const World&, const Events&)> on_snapshot_;
    LinkMonitor monitor_;
    LinkStats stats_;
    TransportKind transport_kind_ = TransportKind::Enet;
};

}  // namespace bankshot
