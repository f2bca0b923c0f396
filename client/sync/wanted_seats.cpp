#include "client/sync/wanted_seats.hpp"

#include <algorithm>

namespace bankshot {
namespace {

bool has_seat(const RoomState& room, SeatId seat) {
    return std::ranges::count(room.own_seats, seat, &OwnSeat::seat) > 0;
}

bool plays_or_waits(const RoomState& room) {
    return !room.own_seats.empty() || room.queue_place;
}

}  // namespace

void WantedSeats::ask_for(std::vector<SeatWish> seats) {
    set_watching(seats.empty());
    if (!watching_) people_ = std::move(seats);
}

void WantedSeats::set_people(std::vector<SeatWish> people) {
    for (SeatWish& person : people) {
        const auto known = std::ranges::find(people_, person.seat, &SeatWish::seat);
        if (known != people_.end()) person.team = known->team;
    }
    changed_ = changed_ || (!watching_ && people != people_);
    people_ = std::move(people);
}

void WantedSeats::set_watching(bool watching) {
    watching_ = watching;
    changed_ = true;
}

void WantedSeats::move(SeatId seat, Team team) {
    const auto person = std::ranges::find(people_, seat, &SeatWish::seat);
    if (person == people_.end()) return;
    person->team = team;
    set_watching(false);
}

void WantedSeats::follow(const RoomState& before, const RoomState& after) {
    const bool was_watching = watching_;
    if (plays_or_waits(before) != plays_or_waits(after)) watching_ = !plays_or_waits(after);
    if (watching_ || after.own_seats.empty()) return;

    // A seat that waits in the queue has no skater either, and is still wanted.
    std::erase_if(people_, [&](const SeatWish& person) {
        return (was_watching || has_seat(before, person.seat)) && !has_seat(after, person.seat) &&
               !after.queue_place;
    });
    for (const OwnSeat own : after.own_seats) {
        if (has_seat(before, own.seat) || std::ranges::count(people_, own.seat, &SeatWish::seat) > 0)
            continue;
        const auto player = std::ranges::find(after.players, own.slot, &Player::slot);
        people_.push_back({.seat = own.seat, .name = player->name, .number = player->number});
    }
}

std::vector<SeatWish> WantedSeats::take_request() {
    std::vector<SeatWish> request = watching_ ? std::vector<SeatWish>{} : people_;
    for (SeatWish& person : people_) person.team.reset();
    changed_ = false;
    return request;
}

}  // namespace bankshot
