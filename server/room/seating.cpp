#include "server/room/seating.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "common/game/lineup.hpp"

namespace bankshot {

void Seating::fit_to_settings() {
    std::vector<Slot> newest_first = by_turn();
    std::reverse(newest_first.begin(), newest_first.end());
    for (const Slot slot : newest_first) {
        if (people(team_of(slot)) <= places(team_of(slot))) continue;
        const auto place = free_slot(opponent(team_of(slot)));
        place ? std::swap(seats_[*place], seats_[slot]) : displace(slot);
    }
}

std::optional<std::string> Seating::arrange(MemberId member, std::span<const SeatWish> wishes) {
    const auto given_up = [&](const SeatHolder& holder) {
        return holder.member == member && std::ranges::count(wishes, holder.id, &SeatWish::seat) == 0;
    };
    std::erase_if(queue_, given_up);
    for (const Slot slot : taken()) {
        if (given_up(*seats_[slot]) && (wishes.empty() || !seats_[slot]->dropped_at)) unseat(slot);
    }

    std::optional<std::string> refusal;
    for (const SeatWish& wish : wishes) {
        const SeatHolder holder{member, wish.seat, wish.away};
        if (is_benched_for_cup(member, wish.seat)) last_sides_.erase({member, wish.seat});
        const auto waiting = std::ranges::find_if(
            queue_, [&](const SeatHolder& other) { return other.member == member && other.id == wish.seat; });
        const std::optional<Team> team = config_.options.teams_locked ? std::nullopt : wish.team;
        if (waiting != queue_.end()) {
            *waiting = {member, wish.seat, wish.away, waiting->passed_over && wish.hidden};
        } else if (const auto slot = find(member, wish.seat)) {
            static_cast<SeatHolder&>(*seats_[*slot]) = holder;
            seats_[*slot]->dropped_at.reset();
            if (const auto place = team && *team != team_of(*slot) ? free_slot(*team) : std::nullopt)
                std::swap(seats_[*slot], seats_[*place]);
        } else if (locked_side(holder) == Side::SentToStands) {
            refusal = "The owner has moved you to the stands, and the teams are locked.";
        } else if (fits(holder) && !can_call_up()) {
            give_seat(holder, team);
        } else {
            enqueue(holder);
        }
        if (const auto slot = find(member, wish.seat); slot && wish.team && *wish.team != team_of(*slot)) {
            refusal = config_.options.teams_locked     ? "The teams are locked."
                      : config_.options.people_at_home ? "Everyone plays on one team here, against the bots."
                                                       : "That team is full.";
        }
    }
    return refusal;
}

bool Seating::move(const SeatHolder& holder, std::optional<Team> team) {
    if (team && places(*team) == 0) return false;
    std::erase_if(queue_, [&](const SeatHolder& other) {
        return other.member == holder.member && other.id == holder.id;
    });
    const std::optional<Slot> from = find(holder.member, holder.id);
    if (!team) {
        if (from) unseat(*from);
        last_sides_[{holder.member, holder.id}] = Side::SentToStands;
        return true;
    }
    if (from && team_of(*from) == *team) return true;

    std::optional<Slot> to = free_slot(*team);
    if (!to) {
        // Someone who has dropped is missed least, and after them whoever came on last.
        const auto slots = slots_of(*team);
        to = *std::ranges::max_element(slots, {}, [this](Slot slot) {
            const auto& one = seats_[slot];
            return one ? std::tuple{true, one->kept_since() && !reserved.contains(one->member), one->turn}
                       : std::tuple{false, false, std::uint64_t{0}};
        });
    }
    if (from) {
        std::swap(seats_[*from], seats_[*to]);
        return true;
    }
    if (seats_[*to]) displace(*to);
    seats_[*to] = Seat{holder, turns_++};
    last_sides_.erase({holder.member, holder.id});
    return true;
}

void Seating::unseat(Slot slot) {
    last_sides_[{seats_[slot]->member, seats_[slot]->id}] =
        team_of(slot) == Team::Home ? Side::Home : Side::Away;
    seats_[slot].reset();
}

void Seating::release(Slot slot) {
    const Seat& seat = *seats_[slot];
    if (!seat.dropped_at) queue_.push_back({seat.member, seat.id, seat.away, true});
    unseat(slot);
}

void Seating::displace(Slot slot) {
    // Someone who has dropped cannot wait, even if the rest of their machine is back.
    if (!seats_[slot]->dropped_at) queue_.push_front(static_cast<const SeatHolder&>(*seats_[slot]));
    last_sides_.erase({seats_[slot]->member, seats_[slot]->id});
    seats_[slot].reset();
}

void Seating::forget(MemberId member) {
    std::erase_if(last_sides_, [=](const auto& entry) { return entry.first.first == member; });
}

void Seating::bench_for_cup(const SeatHolder& holder) {
    move(holder, std::nullopt);
    last_sides_[{holder.member, holder.id}] = Side::BenchedForCup;
}

std::vector<SeatHolder> Seating::benched_for_cup() const {
    std::vector<SeatHolder> benched;
    for (const auto& [key, side] : last_sides_) {
        if (side == Side::BenchedForCup) benched.push_back({key.first, key.second});
    }
    return benched;
}

void Seating::end_bench(const SeatHolder& holder) {
    last_sides_.erase({holder.member, holder.id});
    enqueue(holder);
}

void Seating::note_drop(MemberId member, Time now) {
    std::erase_if(queue_, [=](const SeatHolder& holder) { return holder.member == member; });
    for (const OwnSeat own : seats_of(member))
        seats_[own.slot]->dropped_at = seats_[own.slot]->dropped_at.value_or(now);
}

void Seating::call_up() {
    for (auto next = queue_.begin(); next != queue_.end();) {
        if (fits(*next)) {
            give_seat(*next, std::nullopt);
            next = queue_.erase(next);
        } else {
            ++next;
        }
    }
}

void Seating::enqueue(const SeatHolder& holder) {
    const auto saved_place = [this](const SeatHolder& one) {
        return std::ranges::find(saved_order_, SeatKey{one.member, one.id});
    };
    const auto stood_behind = [&](const SeatHolder& other) {
        return saved_place(holder) < saved_place(other);
    };
    queue_.insert(std::ranges::find_if(queue_, stood_behind), holder);
}

std::vector<Seating::SeatKey> Seating::queue_order() const {
    std::vector<SeatKey> order = saved_order_;
    for (const SeatHolder& holder : queue_) {
        if (const SeatKey key{holder.member, holder.id}; std::ranges::count(saved_order_, key) == 0)
            order.push_back(key);
    }
    return order;
}

SeatPlan Seating::plan() const {
    SeatPlan now{.queue = queue_};
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (seats_[slot]) now.slots[slot] = static_cast<const SeatHolder&>(*seats_[slot]);
    }
    return now;
}

