#pragma once

#include <filesystem>
#include <mutex>
#include <vector>

#include "server/host/log.hpp"
#include "server/league/duties.hpp"
#include "server/league/records.hpp"

namespace bankshot {

// The results that the database has not taken yet. On a slow disk each takes it seconds, and a server that
// stops cannot wait for them all. So it leaves them in one file, results-TOKEN.unsaved, for the next to
// start. The file is the line "bankshot-results 1", and then a list in CBOR. Any thread may call these.
class ResultSpool {
public:
    void add(const FinishedMatch& match, const PostChannel& channel);
    void remove(const FinishedMatch& match);

    // It writes nothing if no result waits, and logs what it did.
    void write(const std::filesystem::path& folder, const Log& log) const;

private:
    struct Entry {
        FinishedMatch match;
        PostChannel channel;
    };

    mutable std::mutex mutex_;
    std::vector<Entry> entries_;  // oldest first
};

// Stores the results of every such file in the folder, held back, and removes the file.
void store_spooled_results(Database& db, const Duties& duties, const std::filesystem::path& folder,
                           const Log& log);

}  // namespace bankshot
