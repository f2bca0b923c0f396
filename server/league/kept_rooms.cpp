#include "server/league/kept_rooms.hpp"

#include "common/wire/text.hpp"
#include "server/league/results.hpp"

namespace bankshot {

void KeptRooms::load(Database& db, std::int64_t today) {
    std::map<std::string, KeptRoom> rooms;
    for (Rows row = db.query(
             "SELECT name, password_digest, listed, opener, reserved, league FROM kept_rooms WHERE day >= ?",
             today - max_kept_room_days);
         row.next();) {
        const auto opener = static_cast<PersonId>(row.whole(3));
        rooms[fold_case(row.text(0))] = {.name = row.text(0),
                                         .password_digest = row.text(1),
                                         .listed = row.whole(2) != 0,
                                         .opener = opener,
                                         .reserved = row.whole(4) != 0,
                                         .league = row.whole(5),
                                         .opener_keys = keys_of(db, opener, row.whole(5))};
    }
    const std::scoped_lock lock{mutex_};
    rooms_.swap(rooms);
}

void KeptRooms::keep(Database& db, const KeptRoom& room, bool played, std::int64_t today) {
    if (find(room.name) == room && db.whole("SELECT played = ? AND day = ? FROM kept_rooms WHERE name = ?",
                                            played, today, room.name) != 0)
        return;
    db.transact([&] {
        db.run("DELETE FROM kept_rooms WHERE name = ? OR day < ?", room.name, today - max_kept_room_days);
        db.run(
            "DELETE FROM kept_rooms WHERE rowid IN"
            " (SELECT rowid FROM kept_rooms ORDER BY played DESC, day DESC, rowid DESC LIMIT -1 OFFSET ?)",
            max_kept_rooms - 1);
        db.run("INSERT INTO kept_rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?)", room.name, room.password_digest,
               room.listed, room.opener, room.reserved, played, today, room.league);
    });
    load(db, today);
}

void KeptRooms::drop(Database& db, const std::string& name) {
    db.run("DELETE FROM kept_rooms WHERE name = ?", name);
    hide(name);
}

void KeptRooms::hide(const std::string& name) {
    const std::scoped_lock lock{mutex_};
    rooms_.erase(fold_case(name));
}

std::optional<KeptRoom> KeptRooms::find(const std::string& name) const {
    const std::scoped_lock lock{mutex_};
    const auto found = rooms_.find(fold_case(name));
    return found == rooms_.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace bankshot