SeatPlan Seating::making_way(std::optional<Team> team) const {
    SeatPlan next = plan();
    std::vector<SeatHolder> leaving;
    for (const Slot slot : by_turn()) {
        const auto coming = std::ranges::find(next.queue, false, &SeatHolder::passed_over);
        if (coming == next.queue.end()) break;
        if (seats_[slot]->dropped_at || (team && team_of(slot) != *team)) continue;
        leaving.push_back(*std::exchange(next.slots[slot], *coming));
        next.queue.erase(coming);
    }
    next.queue.insert(next.queue.end(), leaving.begin(), leaving.end());
    return next;
}

void Seating::adopt(const SeatPlan& plan) {
    std::array<std::optional<Seat>, slot_count> seats;
    // Those who come on together are the newer the further back they stood.
    const std::uint64_t first_turn = std::exchange(turns_, turns_ + queue_.size());
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const std::optional<SeatHolder>& holder = plan.slots[slot];
        if (!holder) continue;
        const auto from = find(holder->member, holder->id);
        const auto place = static_cast<std::uint64_t>(std::ranges::find(queue_, *holder) - queue_.begin());
        seats[slot] = from ? *seats_[*from] : Seat{*holder, first_turn + place};
        last_sides_.erase({holder->member, holder->id});
    }
    seats_ = std::move(seats);
    queue_ = plan.queue;
    saved_order_.clear();
    call_up();
}

std::optional<Slot> Seating::wanted_kept_seat(Time kept_before) const {
    if (queue_.empty()) return std::nullopt;
    std::optional<Slot> oldest;
    for (const Slot slot : taken()) {
        const Seat& kept = *seats_[slot];
        const auto could_have_it = [&](const SeatHolder& holder) {
            return may_play_for(holder, team_of(slot));
        };
        const std::optional<Time> since = kept.kept_since();
        if (since && *since <= kept_before && !reserved.contains(kept.member) &&
            std::ranges::any_of(queue_, could_have_it)) {
            oldest = slot;
            kept_before = *since;
        }
    }
    return oldest;
}

void Seating::deal(std::span<const Slot> order) {
    std::erase_if(last_sides_, [](const auto& entry) { return entry.second != Side::SentToStands; });
    auto before = std::exchange(seats_, {});
    for (std::size_t pick = 0; pick < order.size(); ++pick) {
        const Team team = (pick + 1) / 2 % 2 == 0 ? Team::Home : Team::Away;
        seats_[*any_slot(team)] = std::move(before[order[pick]]);
    }
}

