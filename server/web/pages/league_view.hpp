#pragma once

#include <stdexcept>

#include "common/net/websocket/http.hpp"
#include "server/league/league.hpp"
#include "server/league/results.hpp"

namespace bankshot {

// Why a request gets no page, as a sentence.
struct NoPage : std::runtime_error {
    NoPage(unsigned http_status, const std::string& sentence)
        : std::runtime_error{sentence}, status{http_status} {}

    unsigned status;
};

enum class ReplayState : std::uint8_t { Kept, Removed, None };

// What one request may see. Every rule of privacy on the web is here, and the pages have no other way to
// find a league, a room or a match.
//
// A request with no key sees the public league, unless the server has a password. One with a key sees that
// key's league. A private match's own link is a secret too, and shows that match and nothing around it.
// Whatever is hidden is answered exactly as if it did not exist.
class LeagueView {
public:
    // `connection` is kept from one request to the next, and opened when one first needs it.
    LeagueView(League& league, std::optional<Database>& connection, const HttpRequest& request,
               const std::string& server_key)
        : league_{league},
          connection_{connection},
          request_{request},
          server_key_{server_key},
          key_{request.parameter("key")} {}

    // These throw NoPage.
    [[nodiscard]] Database& db();
    [[nodiscard]] std::int64_t league();
    [[nodiscard]] std::vector<LiveRoom> rooms();
    [[nodiscard]] LiveRoom room(const std::string& name);
    [[nodiscard]] MatchSummary match(const std::string& link);
    [[nodiscard]] PersonRow person(const std::string& link);  // with their totals and latest rating
    [[nodiscard]] StoredCup cup(const std::string& number);
    // The one that is asked for, or else the present one.
    [[nodiscard]] Season season();
    [[nodiscard]] std::int64_t whole(const char* parameter, std::int64_t fallback,
                                     std::int64_t max_value = INT64_MAX) const;

    // Whether the match's league may be seen too.
    [[nodiscard]] bool sees_league_of(const MatchSummary& match);

    // A path with its parameters, and the key if the request had one.
    [[nodiscard]] std::string link(const std::string& path, std::string parameters = {}) const;
    [[nodiscard]] std::string game_link(const LiveRoom& room, bool watch) const;
    [[nodiscard]] std::string replay_link(const MatchSummary& match) const;
    // Opens the replay a few seconds before that goal. Empty if no recording is kept that has it.
    [[nodiscard]] std::string goal_link(const MatchSummary& match, const BoxScore& box,
                                        std::size_t goal) const;
    [[nodiscard]] std::string viewer_link(const MatchSummary& match) const;

    [[nodiscard]] std::filesystem::path replay_file(const BoxScore& box) const;
    [[nodiscard]] ReplayState replay_state(const BoxScore& box) const;
    [[nodiscard]] const std::string& server_name() const { return league_.config().name; }

private:
    [[nodiscard]] std::optional<LeagueId> visible_league();

    League& league_;
    std::optional<Database>& connection_;
    const HttpRequest& request_;
    const std::string& server_key_;
    std::string key_;
};

[[nodiscard]] std::string percent_encoded(std::string_view text);

}  // namespace bankshot
