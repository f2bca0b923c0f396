#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "common/game/scoresheet.hpp"
#include "server/host/room_directory.hpp"

namespace bankshot {

// A room as the web may show it, which is as late as its stands do.
struct LiveRoom {
    std::string scope;  // of its league
    std::string name;
    std::string instance_key;  // the key of its league, until that is stored
    bool empty = true;
    Phase phase = Phase::WarmUp;
    bool paused = false;
    int period = 1;
    std::string period_label = "1st";
    int clock_seconds =
        0;  // as the scoreboard has it: left to play, or played in a sudden death with no limit
    PerTeam<std::int32_t> score;
    Kits kits;
    PerTeam<std::vector<std::string>> players;
    MatchSettings settings;
    Scoresheet sheet;  // with no shots; empty in warm-up
};

[[nodiscard]] LiveRoom live_view(const ServedRoom& served, const std::string& scope);

// Hands the rooms from the tick's thread to that of the pages. Either holds the lock only to copy a pointer.
class LiveRooms {
public:
    using List = std::shared_ptr<const std::vector<LiveRoom>>;

    void set(std::vector<LiveRoom> rooms) {
        List list = std::make_shared<const std::vector<LiveRoom>>(std::move(rooms));
        const std::scoped_lock lock{mutex_};
        list_.swap(list);
    }

    [[nodiscard]] List get() const {
        const std::scoped_lock lock{mutex_};
        return list_;
    }

private:
    mutable std::mutex mutex_;
    List list_ = std::make_shared<const std::vector<LiveRoom>>();
};

}  // namespace bankshot
