#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/os/file_lock.hpp"
#include "server/league/database.hpp"

namespace bankshot {

// A server's webhook, as the database knows it. Its next start is taken for the same if either field is, so
// that a wrong URL can be mended.
struct PostChannel {
    std::string digest;  // of the URL; empty: nothing is posted
    std::uint16_t port = 0;
};

// A stored result has still to be published, once the stands have seen it, and then posted. Both are the
// duty of the server that played the match, and others that share the database leave them alone while it
// lives. So each server takes a number, and holds the lock league-NUMBER.lock. The duties of a number whose
// lock is free go to the next server that starts.
class Duties {
public:
    // Takes the lowest free number. Throws std::system_error.
    explicit Duties(std::filesystem::path folder);

    // In the transaction that stores the match.
    void take(Database& db, std::int64_t match, const PostChannel& channel) const;

    // Publishes the results that servers which have ended left held back. All that has been taken so far
    // counts as theirs.
    void publish_abandoned(Database& db) const;
    // Takes over those that they did not post to this channel, and returns their ids, oldest first.
    [[nodiscard]] std::vector<std::int64_t> take_unposted(Database& db, const PostChannel& channel) const;

private:
    [[nodiscard]] std::filesystem::path lock_file(std::int64_t number) const;

    std::filesystem::path folder_;
    std::int64_t number_ = 0;
    std::optional<FileLock> lock_;
};

// It opens the league's file for itself, so any thread may call it, even after the league has closed.
void note_posted(const std::filesystem::path& league_file, std::int64_t match);

}  // namespace bankshot
