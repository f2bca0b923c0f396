#include "server/league/duties.hpp"

#include <utility>

#include <fmt/format.h>

#include "server/league/store.hpp"

namespace bankshot {
namespace {

// A webhook that comes back after a month must not fill its channel with stale results.
constexpr int max_unposted = 100;

std::int64_t id_in(const Rows& row) {
    return row.whole(0);
}

}  // namespace

Duties::Duties(std::filesystem::path folder) : folder_{std::move(folder)} {
    while (!lock_ || !lock_->held()) lock_.emplace(lock_file(++number_), FileLock::IfTaken::GiveUp);
}

void Duties::take(Database& db, std::int64_t match, const PostChannel& channel) const {
    db.run("INSERT OR REPLACE INTO duties VALUES (?, ?, ?, ?)", match, number_, channel.digest, channel.port);
    // Those with nothing left to do go, and so do the oldest of too many.
    db.run(
        "DELETE FROM duties WHERE (SELECT state FROM matches WHERE id = duties.match) != 0 AND (webhook = ''"
        " OR match IN (SELECT match FROM duties WHERE webhook != '' ORDER BY match DESC LIMIT -1 OFFSET ?))",
        max_unposted);
}

void Duties::publish_abandoned(Database& db) const {
    for (const std::int64_t server : db.list(id_in, "SELECT DISTINCT server FROM duties WHERE server != 0")) {
        // While we hold its lock, no new server can take that number.
        const FileLock probe{lock_file(server), FileLock::IfTaken::GiveUp};
        if (server == number_ || probe.held())
            db.run("UPDATE duties SET server = 0 WHERE server = ?", server);
    }
    for (const std::int64_t id : db.list(id_in,
                                         "SELECT id FROM matches WHERE state = 0 AND id NOT IN"
                                         " (SELECT match FROM duties WHERE server != 0) ORDER BY id"))
        publish_match(db, id);
}

std::vector<std::int64_t> Duties::take_unposted(Database& db, const PostChannel& channel) const {
    std::vector<std::int64_t> ids;
    db.transact([&] {
        ids = db.list(id_in,
                      "SELECT match FROM duties JOIN matches ON id = match WHERE server = 0 AND state = 1"
                      " AND webhook != '' AND (webhook = ? OR port = ?) ORDER BY id",
                      channel.digest, channel.port);
        for (const std::int64_t id : ids) db.run("UPDATE duties SET server = ? WHERE match = ?", number_, id);
    });
    return ids;
}

std::filesystem::path Duties::lock_file(std::int64_t number) const {
    return folder_ / fmt::format("league-{}.lock", number);
}

void note_posted(const std::filesystem::path& league_file, std::int64_t match) {
    Database{league_file, Database::Access::Write}.run("DELETE FROM duties WHERE match = ?", match);
}

}  // namespace bankshot
