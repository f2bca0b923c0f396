#pragma once

#include "common/bots/bot_players.hpp"
#include "server/room/match_feeds.hpp"
#include "server/room/room_config.hpp"
#include "server/room/snapshot_sender.hpp"

namespace bankshot {

// The game in one room: inputs come in, step() plays them, and snapshots go out. Of the people it knows only
// their seats. Others may edit the world between ticks, and such an edit reaches the clients as a delta.
class RunningMatch {
public:
    explicit RunningMatch(const RoomConfig& config);

    // The batch came `seconds_to_tick` before the next tick. Returns whether it reports a stepped snapshot
    // that came out wrong.
    bool receive(MemberId sender, const InputBatch& batch, double seconds_to_tick, Seating& seating);

    // A tick is these three, in this order.
    Events play(Seating& seating);
    void keep_score(const Events& events, const SlotNames& names, const TeamList& teams);
    void record(const Events& events, std::optional<LobbyView> lobby);

    // Carries on from a saved room. The next record() starts the feeds afresh.
    void restore(const World& saved, Scoresheet sheet);
    // For new rules, which may give the bots another level.
    void dismiss_bots() { bots_.dismiss(); }

    [[nodiscard]] const Scorekeeper& scorekeeper() const { return scorekeeper_; }
    [[nodiscard]] bool between_matches() const {
        return world.match.phase == Phase::WarmUp || world.match.phase == Phase::Final;
    }

    World world;
    MatchFeeds feeds;
    SnapshotSender snapshots;

private:
    [[nodiscard]] Inputs gather_inputs(Seating& seating);

    const Rules& rules_;
    World last_played_;       // as step() left it, so that any edit since shows by comparing
    bool stepped_ = false;    // step() alone made that from the one before, with the inputs that it holds
    bool new_phase_ = false;  // that tick began one
    BotPlayers bots_;
    Scorekeeper scorekeeper_;
    bool sheet_changed_ = false;
};

}  // namespace bankshot
