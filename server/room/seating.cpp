#include "server/room/seating.hpp"

#include <algorithm>
#include <utility>

#include "common/game/lineup.hpp"
#include "common/wire/text.hpp"

namespace bankshot {

std::vector<std::string> Seating::arrange(PeerId peer, std::span<const SeatWish> wishes, const World& world) {
    for (const OwnSeat own : seats_of(peer)) {
        if (std::ranges::find(wishes, own.seat, &SeatWish::seat) == wishes.end()) seats_[own.slot].reset();
    }
    std::vector<std::string> refusals;
    for (const SeatWish& wish : wishes) {
        std::optional<Slot> slot = find(peer, wish.seat);
        const Team emptier = people(Team::Away) < people(Team::Home) ? Team::Away : Team::Home;
        const Team team = wish.team.value_or(slot ? team_of(*slot) : emptier);
        if (!slot || team_of(*slot) != team) {
            std::optional<Slot> place = free_slot(team, world);
            // A newcomer would rather play for the other team than not at all.
            if (!place && !slot) place = free_slot(opponent(team), world);
            if (place) {
                seats_[*place] = slot ? std::exchange(seats_[*slot], std::nullopt) : Seat{peer, wish.seat};
                slot = place;
            }
            if (!slot) {
                refusals.emplace_back("Every place on the ice is taken.");
                continue;
            }
            if (team_of(*slot) != team) refusals.emplace_back("That team is full.");
        }
        seats_[*slot]->name = distinct_name(wish.name, *slot);
        seats_[*slot]->away = wish.away;
    }
    return refusals;
}

void Seating::fill_ice(World& world, const Rules& rules) {
    const int wanted =
        settings_.team_size.value_or(std::max({usual_team_size, people(Team::Home), people(Team::Away)}));
    // Teams grow at once, but no bot vanishes in the middle of a play.
    const Phase phase = world.match.phase;
    team_size_ = phase == Phase::WarmUp || phase == Phase::Faceoff ? wanted : std::max(team_size_, wanted);

    bool changed = false;
    for (const Team team : both_teams) {
        int bots = settings_.bots[team] == BotLevel::None ? 0 : team_size_ - people(team);
        SlotSet playing;
        // Bots who are on already stay on.
        for (const bool on_ice : {true, false}) {
            for (const Slot slot : slots_of(team)) {
                if (world.skaters[slot].on_ice == on_ice) playing[slot] = seats_[slot] || bots-- > 0;
            }
        }
        for (const Slot slot : slots_of(team)) {
            if (playing[slot] == world.skaters[slot].on_ice) continue;
            playing[slot] ? send_on(world, rules, slot) : take_off(world, slot);
            changed = true;
        }
    }
    if (changed && phase == Phase::Faceoff) line_up(world, rules);
}

std::optional<Slot> Seating::find(PeerId peer, SeatId id) const {
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (seats_[slot] && seats_[slot]->peer == peer && seats_[slot]->id == id) return slot;
    }
    return std::nullopt;
}

std::vector<OwnSeat> Seating::seats_of(PeerId peer) const {
    std::vector<OwnSeat> own;
    for (SeatId id = 0; id < max_seats; ++id) {
        if (const auto slot = find(peer, id)) own.push_back({id, *slot});
    }
    return own;
}

int Seating::free_places() const {
    return 2 * settings_.team_size.value_or(max_team_size) - people();
}

int Seating::people(Team team) const {
    return static_cast<int>(
        std::ranges::count_if(slots_of(team), [&](Slot slot) { return seats_[slot].has_value(); }));
}

std::optional<Slot> Seating::free_slot(Team team, const World& world) const {
    if (people(team) >= settings_.team_size.value_or(max_team_size)) return std::nullopt;
    // Taking over from a bot comes before growing the team.
    for (const bool on_ice : {true, false}) {
        for (const Slot slot : slots_of(team)) {
            if (!seats_[slot] && world.skaters[slot].on_ice == on_ice) return slot;
        }
    }
    return std::nullopt;
}

std::string Seating::distinct_name(const std::string& wished, Slot slot) const {
    const auto taken = [&](const std::string& name) {
        for (Slot other = 0; other < slot_count; ++other) {
            if (other != slot && seats_[other] && seats_[other]->name == name) return true;
        }
        return false;
    };
    const std::string stem = wished.empty() ? "Player" : wished;
    std::string name = stem;
    for (int number = 2; taken(name); ++number) {
        const std::string suffix = " " + std::to_string(number);
        name = std::string{clip_text(
                   stem, {name_limit.characters - suffix.size(), name_limit.bytes - suffix.size()})} +
               suffix;
    }
    return name;
}

}  // namespace bankshot
