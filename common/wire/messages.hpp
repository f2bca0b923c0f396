#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/game/kit.hpp"
#include "common/game/rules.hpp"
#include "common/game/team.hpp"
#include "common/wire/bytes.hpp"
#include "common/wire/league_messages.hpp"
#include "common/wire/settings.hpp"

// The reliable messages, as checked game types. proto/control.proto is their form on the wire, and
// messages.cpp has the description of each that writes, reads and checks it.
namespace bankshot {

// One of the people at a client's machine. The client chooses the numbers.
using SeatId = std::uint8_t;
inline constexpr SeatId max_seats = 4;

// One client in a room, with all its seats. It has the same number when it comes back, even after leaving.
using MemberId = std::uint32_t;

// The most names in SpectatorList or TonightTable: that many fit one message.
inline constexpr std::size_t max_listed_names = 12;

// From the client.

struct SeatWish {
    SeatId seat = 0;
    std::string name;
    std::optional<Team> team;  // a request to move; none: where the seat is, or where there is most room
    bool away = false;         // a bot plays for now, and the place is kept
    std::optional<std::uint8_t> number;  // for the shirt, unless a teammate has it
    bool hidden = false;  // away because the game is out of sight, where no warning can be read

    bool operator==(const SeatWish&) const = default;
};

struct OpenRoom {
    bool listed = false;
    std::string password;   // empty: the server's, if it has one
    bool or_enter = false;  // if a room of that name is open already
};

// Shows that the client holds a person's key. Session adds it.
struct PersonProof {
    PublicKey key{};
    Signature signature{};
};

// What a Join means if its key already plays in that room.
enum class IfHere : std::uint8_t {
    PlayBeside,  // as someone else, since two games at one machine may be two people
    Ask,         // it may watch, and is refused with AlreadyHere if it wants to play
    TakeOver,    // it has those seats, and the other connection is closed
};

struct Join {
    std::string room;              // empty: the default room or, with `open`, a code that the server chooses
    std::string password;          // the room's if it has one, else the server's
    std::vector<SeatWish> seats;   // none: a spectator
    std::string name;              // of a spectator
    std::optional<OpenRoom> open;  // opens the room, and owns it
    std::string token;             // from an earlier Welcome, to have those seats back; harmless when stale
    bool reconnecting = false;     // this very client had the token, so its old connection is surely dead
    std::optional<PersonProof> proof;  // the server refuses a Join without one
    std::string host_secret;           // from the game that runs this very server
    IfHere if_here = IfHere::PlayBeside;
};

// Replaces the connection's seats with these. Those that there is no place for wait in the queue.
struct SetSeats {
    std::vector<SeatWish> seats;
};

// For the next match: in warm-up, or after the final score.
struct SetReady {
    bool ready = false;
};

struct Say {
    std::string text;
    bool team_only = false;  // from the stands, to the stands
    SeatId seat = 0;
};

// To kick this member.
struct CallVote {
    MemberId member = 0;
};

struct CastVote {
    bool yes = false;
};

// Someone at this machine is using a menu, and so is not idle.
struct Present {
    bool in_menu = true;  // if not, they are working the cameras in the stands
};

// About a Claim. The first two actions are for one's own, and the others for those who may settle it.
struct ClaimRequest {
    enum class Action : std::uint8_t { Ask, Withdraw, Approve, Refuse };

    Action action = Action::Ask;
    MemberId member = 0;
    SeatId seat = 0;
    std::string name;                  // as the claim gave it
    std::optional<PersonProof> proof;  // by that person's code, which settles it at once
};

// From here to SetKits, they are the owner's. Resuming also ends a wait for someone who has dropped.
struct SetPaused {
    bool paused = false;
};

// Between matches only.
struct SetMatch {
    MatchSettings settings;
};

struct SetOptions {
    RoomOptions options;
};

enum class OwnersCall : std::uint8_t {
    Start,
    Stop,  // back to warm-up
    Shuffle,
    Balance,  // by rating, and then by tonight's results
    PresetStandard,
    PresetDuel,
    PresetUsAgainstBots,
    HoldCountdown,  // nobody's being ready starts one, until it is released or the owner starts
    ReleaseCountdown,
    CancelCountdown,  // nobody is ready any more
};

struct Kick {
    MemberId member = 0;
    std::string reason;
};

// If the team is full, its newest player trades places with him.
struct MoveSeat {
    MemberId member = 0;
    SeatId seat = 0;
    std::optional<Team> team;  // none: to the stands
};

struct HandOver {
    MemberId member = 0;
};

// A reserved seat is kept for someone who has dropped, even while others wait.
struct ReserveSeats {
    MemberId member = 0;
    bool reserved = false;
};

// For someone on the ice, it waits for the next break.
struct SetHandicap {
    MemberId member = 0;
    SeatId seat = 0;
    int level = 0;
};

struct SetKits {
    Kits kits;
};

// These two are answered in chat lines of the kind Admin.
struct AdminLogin {
    std::string password;
};

struct AdminCommand {
    std::string line;
};

using ClientMessage = std::variant<Join, SetSeats, SetReady, Say, CallVote, CastVote, Present, ClaimRequest,
                                   SetPaused, SetMatch, SetOptions, OwnersCall, Kick, MoveSeat, HandOver,
                                   ReserveSeats, SetHandicap, SetKits, AdminLogin, AdminCommand, CupRequest>;

// From the server.

// The first message, with what holds for the whole visit.
struct Welcome {
    std::string server_name;
    std::string room;  // as it stands in an invite; empty: the default room
    bool listed = false;
    bool has_password = false;
    bool fixed_rules = false;  // the server's host set them, and the owner cannot
    MemberId member = 0;
    std::string token;  // secret: whoever has it can rejoin as this member

