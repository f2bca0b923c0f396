#include "server/room/match_feeds.hpp"

#include <tuple>
#include <utility>

#include "common/wire/scoresheet.hpp"

namespace bankshot {

void MatchFeeds::record(PlayedTick played, const Scoresheet* sheet, LobbyView lobby) {
    const std::int32_t delay_ticks = lobby.room.options.spectator_delay_s * ticks_per_second;
    if (!live_.lobby || *live_.lobby != lobby)
        live_.lobby = std::make_shared<const LobbyView>(std::move(lobby));
    live_.snapshots.record(played);
    live_.sheet_changes.clear();
    if (sheet != nullptr) live_.sheet_changes = encode_changes(std::exchange(live_.sheet, *sheet), *sheet);

    if (delay_ticks == 0) {
        delayed_.reset();
        held_.clear();
    } else if (!delayed_) {
        delayed_ = live_;
    } else {
        held_.push_back({std::move(played), live_.sheet_changes, live_.lobby});
        delayed_->sheet_changes.clear();
        for (; std::ssize(held_) > delay_ticks; held_.pop_front()) {
            delayed_->snapshots.record(held_.front().played);
            delayed_->lobby = held_.front().lobby;
            for (Bytes& change : held_.front().sheet_changes) {
                std::ignore = apply_change(delayed_->sheet, change);
                delayed_->sheet_changes.push_back(std::move(change));
            }
        }
    }
}

}  // namespace bankshot
