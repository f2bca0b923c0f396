#include "server/room/rotation.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <numeric>

#include "common/physics/dice.hpp"

namespace bankshot {
namespace {

// Beyond this many pairs, those who have left are forgotten, because a room may stay open for months.
constexpr std::size_t max_remembered_pairs = 1000;
// Of a longer queue, only those who are most due can get a place anyway.
constexpr std::size_t max_candidates = 24;
constexpr std::size_t max_matches_ahead = 7;
// The search runs on the tick, so it starts no new try once it has weighed this many meetings.
constexpr std::size_t max_search_work = 100'000;

// A match has fewer partners than opponents, so a repeated partner is the greater waste. Sitting out twice
// running only breaks a tie, or eight people who play two a side would stay two groups of four for ever.
constexpr int repeated_partner_cost = 16;
constexpr int repeated_opponent_cost = 4;
constexpr int second_rest_cost = 1;

// Playing together for the first time matters most, so the step from none to one is the largest.
int staleness(int meetings) {
    return meetings == 0 ? 0 : meetings + 4;
}

std::pair<PersonId, PersonId> pair_of(PersonId one, PersonId other) {
    return {std::min(one, other), std::max(one, other)};
}

// An imagined run of matches. People are numbers here, and an order of them is a line-up as choose() gives.
struct ImaginedMatches {
    using Order = std::vector<std::size_t>;

    PerTeam<std::size_t> sizes;
    std::vector<Rotation::Rests> rests;
    std::vector<Rotation::Meetings> meetings;  // a square table
    std::size_t work = 0;

    [[nodiscard]] std::size_t playing() const { return sizes.home + sizes.away; }
    [[nodiscard]] bool same_side(std::size_t place, std::size_t other) const {
        return (place < sizes.home) == (other < sizes.home);
    }

    [[nodiscard]] int cost(const Order& order) {
        int sum = 0;
        for (std::size_t place = 0; place < playing(); ++place) {
            for (std::size_t other = 0; other < place; ++other, ++work) {
                const Rotation::Meetings met = meetings[order[place] * rests.size() + order[other]];
                sum += same_side(place, other) ? repeated_partner_cost * staleness(met.with)
                                               : repeated_opponent_cost * met.against;
            }
        }
        for (std::size_t place = playing(); place < order.size(); ++place, ++work)
            sum += rests[order[place]].last_match ? second_rest_cost : 0;
        return sum;
    }

    // Starts from a random line-up that is fair in rests, and trades two people for as long as that helps.
    [[nodiscard]] Order find_line_up(Dice& dice) {
        Order order(rests.size());
        for (std::size_t place = 0; place < order.size(); ++place, ++work) {
            order[place] = place;
            std::swap(order[place], order[static_cast<std::size_t>(dice.bits() % (place + 1))]);
        }
        std::ranges::stable_sort(order, std::greater{}, [this](std::size_t one) { return rests[one].count; });
        for (int best = cost(order), before = best + 1; best < before;) {
            before = best;
            for (std::size_t place = 0; place < playing(); ++place) {
                for (std::size_t other = place + 1; other < order.size(); ++other) {
                    if (other < playing() ? same_side(place, other)
                                          : rests[order[place]].count != rests[order[other]].count)
                        continue;
                    std::swap(order[place], order[other]);
                    const int traded = cost(order);
                    if (traded >= best) std::swap(order[place], order[other]);
                    best = std::min(best, traded);
                }
            }
        }
        return order;
    }

    void play(const Order& order) {
        for (std::size_t place = 0; place < order.size(); ++place) {
            Rotation::Rests& own = rests[order[place]];
            own.last_match = place >= playing();
            own.count += own.last_match ? 1 : 0;
            for (std::size_t other = 0; other < playing() && !own.last_match; ++other) {
                Rotation::Meetings& met = meetings[order[place] * rests.size() + order[other]];
                ++(same_side(place, other) ? met.with : met.against);
            }
        }
    }

    // The first line-up of the best run of matches that it finds.
    [[nodiscard]] Order search() const {
        Order best;
        std::int64_t least = std::numeric_limits<std::int64_t>::max();
        Dice dice{0, 0, 0};
        for (std::size_t spent = 0; spent < max_search_work && least > 0;) {
            ImaginedMatches run = *this;
            Order first;
            std::int64_t total = 0;
            // Sooner matches count for more, since the later ones may never be played by this group.
            for (std::size_t weight = std::min(rests.size(), max_matches_ahead); weight > 0; --weight) {
                const Order order = run.find_line_up(dice);
                total += static_cast<std::int64_t>(weight) * run.cost(order);
                run.play(order);
                if (first.empty()) first = order;
            }
            if (total < least) best = first;
            least = std::min(least, total);
            spent += run.work;
        }
        return best;
    }
};

}  // namespace

void Rotation::note_match(const PerTeam<std::vector<PersonId>>& teams, std::span<const PersonId> waiting) {
    std::map<PersonId, Rests> present;
    for (const Team team : both_teams) {
        for (const PersonId person : teams[team]) {
            if (rests.contains(person)) present[person] = {rests.at(person).count, false};
            for (const PersonId mate : teams[team]) {
                if (person < mate) ++meetings[{person, mate}].with;
            }
            for (const PersonId rival : teams[opponent(team)]) {
                if (person < rival) ++meetings[{person, rival}].against;
            }
        }
    }
    for (const PersonId person : waiting) {
        if (rests.contains(person)) present[person] = {rests.at(person).count + 1, true};
    }
    rests = present;
    for (const Team team : both_teams) {
        for (const PersonId person : teams[team]) present[person] = rests_of(person, true);
    }
    for (const PersonId person : waiting) present[person] = rests_of(person, false);
    rests = std::move(present);

    if (meetings.size() <= max_remembered_pairs) return;
    std::erase_if(meetings, [this](const auto& entry) {
        return !rests.contains(entry.first.first) || !rests.contains(entry.first.second);
    });
}

Rotation::Rests Rotation::rests_of(PersonId person, bool played) const {
    if (rests.contains(person)) return rests.at(person);
    int fewest = rests.empty() ? 0 : rests.begin()->second.count;
    for (const auto& [other, theirs] : rests) fewest = std::min(fewest, theirs.count);
    return {played ? fewest : fewest + 1, !played};
}

std::vector<std::size_t> Rotation::choose(std::span<const PersonId> people,
                                          PerTeam<std::size_t> sizes) const {
    std::vector<int> counts;
    counts.reserve(people.size());
    for (const PersonId person : people) counts.push_back(rests_of(person, false).count);
    const auto count_of = [&](std::size_t index) { return counts[index]; };
    std::vector<std::size_t> order(people.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, std::greater{}, count_of);

    std::vector<std::size_t> candidates = order;
    candidates.resize(std::min(order.size(), max_candidates));
    ImaginedMatches matches{.sizes = sizes};
    for (const std::size_t one : candidates) {
        matches.rests.push_back(rests_of(people[one], false));
        for (const std::size_t other : candidates) {
            const auto met = meetings.find(pair_of(people[one], people[other]));
            matches.meetings.push_back(met != meetings.end() ? met->second : Meetings{});
        }
    }
    std::size_t place = 0;
    for (const std::size_t chosen : matches.search()) order[place++] = candidates[chosen];
    return order;
}

}  // namespace bankshot
