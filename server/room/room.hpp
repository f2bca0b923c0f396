#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common/bots/bot.hpp"
#include "common/wire/input_batch.hpp"
#include "server/room/coverage.hpp"
#include "server/room/member.hpp"
#include "server/room/seating.hpp"
#include "server/room/tonight.hpp"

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

// A connection that the room has done with, and that its host must close.
struct Ejected {
    PeerId peer = 0;
    DisconnectReason cause = DisconnectReason::Kicked;
    std::string reason;
};

// One rink, and everyone who plays or watches there. It is handed checked messages and told when to tick,
// and knows neither sockets nor clocks: its time is the ticks that it has played.
//
// room.cpp plays the ticks, room_members.cpp lets people in and out, room_requests.cpp answers what they
// ask for, and room_news.cpp keeps them told.
class Room {
public:
    Room(const RoomConfig& config, Transport& transport);

    // Why he cannot come in, if he cannot.
    [[nodiscard]] std::optional<DisconnectReason> refusal(const Join& join, const std::string& address) const;
    MemberId admit(PeerId peer, const std::string& address, const Join& join);
    // Gives back the seats that the token stands for. None if it is stale, or its member is plainly here.
    [[nodiscard]] std::optional<MemberId> readmit(PeerId peer, const std::string& address, const Join& join);
    // He said goodbye.
    void remove(MemberId id);
    // His connection was lost, so his place is kept.
    void drop(MemberId id);

    // These are for members who are connected.
    void handle(MemberId id, const ClientMessage& message);
    void handle(MemberId id, const InputBatch& batch, double seconds_to_tick);

    // Plays one tick and queues its snapshots.
    Events tick();

    // For the server's admin, and for the owner and votes too.
    void kick(MemberId id, DisconnectReason cause, const std::string& reason);
    void set_muted(MemberId id, bool muted) { members_.at(id).muted = muted; }
    void make_owner(MemberId id);
    void tell_all(const ChatLine& line);

    [[nodiscard]] std::vector<Ejected> take_ejected();

    [[nodiscard]] const RoomConfig& config() const { return config_; }
    [[nodiscard]] const Rules& rules() const { return config_.rules.rules; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Scoresheet& scoresheet() const { return scorekeeper_.sheet(); }
    // Of the people who steered on the last tick.
    [[nodiscard]] const SlotNames& names_on_ice() const { return names_on_ice_; }
    [[nodiscard]] const Seating& seating() const { return seating_; }
    [[nodiscard]] const std::map<MemberId, Member>& members() const { return members_; }
    [[nodiscard]] std::optional<MemberId> owner() const { return owner_; }
    [[nodiscard]] std::uint32_t spectators() const;
    [[nodiscard]] bool anyone_connected() const;
    [[nodiscard]] bool between_matches() const;

private:
    static constexpr Rate room_chat_rate{.per_second = 4, .burst = 40};

    struct Vote {
        MemberId target = 0;
        Time closes;
        std::map<MemberId, std::optional<bool>> ballots;  // of those who were playing when it was called

        [[nodiscard]] int count(std::optional<bool> ballot) const;
        // Nobody can be voted out by one person.
        [[nodiscard]] int needed() const { return std::max(2, static_cast<int>(ballots.size()) / 2 + 1); }
    };

    // What all members are told alike, made once for each edition.
    struct News {
        std::uint64_t edition = 0;
        RoomState room;
        Stands stands;
        Standings standings;
    };

    // room.cpp
    void count_down();
    void keep_pause();
    void set_paused(bool paused);
    Inputs gather_inputs();
    void watch_for_idling(Slot slot, const Input& input);
    void change_phase(Phase from);

    // room_members.cpp
    void connect(MemberId id, PeerId peer, const std::string& address, const std::vector<SeatWish>& seats);
    void set_seats(MemberId id, std::vector<SeatWish> wishes);
    const std::string& give_name(Member& member, SeatId seat, const std::string& wished);
    void take_stock();
    void release_dropped();
    [[nodiscard]] bool stands_full() const;

    // room_requests.cpp; each returns why not, or nothing.
    using Answer = std::optional<std::string>;
    Answer grant(MemberId id, const SetSeats& wanted);
    Answer grant(MemberId id, SetReady wanted);
    Answer grant(MemberId id, const Say& say);
    Answer grant(MemberId id, CallVote call);
    Answer grant(MemberId id, CastVote ballot);
    Answer obey(SetPaused wanted);
    Answer obey(const SetMatch& wanted);
    Answer obey(const SetOptions& wanted);
    Answer obey(OwnersCall call);
    Answer obey(const Kick& wanted);
    Answer use_preset(std::optional<int> team_size, bool people_at_home);
    Answer deal_teams(bool by_form);
    void count_votes();

    // room_news.cpp
    void send_news();
    void gather_news();
    void tell_news(MemberId id, Member& member);
    void send_pings();
    void send_match(Member& member);
    void tell(const Member& member, const ServerMessage& message);
    void report(const std::string& text);

    // He is warned for the last quarter of his time.
    [[nodiscard]] std::int32_t idle_warning_ticks() const {
        return config_.idle_seconds * 3 / 4 * ticks_per_second;
    }
    [[nodiscard]] Time now() const { return after_seconds({}, static_cast<double>(age_) / ticks_per_second); }

    RoomConfig config_;
    Transport& transport_;
    std::int64_t age_ = 0;  // in ticks

    World world_;
    std::array<std::optional<Bot>, slot_count> bots_;
    SlotNames names_on_ice_;
    Scorekeeper scorekeeper_;
    Coverage coverage_;
    Tonight tonight_;

    std::map<MemberId, Member> members_;
    MemberId last_member_ = 0;
    std::set<std::string> names_;
    Seating seating_;
    std::optional<MemberId> owner_;
    std::int64_t claims_ = 0;
    std::vector<Ejected> ejected_;

    bool starting_ = false;  // at the owner's word
    Pause pause_ = Pause::None;
    std::int32_t pause_ticks_ = 0;
    std::optional<Vote> vote_;
    std::map<std::string, Time> next_vote_;  // by the caller's address
    std::map<std::string, Time> barred_;     // addresses, until then
    TokenBucket chat_;
    TokenBucket reports_;

    std::uint64_t edition_ = 1;  // raised whenever the news may have changed
    std::uint64_t rules_edition_ = 1;
    News news_;
    Bytes own_snapshot_;  // kept only for its memory
};

}  // namespace bankshot
