#pragma once

#include <string>
#include <vector>

#include "client/play/joined_room.hpp"

// The state of a room in words.
namespace bankshot {

// What these people should know just now, most pressing first: a lost connection, idling, a pause, the queue.
[[nodiscard]] std::vector<std::string> room_status(const JoinedRoom& joined);
// Whether being ready starts no countdown.
[[nodiscard]] inline bool waits_for_owner(const RoomState& room) {
    return room.countdown_held || room.options.owner_starts;
}
[[nodiscard]] std::string vote_in_words(const VoteState& vote);
[[nodiscard]] std::string rules_in_words(const MatchSettings& match, const RoomOptions& options);

}  // namespace bankshot
