#pragma once

#include <optional>
#include <set>
#include <string>

#include "common/bots/bot_players.hpp"
#include "server/room/chat_limiter.hpp"
#include "server/room/countdown.hpp"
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
    Kits kits;
};

// The match as anyone may see it, which is as late as the stands do.
struct PublicView {
    World world;
    const Scoresheet& sheet;
    const LobbyView& lobby;  // with the rules, the kits and the players
};

// One rink, and everyone who plays or watches there. It is handed checked messages and told when to tick,
// and knows neither sockets nor clocks: its time is the ticks that it has played, and all that it has to say
// waits in its outbox.
//
// Each of its parts owns one kind of state, and the room holds the rules that join them: room.cpp those of
// a tick, room_members.cpp those of coming and going, room_requests.cpp those of asking, and room_saving.cpp
// those of a restart.
class Room {
public:
    explicit Room(const RoomConfig& config);

    // All that must outlive the process. It holds the members' tokens, so it is a secret.
    [[nodiscard]] Bytes save() const;
    // The saved room, with everyone dropped and the match waiting for them. Its settings, options and kits
    // replace those of `config`, unless the server has fixed them. None if the bytes are damaged, or of a
    // later format.
    [[nodiscard]] static std::optional<Room> restore(RoomConfig config, ByteView saved);

    // Why he cannot come in, if he cannot.
    [[nodiscard]] std::optional<DisconnectReason> refusal(const PeerInfo& peer, const Join& join) const;
    MemberId admit(const PeerInfo& peer, const Join& join);
    // Gives back the seats that are kept for his token or his key. None if there are none, or their member is
    // plainly here.
    [[nodiscard]] std::optional<MemberId> readmit(const PeerInfo& peer, const Join& join);
    // He said goodbye.
    void remove(MemberId id);
    // His connection was lost, so his place is kept.
    void drop(MemberId id);

    // These are for members who are connected.
    void handle(MemberId id, const ClientMessage& message);
    // Returns whether the batch reports a stepped snapshot that came out wrong.
    bool handle(MemberId id, const InputBatch& batch, double seconds_to_tick);
    void note_round_trip(MemberId id, double seconds);

    // Plays one tick and queues its snapshots.
    Events tick();

    // For the server's admin, and for the owner and votes too. An Answer says why not, or is nothing.
    using Answer = std::optional<std::string>;
    Answer start();
    Answer move(const MoveSeat& wanted);
    // For a whole line-up, which would flood the chat.
    Answer move_quietly(const MoveSeat& wanted);
    Answer set_kits(const Kits& kits);
    void kick(MemberId id, DisconnectReason cause, const std::string& reason);
    void set_muted(MemberId id, bool muted) { roster_.at(id).muted = muted; }
    void make_owner(MemberId id) { ownership_.put_first(id); }
    void tell(MemberId id, const ServerMessage& message);
    void tell_all(const ServerMessage& message);
    // What lobbies show of the league, and the ratings by which teams are balanced.
    void set_league(const std::vector<ServerMessage>& messages, std::map<PersonId, int> ratings);
    // The server is waiting for this match to end, so no pause may keep it for long.
    void wind_down() { winding_down_ = true; }

    // Any call above may leave something here.
    [[nodiscard]] Outbox& outbox() { return outbox_; }

    [[nodiscard]] const RoomConfig& config() const { return config_; }
    [[nodiscard]] const Rules& rules() const { return config_.rules.rules; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Scoresheet& scoresheet() const { return scorekeeper_.sheet(); }
    [[nodiscard]] PublicView public_view() const;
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
    void keep_owner();
    [[nodiscard]] bool waits_for_owner() const;
    void count_down();
    Inputs gather_inputs();
    [[nodiscard]] TeamList team_list() const;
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
    void note_activity(MemberId id);
    void release_dropped();
    [[nodiscard]] bool stands_full() const;
    [[nodiscard]] std::set<MemberId> connected_players() const;

    // room_requests.cpp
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
    Answer obey(MemberId /*owner*/, const MoveSeat& wanted) { return move(wanted); }
    Answer obey(MemberId owner, HandOver heir);
    Answer obey(MemberId owner, ReserveSeats wanted);
    Answer obey(MemberId /*owner*/, const SetKits& wanted) { return set_kits(wanted.kits); }
    void return_to_warm_up();
    Answer set_match(const MatchSettings& settings);
    Answer set_options(const RoomOptions& options);
    Answer use_preset(std::optional<int> team_size, bool people_at_home);
    Answer deal_teams(bool by_form);
    void report(const std::string& text);
    // For news that the delayed stands must hear as late as they see it.
    void report_on_match(const std::string& text);

    [[nodiscard]] Time now() const { return after_seconds({}, static_cast<double>(age_) / ticks_per_second); }

    RoomConfig config_;
    std::int64_t age_ = 0;  // in ticks
    bool winding_down_ = false;
    std::optional<MemberId> announced_owner_;

    World world_;
    World last_played_;  // as step() left it, so that any edit since shows by comparing
    BotPlayers bots_;
    Scorekeeper scorekeeper_;
    Leaderboard leaderboard_;
    std::shared_ptr<const std::vector<Bytes>> league_;
    std::map<PersonId, int> ratings_;  // above or below a newcomer's

    Roster roster_;
    Seating seating_;
    Ownership ownership_;
    Countdown countdown_;
    PauseControl pause_;
    KickVote vote_;
    ChatLimiter chat_;

    MatchFeeds feeds_;
    LobbySender lobby_sender_;
    SnapshotSender snapshot_sender_;
    Outbox outbox_;
};

}  // namespace bankshot
