#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/game/rules.hpp"
#include "common/game/team.hpp"
#include "common/wire/bytes.hpp"

// The reliable messages, as checked game types. proto/control.proto is their form on the wire.
namespace bankshot {

// One of the people at a client's machine. The client chooses the numbers.
using SeatId = std::uint8_t;
inline constexpr SeatId max_seats = 4;

struct SeatWish {
    SeatId seat = 0;
    std::string name;
    std::optional<Team> team;  // none: where there is most room, or where the seat already is
    bool away = false;         // a bot plays for now, and the place is kept

    bool operator==(const SeatWish&) const = default;
};

struct Join {
    std::string room;  // empty: the server's default room
    std::string password;
    std::vector<SeatWish> seats;  // none: a spectator
};

// Replaces the connection's seats with these, as far as there is room.
struct SetSeats {
    std::vector<SeatWish> seats;
};

struct SetReady {
    bool ready = false;
};

// Only the room's owner may pause.
struct SetPaused {
    bool paused = false;
};

// A kind of message from a later release. It is not malformed, and is passed over.
struct Unknown {};

using ClientMessage = std::variant<Join, SetSeats, SetReady, SetPaused, Unknown>;

// A person in a skater's slot. Bots play all other skaters.
struct Player {
    Slot slot = 0;
    std::string name;
    bool ready = false;
    bool away = false;

    bool operator==(const Player&) const = default;
};

struct OwnSeat {
    SeatId seat = 0;
    Slot slot = 0;

    bool operator==(const OwnSeat&) const = default;
};

// All that a client knows of its room besides the world. It is sent whole whenever it changes.
struct RoomState {
    std::string server_name;
    std::vector<Player> players;
    std::uint32_t spectators = 0;
    std::vector<OwnSeat> own_seats;
    bool owner = false;

    bool operator==(const RoomState&) const = default;
};

struct MatchRules {
    std::uint32_t revision = simulation_revision;
    Rules rules;
};

// Why a request came to nothing, when the connection goes on.
struct Notice {
    std::string text;
};

using ServerMessage = std::variant<RoomState, MatchRules, Notice, Unknown>;

[[nodiscard]] Bytes encode(const ClientMessage& message);
[[nodiscard]] Bytes encode(const ServerMessage& message);

// None if the message is malformed.
[[nodiscard]] std::optional<ClientMessage> decode_client_message(ByteView bytes);
[[nodiscard]] std::optional<ServerMessage> decode_server_message(ByteView bytes);

}  // namespace bankshot