    bool operator==(const Welcome&) const = default;
};

// A person in a skater's slot. Bots play all other skaters.
struct Player {
    Slot slot = 0;
    std::string name;
    bool ready = false;
    bool away = false;  // a bot is covering
    MemberId member = 0;
    bool dropped = false;  // his connection is gone, and his place is kept
    SeatId seat = 0;
    std::optional<std::uint8_t> number;  // if he picked one
    bool reserved = false;
    int handicap = 0;       // zero while handicaps are off
    int next_handicap = 0;  // the same, unless another has been set for the next break

    bool operator==(const Player&) const = default;
};

struct OwnSeat {
    SeatId seat = 0;
    Slot slot = 0;

    bool operator==(const OwnSeat&) const = default;
};

enum class Pause : std::uint8_t { None, ByOwner, ForDropped, Resuming };

struct VoteState {
    MemberId target = 0;
    std::string name;
    int yes = 0;
    int needed = 0;
    int seconds_left = 0;
    bool may_vote = false;  // and has not yet

    bool operator==(const VoteState&) const = default;
};

// The room as one client sees it. It is sent whole whenever it changes.
struct RoomState {
    std::vector<Player> players;
    std::uint32_t spectators = 0;  // with those in the queue
    std::vector<OwnSeat> own_seats;
    bool owner = false;
    std::optional<MemberId> owner_member;
    RoomOptions options;
    Pause pause = Pause::None;
    int pause_seconds = 0;  // left of the wait for the dropped, or of the countdown to resume
    std::optional<VoteState> vote;
    std::optional<int> queue_place;        // from 1, of this client's first waiting seat
    std::optional<int> idle_seconds_left;  // until one of its seats is moved to the stands
    bool countdown_held = false;
    std::optional<MemberId> host_member;  // whose game runs the server; he cannot be kicked

    bool operator==(const RoomState&) const = default;
};

struct ListedSpectator {
    MemberId member = 0;
    std::string name;
    SeatId seat = 0;
    int handicap = 0;

    bool operator==(const ListedSpectator&) const = default;
};

// The first few of those who have no skater. The owner is sent further parts, so that he can move anyone.
struct SpectatorList {
    std::vector<ListedSpectator> queue;
    std::vector<ListedSpectator> spectators;
    std::uint32_t queue_length = 0;
    bool continues = false;  // the last part

    bool operator==(const SpectatorList&) const = default;
};

struct Pings {
    std::array<std::uint16_t, slot_count> ms{};  // round trips; zero for a bot

    bool operator==(const Pings&) const = default;
};

struct TonightRow {
    std::string name;
    std::uint32_t played = 0;
    std::uint32_t wins = 0;
    std::uint32_t goals = 0;
    std::uint32_t assists = 0;

    bool operator==(const TonightRow&) const = default;
};

// Of all matches since the room opened, best first.
struct TonightTable {
    std::vector<TonightRow> rows;

    bool operator==(const TonightTable&) const = default;
};

inline constexpr std::size_t max_named_sitting_out = 4;

// What comes next in the room.
struct NextUp {
    PerTeam<std::vector<std::string>> teams;  // the people of the next match; none while one is played
    std::vector<std::string> sitting_out;     // the first few, in the order of the queue
    std::uint32_t sitting_out_count = 0;
    PerTeam<int> series;  // the wins of the two teams that are on the ice
    std::string caption;  // for the scoreboard: "Series 2–1", or the cup's round

    bool operator==(const NextUp&) const = default;
};

// Someone who has come with a new key, under a name that the league knows.
struct Claim {
    MemberId member = 0;
    SeatId seat = 0;
    std::string name;  // these two are of the person that the league knows
    std::uint32_t played = 0;
    bool asked = false;  // they have said "That's me", and wait for an answer

    bool operator==(const Claim&) const = default;
};

// This client's own claims and, if it may settle them, those that others have asked for.
struct ClaimList {
    std::vector<Claim> claims;
    bool may_settle = false;

    bool operator==(const ClaimList&) const = default;
};

enum class ChatKind : std::uint8_t {
    All,
    TeamOnly,
    System,        // from the room itself: who came, went or was kicked
    Announcement,  // from the server's admin
    Admin,         // an answer to this client's own admin command
};

struct ChatLine {
    ChatKind kind = ChatKind::System;
    MemberId member = 0;  // these three are the speaker's, in the first two kinds
    std::string name;
    std::optional<Team> team;
    std::string text;

    bool operator==(const ChatLine&) const = default;
};

// Only the settings travel, since both ends make the same rules of them.
struct MatchRules {
    Rules rules;

    bool operator==(const MatchRules&) const = default;
};

struct ScoresheetPart {
    Bytes change;  // for apply_change
};

// Why a request came to nothing, when the connection goes on.
struct Notice {
    std::string text;
};

// Why the connection is about to be closed. Being reliable, it arrives however much is lost.
struct Dismissal {
    std::string reason;
};

using ServerMessage = std::variant<Welcome, RoomState, SpectatorList, Pings, TonightTable, NextUp, ClaimList,
                                   ChatLine, MatchRules, ScoresheetPart, Notice, Dismissal, Kits, SeasonTable,
                                   CupProgress, CupEntry, RatingChanges>;

[[nodiscard]] Bytes encode(ClientMessage message);
[[nodiscard]] Bytes encode(ServerMessage message);

// None if the message is malformed.
[[nodiscard]] std::optional<ClientMessage> decode_client_message(ByteView bytes);
[[nodiscard]] std::optional<ServerMessage> decode_server_message(ByteView bytes);

}  // namespace bankshot
