#include "server/league/room_people.hpp"

#include <algorithm>

namespace bankshot {

std::vector<PersonId> people_in(const Room& room) {
    std::vector<PersonId> people;
    for (const auto& [id, member] : room.members()) {
        for (const auto& [seat, name] : member.names) people.push_back(name.person);
    }
    return people;
}

Leaderboard leaderboard_of(const std::vector<PersonRow>& rows, const Room& room,
                           const Identities& identities) {
    const auto count = [](int value) { return static_cast<std::uint32_t>(value); };
    std::vector<Leaderboard::Row> totals;
    for (const PersonRow& row : rows) {
        // The room knows a merged person by the key that they have come with.
        const auto here = std::ranges::find(identities, row.person, &Identities::value_type::second);
        totals.push_back({here == identities.end() ? row.person : here->first,
                          {"", count(row.played), count(row.won), count(row.goals), count(row.assists)}});
    }
    // Naming them one by one keeps two people of one name apart, and those who are here keep their names.
    Leaderboard leaderboard{totals};
    for (std::size_t row = 0; row < rows.size(); ++row)
        leaderboard.rename(totals[row].person, rows[row].name);
    for (const auto& [id, member] : room.members()) {
        for (const auto& [seat, name] : member.names) leaderboard.rename(name.person, name.given);
    }
    return leaderboard;
}

}  // namespace bankshot
