#include "client/play/quick_play_server.hpp"

#include <algorithm>
#include <cmath>

#include "common/net/memory_link.hpp"
#include "common/net/secrets.hpp"
#include "common/net/secure.hpp"
#include "server/host/server_core.hpp"

namespace bankshot {

struct QuickPlayServer::Parts {
    explicit Parts(const MatchSettings& match)
        : core{{.idle_seconds = 0, .match = match, .record = false}, *transport, log} {}

    Time now = Clock::now();
    MemoryLink link{random_seed()};
    std::unique_ptr<Transport> transport = secure_server(link.listen(), Identity{});
    Log log;
    ServerCore core;
};

QuickPlayServer::QuickPlayServer(const MatchSettings& match) : parts_{std::make_unique<Parts>(match)} {
    parts_->link.set_time(parts_->now);
}

QuickPlayServer::~QuickPlayServer() = default;

std::unique_ptr<Transport> QuickPlayServer::connect() {
    return parts_->link.dial(std::make_shared<MemoryPath>(), "127.0.0.1");
}

void QuickPlayServer::advance(double seconds, const std::function<void(Time)>& update_client) {
    // A client leads its server by the time between two of its turns. Short turns keep that lead under one
    // tick at any frame rate.
    constexpr double max_turn_seconds = tick_seconds / 4;
    constexpr double max_frame_seconds = 0.25;
    seconds = std::min(seconds, max_frame_seconds);
    const int turns = std::max(1, static_cast<int>(std::ceil(seconds / max_turn_seconds)));
    for (int turn = 0; turn < turns; ++turn) {
        parts_->now = after_seconds(parts_->now, seconds / turns);
        parts_->link.set_time(parts_->now);
        update_client(parts_->now);
        parts_->core.serve(parts_->now);
    }
    Room* const room = parts_->core.room();
    if (room != nullptr && room->world().match.phase == Phase::Final) room->control().countdown.hold();
}

void QuickPlayServer::start_rematch() {
    if (Room* const room = parts_->core.room()) room->control().start();
}

void QuickPlayServer::exchange_levels(SeatLevels& kept) {
    Room* const room = parts_->core.room();
    if (room == nullptr) return;
    Handicaps& handicaps = room->lobby().handicaps;
    for (const auto& [id, member] : room->members()) {
        for (const auto& [seat, name] : member.names) {
            handicaps.recall(name.person, kept[seat]);
            kept[seat] = handicaps.of(name.person).to_keep();
        }
    }
}

}  // namespace bankshot
