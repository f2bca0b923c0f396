#include "client/play/local_players.hpp"

#include <algorithm>

namespace bankshot {
namespace {

constexpr std::array directions{Action::Up, Action::Down, Action::Left, Action::Right};

bool starts_skating(const Devices& devices, Device device) {
    return devices.sticks(device).skate != Vec2{} ||
           std::ranges::any_of(directions, [&](Action way) { return devices.pressed(device, way); });
}

bool starts_playing(const Devices& devices, Device device) {
    constexpr std::array buttons{Action::Shoot, Action::Pass, Action::Check};
    return starts_skating(devices, device) ||
           std::ranges::any_of(directions, [&](Action way) { return devices.holds(device, way); }) ||
           std::ranges::any_of(buttons, [&](Action button) { return devices.pressed(device, button); });
}

struct Jolt {
    double strength = 0;
    double seconds = 0;
};

std::optional<Jolt> jolt_of(const Event& event, Slot slot) {
    const bool did_it = event.actor == slot;
    const bool involved = did_it || event.other == slot;
    if (event.kind == EventKind::Goal && event.team == team_of(slot)) return Jolt{0.7, 0.6};
    if (event.kind == EventKind::Hit && involved) return Jolt{1, 0.25};
    if (event.kind == EventKind::Poke && involved) return Jolt{0.45, 0.1};
    if (event.kind == EventKind::Shot && did_it)
        return Jolt{event.slap || event.one_timer ? 0.8 : 0.35, 0.12};
    if (event.kind == EventKind::Reception && did_it) return Jolt{0.2, 0.06};
    return std::nullopt;
}

}  // namespace

void LocalPlayers::set_seat_ids(std::bitset<max_seats> ids) {
    if (ids.none()) return;
    std::erase_if(seats_, [&](const LocalPlayer& seat) { return !ids[seat.id]; });
    for (SeatId id = 0; id < max_seats; ++id) {
        if (ids[id] && !seat_ids()[id]) seats_.push_back({.id = id});
    }
    std::ranges::sort(seats_, {}, &LocalPlayer::id);
}

std::bitset<max_seats> LocalPlayers::seat_ids() const {
    std::bitset<max_seats> ids;
    for (const LocalPlayer& seat : seats_) ids.set(seat.id);
    return ids;
}

std::vector<SeatWish> LocalPlayers::wishes(const SeatNames& names, const SeatNumbers& numbers) const {
    std::vector<SeatWish> wishes;
    wishes.reserve(seats_.size());
    for (const LocalPlayer& seat : seats_) {
        wishes.push_back({seat.id, names[seat.id], std::nullopt, seat.away});
        if (const auto number = numbers[seat.id]) wishes.back().number = static_cast<std::uint8_t>(*number);
    }
    return wishes;
}

SeatId LocalPlayers::seat_of(Device device) const {
    const auto found = std::ranges::find_if(seats_, [&](const LocalPlayer& seat) {
        return seat.controller && seat.controller->device() == device;
    });
    return (found == seats_.end() ? seats_.front() : *found).id;
}

bool LocalPlayers::is_taken(Device device) const {
    return std::ranges::any_of(seats_, [&](const LocalPlayer& seat) {
        return seat.controller && seat.controller->device() == device;
    });
}

std::vector<Device> LocalPlayers::spare_devices(const Devices& devices) const {
    if (seats_.size() == max_seats) return {};
    std::vector<Device> spare = devices.plugged_in();
    std::erase_if(spare, [&](Device device) { return is_taken(device); });
    return spare;
}

void LocalPlayers::listen(const Devices& devices, Vec2 pointer, Vec2 rightwards) {
    notice_cables(devices);
    follow_hands(devices);
    for (LocalPlayer& seat : seats_) {
        if (seat.controller) seat.controller->listen(devices, pointer, rightwards);
    }
    admit(devices, KeyboardSharing::Off);
}

void LocalPlayers::listen_alone(const Devices& devices, Vec2 pointer, Vec2 rightwards) {
    std::optional<Controller>& controller = seats_.front().controller;
    for (const Device device : spare_devices(devices)) {
        if (controller ? starts_skating(devices, device) : starts_playing(devices, device))
            controller.emplace(device);
    }
    if (controller) controller->listen(devices, pointer, rightwards);
}

void LocalPlayers::let_go(const Devices& devices) {
    notice_cables(devices);
    for (LocalPlayer& seat : seats_) {
        if (seat.controller) seat.controller->let_go();
    }
}

bool LocalPlayers::admit(const Devices& devices, KeyboardSharing sharing) {
    const bool keyboard_free = !is_taken({Scheme::Mouse}) && !is_taken({Scheme::Keys});
    for (const Device device : spare_devices(devices)) {
        const bool welcome = device.is_pad() || keyboard_free || sharing == KeyboardSharing::On;
        if (!welcome || !devices.pressed(device, join_action(device.scheme))) continue;
        SeatId id = 0;
        while (id < seats_.size() && seats_[id].id == id) ++id;
        seats_.insert(seats_.begin() + id, {.id = id, .controller = Controller{device}});
        return true;
    }
    return false;
}

// The first device to play is the first player's. Someone alone at the keyboard may change between its
// two schemes by skating with the other's keys, and someone alone whose pad has died may pick up anything.
void LocalPlayers::follow_hands(const Devices& devices) {
    const bool all_equipped =
        std::ranges::all_of(seats_, [](const LocalPlayer& seat) { return seat.controller.has_value(); });
    for (const Device device : devices.plugged_in()) {
        for (LocalPlayer& seat : seats_) {
            const bool empty_handed = !seat.controller || (seat.away && seats_.size() == 1);
            const bool same_keyboard =
                all_equipped && seat.controller && !seat.controller->device().is_pad() && !device.is_pad();
            const bool takes_it = empty_handed ? starts_playing(devices, device)
                                               : same_keyboard && starts_skating(devices, device);
            if (takes_it && !is_taken(device)) seat.controller.emplace(device);
        }
    }
}

void LocalPlayers::notice_cables(const Devices& devices) {
    for (LocalPlayer& seat : seats_) {
        seat.away = seat.controller ? !devices.is_plugged_in(seat.controller->device()) : seats_.size() > 1;
        if (seat.away && seat.controller) seat.controller->let_go();
    }
}

void LocalPlayers::settle_on(Device device) {
    if (!seats_.front().controller) seats_.front().controller.emplace(device);
}

Input LocalPlayers::steer(OwnSeat seat, const World& world, const Rules& rules) {
    const auto found = std::ranges::find(seats_, seat.seat, &LocalPlayer::id);
    if (found != seats_.end() && found->controller) return found->controller->steer(world, rules, seat.slot);
    return Controller{{Scheme::Keys}}.steer(world, rules, seat.slot);
}

void LocalPlayers::rumble(OwnSeat seat, const Events& events, Devices& devices) const {
    const auto found = std::ranges::find(seats_, seat.seat, &LocalPlayer::id);
    if (found == seats_.end() || !found->controller) return;
    for (const Event& event : events) {
        if (const auto jolt = jolt_of(event, seat.slot))
            devices.rumble(found->controller->device(), jolt->strength, jolt->seconds);
    }
}

}  // namespace bankshot
