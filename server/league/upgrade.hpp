#pragma once

#include "server/league/database.hpp"

namespace bankshot {

// The part of opening release 2's file that SQL cannot do: it works out what each match earned its people,
// and builds the teams' tables. The people's tables stay as they are. After a crash, it goes on where it was.
void finish_upgrade(Database& db);

}  // namespace bankshot
