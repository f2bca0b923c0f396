#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "server/host/room_directory.hpp"
#include "server/league/database.hpp"

namespace bankshot {

// Anyone may open rooms, so there is a limit. Beyond it those in which nothing was played go first, and then
// those that were used longest ago. Their cups and leagues stay, and only their links stop opening them.
inline constexpr std::size_t max_kept_rooms = 1000;
inline constexpr std::int64_t max_kept_room_days = 180;

// The rooms whose links must open them again after everyone has left. They are in the database, and in memory
// too, so that the tick can look one up.
class KeptRooms {
public:
    // These three are for the archive's thread. A day is counted from 1970.
    void load(Database& db, std::int64_t today);
    void keep(Database& db, const KeptRoom& room, bool played, std::int64_t today);
    void drop(Database& db, const std::string& name);

    // Ends a room's link at once, while drop() waits for its turn.
    void hide(const std::string& name);
    // By its name in any case.
    [[nodiscard]] std::optional<KeptRoom> find(const std::string& name) const;

private:
    mutable std::mutex mutex_;
    std::map<std::string, KeptRoom> rooms_;  // by their folded names
};

}  // namespace bankshot
