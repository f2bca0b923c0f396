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
// Empty while both ends hear each other.
[[nodiscard]] std::string outage_in_words(const Session& session);
// What someone who has a page open over the ice must not miss, if anything.
[[nodiscard]] std::string alert_in_words(const Session& session);
// Its winner, or the match that is lined up or due. Empty until it has started.
[[nodiscard]] std::string cup_status(const Cup& cup);
// A friendly is a match in the middle of a cup that does not count for it.
enum class NextMatch : std::uint8_t { First, Rematch, Friendly, CupMatch };
[[nodiscard]] NextMatch next_match_in(const Session& session);
// Such as "Otters 3–1 Owls. For Otters: Ann ×2, Bolt (bot). For Owls: Bob."
[[nodiscard]] std::string result_in_words(const Scoresheet& sheet);
[[nodiscard]] std::string vote_in_words(const VoteState& vote);
[[nodiscard]] std::string rules_in_words(const MatchSettings& match, const RoomOptions& options);

// "step 5 of 14" on the ladder, or else such as "normal".
[[nodiscard]] std::string bot_level_in_words(const Session& session, Team team);
// The handicaps of the players at this machine, and the step of the bots that they face. It may be empty.
[[nodiscard]] std::string own_levels_in_words(const Session& session);

}  // namespace bankshot
