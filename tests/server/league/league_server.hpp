#pragma once

#include <mutex>

#include <gmock/gmock.h>

#include "common/replay/json/box_score_json.hpp"
#include "server/league/store.hpp"
#include "server/web/pages/league_site.hpp"
#include "tests/league_support/made_up_match.hpp"
#include "tests/support/scratch_folder.hpp"

namespace bankshot {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// Any thread may write to it.
class KeptLog {
public:
    [[nodiscard]] std::string text() {
        const std::scoped_lock lock{mutex_};
        return text_;
    }

    Log log{[this](LogLevel /*level*/, const std::string& line) {
        const std::scoped_lock lock{mutex_};
        text_ += line + "\n";
    }};

private:
    std::mutex mutex_;
    std::string text_;
};

// A league and its site, with no sockets.
struct LeagueServer {
    explicit LeagueServer(const ServerConfig& config)
        : league{config, kept.log}, site{config.data_dir / "web", kept.log} {
        league.set_origin("http://rink.example");
        add_league_routes(site, league, "serverkey");
        league.archive().flush();
    }

    // Returns the match's id in links.
    std::string add(const FinishedMatch& match) {
        std::string link;
        league.archive().run([&](Database& db) {
            const std::int64_t id = store_match(db, match);
            publish_match(db, id);
            link = match_with_id(db, id).link;
        });
        league.archive().flush();
        return link;
    }

    AdminAnswer admin(LeagueCommand::Kind kind, const std::string& first = {},
                      const std::string& second = {}) {
        return league.administer({kind, first, second}).awaited(60).value();
    }

    HttpResponse get(const std::string& target) {
        const std::size_t mark = std::min(target.find('?'), target.size());
        return site.answer({.method = "GET",
                            .path = target.substr(0, mark),
                            .query = target.substr(std::min(mark + 1, target.size()))});
    }
    std::string text(const std::string& target) { return *get(target).body; }
    Json json(const std::string& target) { return Json::parse(text(target)); }

    // Each person of the table, as "name played won goals assists rating".
    std::vector<std::string> table(const std::string& query = {}) {
        std::vector<std::string> rows;
        const Json answer = json("/-/api/league" + query);
        for (const Json& row : answer.at("people")) {
            rows.push_back(row["name"].get<std::string>());
            for (const char* key : {"played", "won", "goals", "assists", "rating"})
                rows.back() += " " + row[key].dump();
        }
        return rows;
    }

    KeptLog kept;
    League league;
    Site site;
};

}  // namespace bankshot
