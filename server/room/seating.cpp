#include "server/room/seating.hpp"

#include <algorithm>
#include <utility>

#include "common/game/lineup.hpp"

namespace bankshot {

void Seating::configure(const MatchSettings& settings, const RoomOptions& options, const World& world) {
    settings_ = settings;
    options_ = options;
    std::vector<Slot> newest_first = taken();
    std::ranges::sort(newest_first, std::greater{}, [this](Slot slot) { return seats_[slot]->turn; });
    for (const Slot slot : newest_first) {
        if (people(team_of(slot)) <= places(team_of(slot))) continue;
        if (const auto place = free_slot(opponent(team_of(slot)), world)) {
            seats_[*place] = std::move(seats_[slot]);
        } else {
            queue_.push_front(static_cast<const SeatHolder&>(*seats_[slot]));
        }
        seats_[slot].reset();
    }
}

std::optional<std::string> Seating::arrange(MemberId member, std::span<const SeatWish> wishes,
                                            const World& world) {
    const auto given_up = [&](const SeatHolder& holder) {
        return holder.member == member && std::ranges::count(wishes, holder.id, &SeatWish::seat) == 0;
    };
    std::erase_if(queue_, given_up);
    for (auto& seat : seats_) {
        if (seat && given_up(*seat)) seat.reset();
    }

    std::optional<std::string> refusal;
    for (const SeatWish& wish : wishes) {
        const SeatHolder holder{member, wish.seat, wish.away};
        const auto waiting = std::ranges::find_if(
            queue_, [&](const SeatHolder& other) { return other.member == member && other.id == wish.seat; });
        const std::optional<Team> team = options_.teams_locked ? std::nullopt : wish.team;
        std::optional<Slot> slot = find(member, wish.seat);
        if (waiting != queue_.end()) {
            *waiting = holder;
        } else if (slot) {
            static_cast<SeatHolder&>(*seats_[*slot]) = holder;
            if (const auto place = team && *team != team_of(*slot) ? free_slot(*team, world) : std::nullopt)
                std::swap(seats_[*std::exchange(slot, place)], seats_[*place]);
        } else if (slot = any_slot(team, world); slot && queue_.empty()) {
            seats_[*slot] = Seat{holder, turns_++};
        } else {
            queue_.push_back(holder);
            continue;
        }
        if (slot && wish.team && *wish.team != team_of(*slot)) {
            refusal = options_.teams_locked     ? "The teams are locked."
                      : options_.people_at_home ? "Everyone plays on one team here, against the bots."
                                                : "That team is full.";
        }
    }
    return refusal;
}

void Seating::leave_queue(const std::function<bool(MemberId)>& leaves) {
    std::erase_if(queue_, [&](const SeatHolder& holder) { return leaves(holder.member); });
}

void Seating::call_up(const World& world) {
    for (; !queue_.empty() && has_free_place(); queue_.pop_front())
        seats_[*any_slot(std::nullopt, world)] = Seat{queue_.front(), turns_++};
}

void Seating::rotate(SlotSet kept) {
    std::vector<Slot> leaving = taken();
    std::erase_if(leaving, [&](Slot slot) { return kept[slot]; });
    std::ranges::sort(leaving, {}, [this](Slot slot) { return seats_[slot]->turn; });
    leaving.resize(std::min(leaving.size(), queue_.size()));
    for (const Slot slot : leaving) {
        queue_.push_back(static_cast<const SeatHolder&>(*seats_[slot]));
        seats_[slot] = Seat{queue_.front(), turns_++};
        queue_.pop_front();
    }
}

void Seating::deal(std::span<const Slot> order, const World& world) {
    auto before = std::exchange(seats_, {});
    for (std::size_t pick = 0; pick < order.size(); ++pick) {
        const Team team = (pick + 1) / 2 % 2 == 0 ? Team::Home : Team::Away;
        seats_[*any_slot(team, world)] = std::move(before[order[pick]]);
    }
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

std::optional<Slot> Seating::find(MemberId member, SeatId id) const {
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (seats_[slot] && seats_[slot]->member == member && seats_[slot]->id == id) return slot;
    }
    return std::nullopt;
}

std::vector<OwnSeat> Seating::seats_of(MemberId member) const {
    std::vector<OwnSeat> own;
    for (SeatId id = 0; id < max_seats; ++id) {
        if (const auto slot = find(member, id)) own.push_back({id, *slot});
    }
    return own;
}

std::vector<Slot> Seating::taken() const {
    std::vector<Slot> slots;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (seats_[slot]) slots.push_back(slot);
    }
    return slots;
}

bool Seating::plays(MemberId member) const {
    return std::ranges::any_of(seats_, [=](const auto& seat) { return seat && seat->member == member; });
}

bool Seating::has_free_place() const {
    return std::ranges::any_of(both_teams, [this](Team team) { return people(team) < places(team); });
}

int Seating::people(Team team) const {
    return static_cast<int>(
        std::ranges::count_if(slots_of(team), [&](Slot slot) { return seats_[slot].has_value(); }));
}

int Seating::places(Team team) const {
    return options_.people_at_home && team == Team::Away ? 0 : settings_.team_size.value_or(max_team_size);
}

std::optional<Slot> Seating::free_slot(Team team, const World& world) const {
    if (people(team) >= places(team)) return std::nullopt;
    // Taking over from a bot comes before growing the team.
    for (const bool on_ice : {true, false}) {
        for (const Slot slot : slots_of(team)) {
            if (!seats_[slot] && world.skaters[slot].on_ice == on_ice) return slot;
        }
    }
    return std::nullopt;
}

std::optional<Slot> Seating::any_slot(std::optional<Team> team, const World& world) const {
    const Team first = team.value_or(people(Team::Away) < people(Team::Home) ? Team::Away : Team::Home);
    const auto slot = free_slot(first, world);
    return slot ? slot : free_slot(opponent(first), world);
}

}  // namespace bankshot
