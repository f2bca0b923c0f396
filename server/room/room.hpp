#pragma once

#include <optional>
#include <set>
#include <string>

#include "common/bots/bot_players.hpp"
#include "server/room/chat_limiter.hpp"
#include "server/room/kick_vote.hpp"
#include "server/room/leaderboard.hpp"
#include "server/room/lobby_sender.hpp"
#include "server/room/ownership.hpp"
#include "server/room/pause_control.hpp"
#include "server/room/snapshot_sender.hpp"

namespace bankshot {

struct RoomConfig {
    Welcome welcome;  // all but the member and his token
    MatchRules rules;
    RoomOptions options;
    std::uint32_t max_spectators = 0;
    int snapshot_rate = ticks_per_second;  // to players
    int idle_seconds = 0;                  // of live play, until a player is moved to the stands; 0: never
    std::uint32_t seed = 0;
    Tick first_tick = 0;
};

// One rink, and everyone who plays or watches there. It is handed checked messages and told when to tick,
// and knows neither sockets nor clocks: its time is the ticks that it has played, and all that it has to say
// waits in its outbox.
//
// Each of its parts owns one kind of state, and the room holds the rules that join them: room.cpp those of
// a tick, room_members.cpp those of coming and going, and room_requests.cpp those of asking.
class Room {
public:
    explicit Room(const RoomConfig& config);

    // Why he cannot come in, if he cannot.
    [[nodiscard]] std::optional<DisconnectReason> refusal(const Join& join, const std::string& address) const;
    MemberId admit(const PeerInfo& peer, const Join& join);
    // Gives back the seats that the token stands for. None if it is stale, or its member is plainly here.
    [[nodiscard]] std::optional<MemberId> readmit(const PeerInfo& peer, const Join& join);
    // He said goodbye.
    void remove(MemberId id);
    // His connection was lost, so his place is kept.
    void drop(MemberId id);

    // These are for members who are connected.
    void handle(MemberId id, const ClientMessage& message);
    void handle(MemberId id, const InputBatch& batch, double seconds_to_tick);
    void note_round_trip(MemberId id, double seconds);

    // Plays one tick and queues its snapshots.
    Events tick();

    // For the server's admin, and for the owner and votes too.
    void kick(MemberId id, DisconnectReason cause, const std::string& reason);
    void set_muted(MemberId id, bool muted) { roster_.at(id).muted = muted; }
    void make_owner(MemberId id) { ownership_.put_first(id); }
    void tell_all(const ServerMessage& message);

    // Any call above may leave something here.
    [[nodiscard]] Outbox& outbox() { return outbox_; }

    [[nodiscard]] const RoomConfig& config() const { return config_; }
    [[nodiscard]] const Rules& rules() const { return config_.rules.rules; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Scoresheet& scoresheet() const { return scorekeeper_.sheet(); }
    // Of the people who are steering.
    [[nodiscard]] SlotNames names_on_ice() const;
    [[nodiscard]] const Seating& seating() const { return seating_; }
    [[nodiscard]] const Roster::Members& members() const { return roster_.members(); }
    [[nodiscard]] std::optional<MemberId> owner() const { return ownership_.owner(roster_); }
    [[nodiscard]] std::uint32_t spectators() const;
    [[nodiscard]] bool anyone_connected() const;
    [[nodiscard]] bool between_matches() const;

private:
    // room.cpp
    void count_votes();
    void keep_pause();
    void resume();
    void count_down();
    Inputs gather_inputs();
    void bench_if_idle(Slot slot);
    void change_phase(Phase from);
    void send_pings();
    [[nodiscard]] LobbyView lobby_view() const;
    void check_invariants() const;

    // room_members.cpp
    void connect(MemberId id, const PeerInfo& peer, const std::vector<SeatWish>& seats);
    void set_seats(MemberId id, const std::vector<SeatWish>& wishes);
    void fill_free_seats();
    void erase_member(MemberId id);
    void release_dropped();
    [[nodiscard]] bool stands_full() const;
    [[nodiscard]] std::set<MemberId> connected_players() const;

    // room_requests.cpp; each returns why not, or nothing.
    using Answer = std::optional<std::string>;
    Answer grant(MemberId id, const SetSeats& wanted);
    Answer grant(MemberId id, SetReady wanted);
    Answer grant(MemberId id, const Say& say);
    Answer grant(MemberId id, CallVote call);
    Answer grant(MemberId id, CastVote ballot) { return vote_.cast(id, ballot.yes); }
    Answer obey(MemberId owner, SetPaused wanted);
    Answer obey(MemberId owner, const SetMatch& wanted);
    Answer obey(MemberId owner, const SetOptions& wanted);
    Answer obey(MemberId owner, OwnersCall call);
    Answer obey(MemberId owner, const Kick& wanted);
    Answer set_match(const MatchSettings& settings);
    Answer set_options(const RoomOptions& options);
    Answer use_preset(std::optional<int> team_size, bool people_at_home);
    Answer deal_teams(bool by_form);
    void tell(MemberId id, const ServerMessage& message);
    void report(const std::string& text);

    [[nodiscard]] Time now() const { return after_seconds({}, static_cast<double>(age_) / ticks_per_second); }

    RoomConfig config_;
    std::int64_t age_ = 0;   // in ticks
    bool starting_ = false;  // at the owner's word

    World world_;
    BotPlayers bots_;
    Scorekeeper scorekeeper_;
    Leaderboard leaderboard_;

    Roster roster_;
    Seating seating_;
    Ownership ownership_;
    PauseControl pause_;
    KickVote vote_;
    ChatLimiter chat_;

    MatchFeeds feeds_;
    LobbySender lobby_sender_;
    SnapshotSender snapshot_sender_;
    Outbox outbox_;
};

}  // namespace bankshot
