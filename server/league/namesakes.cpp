#include "server/league/namesakes.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "common/wire/text.hpp"
#include "server/league/results.hpp"

namespace bankshot {
namespace {

std::int64_t matches_played(Database& db, std::int64_t league, PersonId person) {
    return db.whole("SELECT sum(played) FROM standings WHERE person = ? AND league = ?", person, league);
}

// Someone who has not played comes after everyone who has.
std::int64_t first_match_of(Database& db, std::int64_t league, PersonId person) {
    return db.whole("SELECT coalesce(min(match), ?) FROM appearances WHERE person = ? AND league = ?",
                    std::int64_t{INT64_MAX}, person, league);
}

// Someone who has a record under another name is not new, but has been renamed or has lent out the device.
// The room may have put a number after the name.
bool is_new_key(Database& db, std::int64_t league, PersonId person, const std::string& name) {
    const auto known_as = name_in_league(db, league, person);
    return matches_played(db, league, person) < max_matches_of_new_key &&
           (!known_as || fold_case(*known_as).starts_with(fold_case(name)));
}

}  // namespace

std::map<PersonId, std::vector<Namesake>> find_namesakes(Database& db, std::int64_t league, const Cup& cup,
                                                         const std::map<PersonId, std::string>& names) {
    std::multimap<std::string, PersonId> new_keys;
    for (const auto& [person, name] : names) {
        // A key that has been merged has found its person already.
        if (resolve_person(db, person, league) == person && is_new_key(db, league, person, name))
            new_keys.emplace(fold_case(name), person);
    }
    std::map<PersonId, std::vector<Namesake>> found;
    if (new_keys.empty()) return found;

    const auto read = [](const Rows& row) {
        return CupPlayer{static_cast<PersonId>(row.whole(0)), row.text(1)};
    };
    std::vector<CupPlayer> known = db.list(read, "SELECT person, name FROM people WHERE league = ?", league);
    std::vector<CupPlayer> entered;
    for (const CupTeam& team : cup.teams)
        entered.insert(entered.end(), team.players.begin(), team.players.end());
    known.insert(known.end(), entered.begin(), entered.end());
    const auto in_cup = [&](PersonId person) {
        return std::ranges::count(entered, person, &CupPlayer::person) > 0;
    };

    for (const CupPlayer& other : known) {
        const auto [first, last] = new_keys.equal_range(fold_case(other.name));
        for (auto entry = first; entry != last; ++entry) {
            const PersonId person = entry->second;
            const bool earlier =
                first_match_of(db, league, other.person) < first_match_of(db, league, person) ||
                (in_cup(other.person) && !in_cup(person));
            if (earlier && std::ranges::count(found[person], other.person, &Namesake::person) == 0) {
                found[person].push_back(
                    {other.person, other.name,
                     static_cast<std::uint32_t>(matches_played(db, league, other.person))});
            }
        }
    }
    for (auto& [person, namesakes] : found)
        std::ranges::stable_sort(namesakes, std::greater{}, &Namesake::played);
    return found;
}

}  // namespace bankshot
