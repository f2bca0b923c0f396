#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "common/game/scoresheet.hpp"
#include "server/room/lobby_view.hpp"
#include "server/room/snapshot_feed.hpp"

namespace bankshot {

// A room's match as clients are shown it: live, and a set time later for the stands, so that a spectator
// cannot coach a player.
class MatchFeeds {
public:
    struct Feed {
        SnapshotFeed snapshots;
        Scoresheet sheet;
        std::vector<Bytes> sheet_changes;        // of this tick
        std::vector<Bytes> messages;             // likewise
        std::shared_ptr<const LobbyView> lobby;  // the same pointer for as long as nothing in it changes
    };

    // For a message that could give the match away. It goes out with the next tick, on each feed.
    void post(const ServerMessage& message) { posted_.push_back(encode(message)); }

    // Call once per tick. `sheet` is null unless it has changed, and with no `lobby` the last one stands. The
    // delay is the one in the lobby's options.
    void record(PlayedTick played, const Scoresheet* sheet, std::optional<LobbyView> lobby);

    [[nodiscard]] bool is_delayed(bool playing) const { return !playing && delayed_; }

    // When a delay is set, the delayed feed stands still until it is that far behind.
    [[nodiscard]] Feed& feed(bool delayed) { return delayed && delayed_ ? *delayed_ : live_; }
    [[nodiscard]] const Feed& feed(bool delayed) const { return delayed && delayed_ ? *delayed_ : live_; }

private:
    struct HeldTick {
        PlayedTick played;
        std::vector<Bytes> sheet_changes;
        std::vector<Bytes> messages;
        std::shared_ptr<const LobbyView> lobby;
    };

    std::vector<Bytes> posted_;
    Feed live_;
    std::optional<Feed> delayed_;
    std::deque<HeldTick> held_;
};

}  // namespace bankshot
