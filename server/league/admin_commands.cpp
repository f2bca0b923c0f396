#include "server/league/admin_commands.hpp"

#include <ctime>
#include <set>

#include <fmt/chrono.h>

#include "common/net/secrets.hpp"
#include "common/os/files.hpp"
#include "common/wire/text.hpp"
#include "server/league/corrections.hpp"
#include "server/league/store.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

constexpr int max_listed = 50;

struct Refused : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The last part of a link that was pasted whole.
std::string last_part(const std::string& link) {
    const std::string path = link.substr(0, link.find_first_of("?#"));
    return path.substr(path.rfind('/') + 1);
}

PersonId find_person(Database& db, const std::string& who) {
    if (const auto person = parse_person_link(last_part(who))) {
        const PersonId now = resolve_person(db, *person, 0);
        if (db.whole("SELECT count(*) FROM people WHERE person = ?", now) > 0) return now;
    }
    const std::string folded = fold_case(who);
    std::set<PersonId> found;
    for (Rows row = db.query("SELECT person, name FROM people"); row.next();) {
        if (fold_case(row.text(1)) == folded) found.insert(static_cast<PersonId>(row.whole(0)));
    }
    if (found.empty()) throw Refused{fmt::format("Nobody in the league is {}. Try people.", in_quotes(who))};
    if (found.size() > 1) {
        throw Refused{fmt::format("{} people are called '{}'. Name one as people does, such as {}.",
                                  found.size(), who, person_link(*found.begin()))};
    }
    return *found.begin();
}

AdminAnswer list_people(Database& db, const std::string& part) {
    const std::string folded = fold_case(part);
    std::set<PersonId> listed;
    std::vector<std::string> lines;
    for (Rows row = db.query("SELECT person, name FROM people ORDER BY name");
         lines.size() <= max_listed && row.next();) {
        const auto person = static_cast<PersonId>(row.whole(0));
        if (fold_case(row.text(1)).find(folded) == std::string::npos || !listed.insert(person).second)
            continue;
        lines.push_back(fmt::format("{} {}: {} played{}", person_link(person), in_quotes(row.text(1)),
                                    db.whole("SELECT total(played) FROM standings WHERE person = ?", person),
                                    is_guest(person) ? ", a guest" : ""));
    }
    if (lines.size() > max_listed) lines.back() = "There are more. Give a part of a name.";
    if (lines.empty()) lines.emplace_back("The league has nobody like that.");
    return {true, lines};
}

AdminAnswer list_leagues(Database& db, const std::string& origin, bool locked) {
    if (origin.empty()) throw Refused{"This server serves no pages. It keeps its results all the same."};
    const auto describe = [&](const Rows& row) {
        const LeagueId league{0, row.text(0), row.text(1)};
        if (league.scope.empty() && !locked) return "The public league: " + origin + "/-/league";
        const std::string whose =
            league.scope.empty() ? "from when the server had no password" : league.scope;
        return fmt::format("Private, {}: {}/-/league?key={}", whose, origin, league.key);
    };
    return {
        true,
        db.list(
            describe,
            "SELECT scope, key FROM leagues l WHERE scope <> '' OR NOT ? OR EXISTS"
            " (SELECT * FROM matches WHERE league = l.id) ORDER BY scope LIKE 'opened %', id DESC LIMIT ?",
            locked, max_listed)};
}

AdminAnswer new_season(Database& db, const std::string& typed) {
    const auto name = clean_text(typed, name_limit);
    if (!name)
        throw Refused{fmt::format("A season's name has {} characters at most.", name_limit.characters)};
    const auto season = start_season(db, *name);
    if (!season)
        throw Refused{
            fmt::format("There is a season called {} already. Give another name.", in_quotes(*name))};
    return {true, {fmt::format("'{}' has begun.", season->name)}};
}

AdminAnswer make_void(Database& db, const std::string& link) {
    const auto match = find_match(db, last_part(link));
    if (!match)
        throw Refused{fmt::format("There is no match '{}'. Give its link, or the last part of that.", link)};
    if (match->state == ResultState::Void) throw Refused{"That match is void already."};
    void_match(db, *match);
    return {
        true,
        {fmt::format("Match {} is void: {} {}, {} {}.", match->link, in_quotes(match->kits.title(Team::Home)),
                     match->score.home, in_quotes(match->kits.title(Team::Away)), match->score.away)}};
}

AdminAnswer merge(Database& db, const std::string& first, const std::string& second) {
    const PersonId from = find_person(db, first);
    const PersonId into = find_person(db, second);
    if (from == into) throw Refused{"Those two are one person already."};
    merge_people(db, from, into);
    return {true, {fmt::format("Merged {} into {}.", person_link(from), person_link(into))}};
}

AdminAnswer forget(Database& db, const std::string& who, const fs::path& replays) {
    const PersonId person = find_person(db, who);
    const std::size_t withdrawn = forget_person(db, person);
    return {true,
            {fmt::format("Forgot {}.", person_link(person)),
             fmt::format("Replays that are no longer served: {}. Their files in {}, and older backups, still "
                         "hold the name.",
                         withdrawn, path_to_utf8(replays))}};
}

AdminAnswer back_up(Database& db, const fs::path& folder) {
    const fs::path file = folder / fmt::format("league-{:%Y%m%d-%H%M%S}-{:08x}.sqlite",
                                               fmt::gmtime(std::time(nullptr)), random_seed());
    // Under another name until it is whole. It holds the keys of private leagues, so only its owner may read
    // it.
    const fs::path part = fs::path{file} += ".part";
    try {
        replace_private_file(part, "");
        db.run("VACUUM INTO ?", path_to_utf8(part));
        fs::rename(part, file);
    } catch (const std::runtime_error& error) {
        std::error_code ignored;
        fs::remove(part, ignored);
        throw Refused{fmt::format("No backup was made in {}: {}", path_to_utf8(folder), error.what())};
    }
    return {true,
            {"Saved a backup as " + path_to_utf8(file),
             "Keep identity.key with it: under another key, the server knows nobody again."}};
}

}  // namespace

AdminAnswer run_league_command(Database& db, const LeagueCommand& command, const ServerConfig& config,
                               const std::string& origin) try {
    switch (command.kind) {
        case LeagueCommand::Kind::Leagues: return list_leagues(db, origin, !config.password.empty());
        case LeagueCommand::Kind::People: return list_people(db, command.first);
        case LeagueCommand::Kind::NewSeason: return new_season(db, command.first);
        case LeagueCommand::Kind::Void: return make_void(db, command.first);
        case LeagueCommand::Kind::Merge: return merge(db, command.first, command.second);
        case LeagueCommand::Kind::Forget:
            return forget(db, command.first, config.data_dir / config.replay_folder);
        case LeagueCommand::Kind::Backup: break;
    }
    return back_up(db, config.data_dir / "backups");
} catch (const Refused& refusal) {
    return {false, {refusal.what()}};
}

}  // namespace bankshot
