#pragma once

#include <optional>
#include <string>

#include "common/game/world.hpp"

// A world as a saved room keeps it: each field by name, in its own unit. So the world can gain and lose
// fields, and snapshots can change their order and precision, without harm to what is stored.
namespace bankshot {

[[nodiscard]] std::string store_world(const World& world);

// Reads what this release or any earlier one stored. None if it is damaged.
[[nodiscard]] std::optional<World> restore_world(const std::string& stored);

}  // namespace bankshot
