#include "server/room/match_feeds.hpp"

#include <tuple>
#include <utility>

#include "common/wire/scoresheet.hpp"

namespace bankshot {

void MatchFeeds::record(PlayedTick played, const Scoresheet* sheet, std::optional<LobbyView> lobby) {
    if (lobby && (!live_.lobby || *live_.lobby != *lobby)) {
        if (!live_.lobby || live_.lobby->rules != lobby->rules) played.new_rules = checksum_of(lobby->rules);
        live_.lobby = std::make_shared<const LobbyView>(std::move(*lobby));
    }
    const std::int32_t delay_ticks = live_.lobby->room.options.spectator_delay_s * ticks_per_second;
    live_.snapshots.record(played);
    live_.sheet_changes.clear();
    if (sheet != nullptr) live_.sheet_changes = encode_changes(std::exchange(live_.sheet, *sheet), *sheet);
    live_.messages = std::exchange(posted_, {});

    if (delay_ticks == 0) {
        delayed_.reset();
        held_.clear();
    } else if (!delayed_) {
        delayed_ = live_;
    } else {
        held_.push_back({std::move(played), live_.sheet_changes, live_.messages, live_.lobby});
        delayed_->sheet_changes.clear();
        delayed_->messages.clear();
        for (; std::ssize(held_) > delay_ticks; held_.pop_front()) {
            HeldTick& due = held_.front();
            delayed_->snapshots.record(due.played);
            delayed_->lobby = due.lobby;
            for (Bytes& change : due.sheet_changes) {
                std::ignore = apply_change(delayed_->sheet, change);
                delayed_->sheet_changes.push_back(std::move(change));
            }
            for (Bytes& message : due.messages) delayed_->messages.push_back(std::move(message));
        }
    }
}

}  // namespace bankshot
