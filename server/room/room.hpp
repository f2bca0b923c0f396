#pragma once

#include <array>
#include <memory>
#include <optional>
#include <tuple>

#include "server/room/match_control.hpp"

namespace bankshot {

// The match as anyone may see it, which is as late as the stands do.
struct PublicView {
    World world;
    const Scoresheet& sheet;
    const LobbyView& lobby;  // with the rules, the kits and the players
};

// One rink, and everyone who plays or watches there. It is handed checked messages and told when to tick,
// and knows neither sockets nor clocks: its time is the ticks that it has played, and all that it has to say
// waits in its outbox. Each of its parts knows only those above it:
//
//   RunningMatch   inputs, step() and snapshots
//   Lobby          who is here, and where they sit
//   MatchControl   starts, pauses and settings
class Room {
public:
    explicit Room(const RoomConfig& config);

    // All that must outlive the process. It holds the members' tokens, so it is a secret.
    [[nodiscard]] Bytes save() const;
    // The saved room, with everyone dropped and the match waiting for them. Its settings, options and kits
    // replace those of `config`, unless the server has fixed them. None if the bytes are damaged, or of a
    // later format.
    [[nodiscard]] static std::optional<Room> restore(RoomConfig config, ByteView saved);

    // Plays one tick and queues its snapshots.
    Events tick();

    // These two are for members who are connected.
    void handle(MemberId id, const ClientMessage& message);
    // Returns whether the batch reports a stepped snapshot that came out wrong.
    bool handle(MemberId id, const InputBatch& batch, double seconds_to_tick);

    [[nodiscard]] Lobby& lobby() { return *lobby_; }
    [[nodiscard]] const Lobby& lobby() const { return *lobby_; }
    [[nodiscard]] MatchControl& control() { return *control_; }
    // Any change to the room may leave something here.
    [[nodiscard]] Outbox& outbox() { return lobby_->outbox; }

    [[nodiscard]] const RoomConfig& config() const { return *config_; }
    [[nodiscard]] const Rules& rules() const { return config_->rules.rules; }
    [[nodiscard]] const World& world() const { return match_->world; }
    [[nodiscard]] const Scoresheet& scoresheet() const { return match_->scorekeeper().sheet(); }
    // Of those who steered on the last tick.
    [[nodiscard]] const SlotNames& names() const { return reviewed_.names; }
    [[nodiscard]] bool between_matches() const { return match_->between_matches(); }
    [[nodiscard]] PublicView public_view() const;
    [[nodiscard]] const Seating& seating() const { return lobby_->seating; }
    [[nodiscard]] const Roster::Members& members() const { return lobby_->roster.members(); }
    [[nodiscard]] std::optional<MemberId> owner() const { return lobby_->owner(); }
    [[nodiscard]] bool anyone_connected() const { return lobby_->anyone_connected(); }

private:
    // Who has each, whether they steer, and whether they have dropped.
    using Seats = std::array<std::optional<std::tuple<MemberId, SeatId, bool, bool>>, slot_count>;

    struct Reviewed {
        Seats seats;
        SlotNames names;
        TeamList teams;
    };

    [[nodiscard]] bool needs_review();
    [[nodiscard]] Seats seats_now() const;

    // They refer to each other, so they must stay where they are when the room is moved.
    std::unique_ptr<RoomConfig> config_;
    std::unique_ptr<RunningMatch> match_;
    std::unique_ptr<Lobby> lobby_;
    std::unique_ptr<MatchControl> control_;
    Reviewed reviewed_;
    bool asked_ = false;  // a request has come since the last tick
};

}  // namespace bankshot
