#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/bots/bot.hpp"
#include "common/net/transport.hpp"
#include "common/wire/input_batch.hpp"
#include "server/room/input_ledger.hpp"
#include "server/room/pacer.hpp"
#include "server/room/seating.hpp"
#include "server/room/snapshot_feed.hpp"

namespace bankshot {

struct RoomConfig {
    std::string server_name;
    MatchRules rules;
    std::uint32_t max_spectators = 0;
    int snapshot_rate = ticks_per_second;  // to players
    std::uint32_t seed = 0;
    Tick first_tick = 0;
};

// One rink, and everyone who plays or watches there. It is handed checked messages and told when to tick,
// and knows neither sockets nor clocks.
class Room {
public:
    Room(const RoomConfig& config, Transport& transport);

    // Why not, if there is no room for him.
    [[nodiscard]] std::optional<Farewell> admit(PeerId peer, const std::vector<SeatWish>& seats);
    void remove(PeerId peer);

    // These are for admitted peers.
    void handle(PeerId peer, const ClientMessage& message);
    void handle(PeerId peer, const InputBatch& batch, double seconds_to_tick);

    // Plays one tick and queues its snapshots.
    Events tick();

    [[nodiscard]] bool empty() const { return members_.empty(); }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Seating& seating() const { return seating_; }

private:
    struct Member {
        std::uint64_t arrival = 0;
        bool playing = false;
        bool ready = false;
        std::optional<Tick> snapshot_ack;
        InputLedger ledger;
        Pacer pacer;
        std::optional<RoomState> told;
    };

    void set_seats(PeerId peer, const std::vector<SeatWish>& wishes);
    void choose_owner();
    void count_down();
    Inputs gather_inputs();
    void tell_room_state();
    void send_snapshots();
    void tell(PeerId peer, const ServerMessage& message);
    [[nodiscard]] std::uint32_t spectators() const;
    [[nodiscard]] const Rules& rules() const { return config_.rules.rules; }

    RoomConfig config_;
    Transport& transport_;
    World world_;
    Seating seating_;
    std::array<std::optional<Bot>, slot_count> bots_;
    SnapshotFeed feed_;
    std::map<PeerId, Member> members_;
    std::optional<PeerId> owner_;
    std::uint64_t arrivals_ = 0;
    bool news_ = false;  // someone's RoomState may have changed
};

}  // namespace bankshot
