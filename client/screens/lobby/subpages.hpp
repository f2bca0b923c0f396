#pragma once

#include <string_view>

#include "client/play/joined_room.hpp"
#include "client/ui/screen.hpp"

// The pages behind the lobby's buttons.
namespace bankshot {

// Presets, and every setting with its help. Only the owner changes them, and nothing until it is applied.
[[nodiscard]] Page room_settings_page(JoinedRoom& joined);
// All that an evening needs only now and then.
[[nodiscard]] Page more_page(JoinedRoom& joined);
// What can be done about one person in the room.
[[nodiscard]] Page person_page(JoinedRoom& joined, const ListedSpectator& person);
// The two teams' names and colours.
[[nodiscard]] Page kits_page(JoinedRoom& joined);
// Tonight's table and the season's.
[[nodiscard]] Page standings_page(const JoinedRoom& joined);
// That of the match under way, or of the last one.
[[nodiscard]] Page box_score_page(const Session& session);

// A line of help, cut from beneath the control that it explains.
void explain(Ui& ui, Box& column, std::string_view help);

}  // namespace bankshot
