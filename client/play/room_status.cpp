#include "client/play/room_status.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace bankshot {
namespace {

std::string pause_in_words(const RoomState& room) {
    if (room.pause == Pause::Resuming) return fmt::format("Play resumes in {}", room.pause_seconds);
    if (room.pause == Pause::ByOwner)
        return room.owner ? "You have paused the match: resume it in the lobby"
                          : "The room's owner has paused the match";
    const auto dropped = std::ranges::find(room.players, true, &Player::dropped);
    return fmt::format("Waiting {} s for {} to come back", room.pause_seconds,
                       dropped == room.players.end() ? "a player" : dropped->name);
}

template <typename Level>
std::string levels_in_words(const PerTeam<Level>& levels, std::string_view what) {
    if (levels.home != levels.away)
        return fmt::format("{} {} and {}", what, name_of(levels.home), name_of(levels.away));
    return fmt::format("{} {}", levels.home == Level::None ? "no" : name_of(levels.home), what);
}

}  // namespace

std::vector<std::string> room_status(const JoinedRoom& joined) {
    const RoomState& room = joined.session().room();
    if (joined.session().server_restarting())
        return {"The server is restarting. The match will go on where it was"};
    if (joined.session().reconnecting()) return {"The connection is lost. Reconnecting…"};
    std::vector<std::string> news;
    if (room.idle_seconds_left)
        news.push_back(
            fmt::format("Still there? Skate within {} s, or you go to the stands", *room.idle_seconds_left));
    if (room.pause != Pause::None && joined.server_kind() != ServerKind::QuickPlay)
        news.push_back(pause_in_words(room));
    if (room.countdown_held && joined.between_matches())
        news.emplace_back("The owner is holding the countdown");
    if (room.queue_place)
        news.push_back(fmt::format("The ice is full: you are number {} in the queue", *room.queue_place));
    return news;
}

std::string vote_in_words(const VoteState& vote) {
    return fmt::format("Kick {}?   {} of {} votes, {} s left", vote.name, vote.yes, vote.needed,
                       vote.seconds_left);
}

std::string rules_in_words(const MatchSettings& match, const RoomOptions& options) {
    std::string words = match.rule_set == RuleSet::Classic ? "Classic rules" : "Aerial rules";
    const auto add = [&](const std::string& part) { words += "  ·  " + part; };
    add(match.team_size ? fmt::format("{} a side", *match.team_size) : "teams grow as people come");
    if (match.mode == GameMode::Shootout) {
        add("shootout");
    } else {
        add(fmt::format("{} × {}:{:02}", match.periods, match.period_seconds / 60,
                        match.period_seconds % 60));
        if (match.score_limit) add(fmt::format("first to {}", *match.score_limit));
        if (match.tie == TieBreak::Shootout) add("shootout on a tie");
        if (!match.timers) add("no timers");
    }
    add(levels_in_words(match.bots, "bots"));
    add(levels_in_words(match.goalies, "goalies"));
    if (options.people_at_home) add("us against the bots");
    if (options.teams_locked) add("teams locked");
    if (options.owner_starts) add("the owner starts");
    if (options.no_rotation) add("no rotation");
    return words;
}

}  // namespace bankshot
