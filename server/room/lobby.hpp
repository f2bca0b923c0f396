#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/room/chat_limiter.hpp"
#include "server/room/handicaps.hpp"
#include "server/room/kick_vote.hpp"
#include "server/room/leaderboard.hpp"
#include "server/room/lobby_sender.hpp"
#include "server/room/next_match_planner.hpp"
#include "server/room/ownership.hpp"
#include "server/room/running_match.hpp"

namespace bankshot {

// Why a request came to nothing. None: it was carried out.
using Answer = std::optional<std::string>;

// The people in one room: how they come and go, where they sit, and what they are told. Each public part owns
// one kind of state, and the methods are the rules that join several of them.
class Lobby {
public:
    Lobby(const RoomConfig& config, RunningMatch& match)
        : seating{config, match.world},
          next_match{config, match.world, roster, seating},
          config_{config},
          match_{match} {}

    // Closes votes, frees the seats of the idle and the long gone, and gives free seats to the queue.
    void tick();

    // Why this client cannot come in, if it cannot.
    [[nodiscard]] std::optional<DisconnectReason> refusal(const PeerInfo& peer, const Join& join) const;
    MemberId admit(const PeerInfo& peer, const Join& join);
    // Gives back the seats that are kept for this token or key. None if there are none, or their member is
    // plainly here.
    [[nodiscard]] std::optional<MemberId> readmit(const PeerInfo& peer, const Join& join);
    // The member said goodbye.
    void remove(MemberId id);
    // The member's connection was lost, so their place is kept.
    void drop(MemberId id);
    void kick(MemberId id, DisconnectReason cause, const std::string& reason);

    void set_seats(MemberId id, const std::vector<SeatWish>& wishes);
    Answer move(const MoveSeat& wanted);
    // For a whole line-up, which would flood the chat.
    Answer move_quietly(const MoveSeat& wanted);

    void note_activity(MemberId id);
    void note_round_trip(MemberId id, double seconds);
    void show_league(const std::vector<ServerMessage>& messages);

    void tell(MemberId id, const ServerMessage& message);
    void tell_all(const ServerMessage& message);
    void report(const std::string& text);
    // For news that the delayed stands must hear as late as they see it.
    void report_on_match(const std::string& text);

    [[nodiscard]] std::optional<MemberId> owner() const { return ownership.owner(roster); }
    [[nodiscard]] std::uint32_t spectators() const;
    [[nodiscard]] bool stands_full() const;
    [[nodiscard]] bool anyone_connected() const;
    [[nodiscard]] std::set<MemberId> connected_players() const;
    [[nodiscard]] PersonId person_of(const SeatHolder& holder) const {
        return roster.at(holder.member).names.at(holder.id).person;
    }
    [[nodiscard]] Handicaps::People seated_people() const;
    [[nodiscard]] Time now() const { return after_seconds({}, static_cast<double>(age_) / ticks_per_second); }

    Roster roster;
    Seating seating;
    NextMatchPlanner next_match;
    Ownership ownership;
    KickVote vote;
    ChatLimiter chat;
    Leaderboard leaderboard;
    Handicaps handicaps;
    std::shared_ptr<const std::vector<Bytes>> league;  // its messages, if there is one
    std::map<PersonId, int> ratings;                   // above or below a newcomer's
    std::map<PersonId, Team> cup_sides;                // of those here who belong in the cup's match
    std::string cup_caption;                           // for the scoreboard, in place of the series
    std::vector<Claim> claims;
    std::vector<MemberId> claim_settlers;
    LobbySender sender;
    Outbox outbox;

private:
    void release_kept_seats();
    [[nodiscard]] std::optional<MemberId> playing_twin(PersonId key) const;
    [[nodiscard]] std::optional<MemberId> earlier_self(const PeerInfo& peer, const Join& join) const;
    void take_place_of_twins(MemberId id);
    void count_votes();
    void bench_idlers();
    void fill_free_seats();
    void post_pings();
    void connect(MemberId id, const PeerInfo& peer, const Join& join);
    void erase_member(MemberId id);

    const RoomConfig& config_;
    RunningMatch& match_;
    std::int64_t age_ = 0;  // in ticks
};

}  // namespace bankshot