void Seating::fill_ice(World& world) {
    const Rules& rules = config_.rules.rules;
    const int wanted = team_size_for(config_.settings(), {people(Team::Home), people(Team::Away)});
    // Teams grow at once, but no bot vanishes in the middle of a play.
    const Phase phase = world.match.phase;
    team_size_ = phase == Phase::WarmUp || phase == Phase::Faceoff ? wanted : std::max(team_size_, wanted);

    bool changed = false;
    for (const Team team : both_teams) {
        int bots = config_.settings().bots[team] == BotLevel::None ? 0 : team_size_ - people(team);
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

int Seating::skaters_a_side() const {
    const MatchSettings& settings = config_.settings();
    const PerTeam<int> present{people(Team::Home), people(Team::Away)};
    const bool no_bots = settings.bots.home == BotLevel::None && settings.bots.away == BotLevel::None;
    return no_bots ? std::max(present.home, present.away) : team_size_for(settings, present);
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

std::vector<Slot> Seating::by_turn() const {
    std::vector<Slot> slots = taken();
    std::ranges::sort(slots, {}, [this](Slot slot) { return seats_[slot]->turn; });
    return slots;
}

bool Seating::plays(MemberId member) const {
    return std::ranges::any_of(seats_, [=](const auto& one) { return one && one->member == member; });
}

bool Seating::plays_or_waits(MemberId member) const {
    return plays(member) || std::ranges::count(queue_, member, &SeatHolder::member) > 0;
}

bool Seating::is_benched_for_cup(MemberId member, SeatId id) const {
    const auto side = last_sides_.find({member, id});
    return side != last_sides_.end() && side->second == Side::BenchedForCup;
}

bool Seating::wants_to_play(MemberId member, SeatId id) const {
    const auto is_theirs = [=](const SeatHolder& one) { return one.member == member && one.id == id; };
    return find(member, id) || std::ranges::any_of(queue_, is_theirs) || is_benched_for_cup(member, id);
}

bool Seating::has_free_place() const {
    return std::ranges::any_of(both_teams, [this](Team team) { return people(team) < places(team); });
}

bool Seating::can_call_up() const {
    return std::ranges::any_of(queue_, [this](const SeatHolder& holder) { return fits(holder); });
}

std::optional<Seating::Side> Seating::locked_side(const SeatHolder& holder) const {
    const auto side = last_sides_.find({holder.member, holder.id});
    return config_.options.teams_locked && side != last_sides_.end() ? std::optional{side->second}
                                                                     : std::nullopt;
}

bool Seating::may_play_for(const SeatHolder& holder, Team team) const {
    const Side other_side = team == Team::Home ? Side::Away : Side::Home;
    return !holder.passed_over && (config_.options.people_at_home || locked_side(holder) != other_side);
}

bool Seating::fits(const SeatHolder& holder) const {
    return std::ranges::any_of(
        both_teams, [&](Team team) { return people(team) < places(team) && may_play_for(holder, team); });
}

void Seating::give_seat(const SeatHolder& holder, std::optional<Team> wished) {
    for (const Team team : both_teams) {
        if (!may_play_for(holder, team)) wished = opponent(team);
    }
    seats_[*any_slot(wished)] = Seat{holder, turns_++};
    std::erase(saved_order_, SeatKey{holder.member, holder.id});
    last_sides_.erase({holder.member, holder.id});
}

int Seating::people(Team team) const {
    return static_cast<int>(
        std::ranges::count_if(slots_of(team), [&](Slot slot) { return seats_[slot].has_value(); }));
}

int Seating::places(Team team) const {
    return config_.options.people_at_home && team == Team::Away
               ? 0
               : config_.settings().team_size.value_or(max_team_size);
}

std::optional<Slot> Seating::free_slot(Team team) const {
    if (people(team) >= places(team)) return std::nullopt;
    // Taking over from a bot comes before growing the team.
    for (const bool on_ice : {true, false}) {
        for (const Slot slot : slots_of(team)) {
            if (!seats_[slot] && world_.skaters[slot].on_ice == on_ice) return slot;
        }
    }
    return std::nullopt;
}

std::optional<Slot> Seating::any_slot(std::optional<Team> team) const {
    const Team first = team.value_or(people(Team::Away) < people(Team::Home) ? Team::Away : Team::Home);
    const auto slot = free_slot(first);
    return slot ? slot : free_slot(opponent(first));
}

}  // namespace bankshot
