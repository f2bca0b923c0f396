#include "server/web/pages/league_view.hpp"

#include <algorithm>
#include <cctype>

#include "common/net/secrets.hpp"
#include "common/os/files.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

// Enough to see the pass that made it.
constexpr double seconds_before_goal = 4;

}  // namespace

Database& LeagueView::db() {
    if (!league_.archive().readable()) {
        connection_.reset();
        throw NoPage{503,
                     "The server cannot read its results just now, and its log says why. Matches go on."};
    }
    if (!connection_) connection_.emplace(league_.archive().file(), Database::Access::Read);
    return *connection_;
}

std::optional<LeagueId> LeagueView::visible_league() {
    if (key_.empty()) return league_.config().password.empty() ? find_league(db(), "") : std::nullopt;
    if (auto stored = league_with_key(db(), key_)) return stored;
    const auto all = league_.live_rooms();
    const auto opened = std::ranges::find_if(
        *all, [this](const LiveRoom& room) { return same_secret(room.instance_key, key_); });
    if (opened == all->end()) return std::nullopt;
    return LeagueId{0, opened->scope, key_};
}

std::int64_t LeagueView::league() {
    const auto found = visible_league();
    if (found) return found->id;
    throw NoPage{404,
                 "There is no league here to show. A private one opens only by its own link, which its "
                 "players find in the lobby."};
}

std::vector<LiveRoom> LeagueView::rooms() {
    // An overlay of an open room does not need the database.
    const auto found = key_.empty() ? LeagueId{} : visible_league();
    std::vector<LiveRoom> seen;
    const auto all = league_.live_rooms();
    for (const LiveRoom& room : *all) {
        if (found && room.scope == found->scope) seen.push_back(room);
    }
    return seen;
}

LiveRoom LeagueView::room(const std::string& name) {
    const auto clean = clean_text(name, name_limit);
    // Signs alone would stand for the default room.
    const auto wanted = clean && (name.empty() || !room_name(*clean).empty())
                            ? std::optional{room_name(*clean)}
                            : std::nullopt;
    std::vector<LiveRoom> seen = rooms();
    const auto differs_in_case = [&](const LiveRoom& room) {
        return wanted && fold_case(room.name) == fold_case(*wanted);
    };
    auto found = std::ranges::find_if(seen, [&](const LiveRoom& room) { return room.name == wanted; });
    if (found == seen.end()) found = std::ranges::find_if(seen, differs_in_case);
    if (found != seen.end()) return std::move(*found);
    throw NoPage{404,
                 "There is no such room. A private one is shown only with the key of its league's link."};
}

MatchSummary LeagueView::match(const std::string& link) {
    const auto found = find_match(db(), link);
    const bool guessable = found && link == std::to_string(found->id);
    if (!found || (guessable && !sees_league_of(*found))) throw NoPage{404, "There is no such match."};
    return *found;
}

PersonRow LeagueView::person(const std::string& link) {
    const std::int64_t id = league();
    const PersonId person = resolve_person(db(), parse_person_link(link).value_or(no_person), id);
    const auto seasons = seasons_of(db(), id, person);
    if (seasons.empty()) throw NoPage{404, "The league has nobody like that."};
    PersonRow total{.person = person,
                    .name = name_in_league(db(), id, person).value_or(""),
                    .rating = seasons.front().rating};
    for (const PersonRow& season : seasons) {
        total.played += season.played;
        total.won += season.won;
        total.goals += season.goals;
        total.assists += season.assists;
    }
    return total;
}

StoredCup LeagueView::cup(const std::string& number) {
    auto found = find_cup(db(), league(), parse_whole<std::int64_t>(number).value_or(0));
    if (!found) throw NoPage{404, "There is no such cup."};
    return std::move(*found);
}

Season LeagueView::season() {
    const std::vector<Season> seasons = list_seasons(db());
    const auto found = std::ranges::find(seasons, whole("season", seasons.front().id), &Season::id);
    if (found == seasons.end()) throw NoPage{404, "There is no such season."};
    return *found;
}

std::int64_t LeagueView::whole(const char* parameter, std::int64_t fallback, std::int64_t max_value) const {
    const std::string text = request_.parameter(parameter);
    const std::int64_t value = text.empty() ? fallback : parse_whole<std::int64_t>(text).value_or(0);
    if (text.empty() || (value >= 1 && value <= max_value)) return value;
    throw NoPage{400, fmt::format("{} must be a whole number from 1{}.", parameter,
                                  max_value == INT64_MAX ? "" : fmt::format(" to {}", max_value))};
}

bool LeagueView::sees_league_of(const MatchSummary& match) {
    const auto found = visible_league();
    return found && found->id == match.league;
}

std::string LeagueView::link(const std::string& path, std::string parameters) const {
    if (!key_.empty()) parameters += (parameters.empty() ? "key=" : "&key=") + percent_encoded(key_);
    return parameters.empty() ? path : path + "?" + parameters;
}

std::string LeagueView::game_link(const LiveRoom& room, bool watch) const {
    return fmt::format("/{}{}#{}", percent_encoded(room.name), watch ? "?watch" : "", server_key_);
}

// These are passed on, so they carry the league's key only if they would not open without it.
std::string LeagueView::replay_link(const MatchSummary& match) const {
    const std::string path = "/-/replay/" + match.link + ".bankshot";
    return match.link == std::to_string(match.id) ? link(path) : path;
}

std::string LeagueView::viewer_link(const MatchSummary& match) const {
    return "/?replay=" + percent_encoded(replay_link(match));
}

std::string LeagueView::goal_link(const MatchSummary& match, const BoxScore& box, std::size_t goal) const {
    const std::vector<std::int32_t>& ticks = box.replay.goal_ticks;
    const std::size_t from_end = box.sheet.goals.size() - goal;
    if (replay_state(box) != ReplayState::Kept || from_end > ticks.size()) return {};
    return fmt::format("{}&at={:.1f}", viewer_link(match),
                       std::max(0.0, to_seconds(ticks[ticks.size() - from_end]) - seconds_before_goal));
}

std::filesystem::path LeagueView::replay_file(const BoxScore& box) const {
    const ServerConfig& config = league_.config();
    std::filesystem::path file =
        config.data_dir / config.replay_folder / path_from_utf8(box.replay.file).filename();
    // An operator stars a file to keep it from the size cap.
    return is_missing(file) ? file.replace_extension(".starred.bankshot") : file;
}

ReplayState LeagueView::replay_state(const BoxScore& box) const {
    if (box.replay.file.empty()) return ReplayState::None;
    return is_missing(replay_file(box)) ? ReplayState::Removed : ReplayState::Kept;
}

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char sign : text) {
        const auto byte = static_cast<unsigned char>(sign);
        const bool plain =
            (byte < 128 && std::isalnum(byte) != 0) || sign == '-' || sign == '.' || sign == '/';
        encoded += plain ? std::string(1, sign) : fmt::format("%{:02X}", byte);
    }
    return encoded;
}

}  // namespace bankshot
