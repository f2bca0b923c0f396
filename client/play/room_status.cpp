#include "client/play/room_status.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/game/handicap.hpp"
#include "common/replay/box_score.hpp"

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

std::string idling_in_words(int seconds_left) {
    return fmt::format("Still there? Skate within {} s, or you go to the stands", seconds_left);
}

template <typename Level>
std::string levels_in_words(const PerTeam<Level>& levels, std::string_view what) {
    if (levels.home != levels.away)
        return fmt::format("{} {} and {}", what, name_of(levels.home), name_of(levels.away));
    return fmt::format("{} {}", levels.home == Level::None ? "no" : name_of(levels.home), what);
}

std::string scorers_of(const Scoresheet& sheet, Team team) {
    std::string words;
    for (std::size_t number = 0; number < sheet.skaters.size(); ++number) {
        const auto goals = std::ranges::count_if(sheet.goals, [&](const ListedGoal& goal) {
            return goal.team == team && goal.scorer && std::size_t{*goal.scorer} == number;
        });
        if (goals == 0) continue;
        const SkaterLine& line = sheet.skaters[number];
        words += (words.empty() ? "" : ", ") + name_on(line);
        if (goals > 1) words += fmt::format(" ×{}", goals);
    }
    return words;
}

}  // namespace

std::vector<std::string> room_status(const JoinedRoom& joined) {
    const RoomState& room = joined.session().room();
    if (std::string outage = outage_in_words(joined.session()); !outage.empty()) return {std::move(outage)};
    std::vector<std::string> news;
    if (room.idle_seconds_left) news.push_back(idling_in_words(*room.idle_seconds_left));
    if (room.pause != Pause::None && joined.server_kind() != ServerKind::QuickPlay)
        news.push_back(pause_in_words(room));
    if (room.countdown_held && joined.between_matches() && joined.server_kind() != ServerKind::QuickPlay)
        news.emplace_back("The owner is holding the countdown");
    if (room.queue_place && room.options.next_match == NextMatchMode::Rotate)
        news.emplace_back("It is your turn to sit out");
    else if (room.queue_place)
        news.push_back(fmt::format("The ice is full: you are number {} in the queue", *room.queue_place));
    return news;
}

std::string outage_in_words(const Session& session) {
    if (session.server_restarting()) return "The server is restarting. The match will go on where it was";
    if (session.reconnecting()) return "The connection is lost. Reconnecting…";
    const LinkTrouble trouble = session.net_report().trouble;
    if (trouble == LinkTrouble::Silent) return "No word from the server";
    return trouble == LinkTrouble::Unheard ? "The server cannot hear you" : "";
}

std::string alert_in_words(const Session& session) {
    const RoomState& room = session.room();
    const MatchState& match = session.confirmed().match;
    if (std::string outage = outage_in_words(session); !outage.empty()) return outage;
    if (room.idle_seconds_left) return idling_in_words(*room.idle_seconds_left);
    if (room.pause == Pause::Resuming) return pause_in_words(room);
    if (match.phase != Phase::WarmUp || match.phase_ticks == 0) return {};
    return fmt::format("The match starts in {}", (match.phase_ticks - 1) / ticks_per_second + 1);
}

std::string cup_status(const Cup& cup) {
    if (const auto champion = champion_of(cup)) return "The cup goes to " + cup.teams[*champion].kit.name;
    const std::vector<Fixture> fixtures = fixtures_of(cup);
    const auto number = cup.playing ? cup.playing : next_fixture(cup);
    if (!number || *number >= fixtures.size() || !fixtures[*number].playable()) return {};
    const Fixture& fixture = fixtures[*number];
    return fmt::format("{}: {} v {}", cup.playing ? round_title(cup, fixture.round) : "Next in the cup",
                       cup.teams[*fixture.teams.home].kit.name, cup.teams[*fixture.teams.away].kit.name);
}

NextMatch next_match_in(const Session& session) {
    if (session.cup().playing) return NextMatch::CupMatch;
    if (next_fixture(session.cup())) return NextMatch::Friendly;
    const bool same = session.scoresheet().final && session.room().options.next_match == NextMatchMode::Same;
    return same ? NextMatch::Rematch : NextMatch::First;
}

std::string result_in_words(const Scoresheet& sheet) {
    const bool shootout = sheet.won_shootout(Team::Home) || sheet.won_shootout(Team::Away);
    std::string words = fmt::format("{} {}–{} {}{}.", sheet.kits.title(Team::Home), sheet.teams.home.goals,
                                    sheet.teams.away.goals, sheet.kits.title(Team::Away),
                                    shootout ? ", after a shootout" : "");
    for (const Team team : both_teams) {
        if (const std::string scorers = scorers_of(sheet, team); !scorers.empty())
            words += fmt::format(" For {}: {}.", sheet.kits.title(team), scorers);
    }
    return words;
}

std::string bot_level_in_words(const Session& session, Team team) {
    if (const int step = session.confirmed().bot_steps[team]; step > 0)
        return fmt::format("step {} of {}", step, max_bot_step);
    const BotLevel level = session.rules().match.bots[team];
    return std::string{name_of(level == BotLevel::Auto ? BotLevel::Normal : level)};
}

std::string own_levels_in_words(const Session& session) {
    const RoomState& room = session.room();
    std::string words;
    const auto add = [&](const std::string& part) { words += (words.empty() ? "" : "  ·  ") + part; };
    for (const Player& player : room.players) {
        if (player.member != session.welcome().member || session.rules().match.handicaps == HandicapMode::Off)
            continue;
        add(room.own_seats.size() == 1
                ? fmt::format("Your handicap: {}", player.handicap)
                : fmt::format("{}{} {}", words.empty() ? "Handicaps: " : "", player.name, player.handicap));
    }
    for (const Team team : both_teams) {
        if (session.confirmed().bot_steps[team] == 0) continue;
        add((session.confirmed().match.phase == Phase::Final ? "Next bots: " : "Bots: ") +
            bot_level_in_words(session, team));
    }
    return words;
}

std::string vote_in_words(const VoteState& vote) {
    return fmt::format("Kick {}?   {} of {} votes, {} s left", vote.name, vote.yes, vote.needed,
                       vote.seconds_left);
}

std::string rules_in_words(const MatchSettings& match, const RoomOptions& options) {
    std::string words = match.rule_set == RuleSet::Classic ? "Classic rules" : "Aerial rules";
    const auto add = [&](const std::string& part) { words += "  ·  " + part; };
    add(match.team_size ? fmt::format("{} a side", *match.team_size) : "teams fit the group");
    if (on_small_rink(match)) add("small rink");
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
    if (!match.follow) add("one skater each");
    add(match.handicaps == HandicapMode::Off ? "no handicaps"
                                             : fmt::format("{} handicaps (+N)", name_of(match.handicaps)));
    if (options.people_at_home) add("us against the bots");
    if (options.teams_locked) add("teams locked");
    if (options.owner_starts) add("the owner starts");
    if (options.next_match == NextMatchMode::WinnerStays) add("winner stays on");
    if (options.next_match == NextMatchMode::Rotate) add("partners rotate");
    if (options.next_match == NextMatchMode::Same && options.no_rotation) add("no rotation");
    return words;
}

}  // namespace bankshot
