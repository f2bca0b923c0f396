#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/controls/controller.hpp"
#include "common/game/event.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

// One of the people at this machine.
struct LocalPlayer {
    SeatId id = 0;
    std::optional<Controller> controller;  // none: whichever device plays first
    bool away = false;  // their pad is unplugged, or they have yet to pick a device up again
};

using SeatNames = std::array<std::string, max_seats>;
using SeatNumbers = std::array<std::optional<int>, max_seats>;  // for their shirts

// Whether a second person may join on a keyboard that is in use. In play, that would be a stray key.
enum class KeyboardSharing : std::uint8_t { Off, On };

// The button that joins: not the mouse's, which the menus need.
constexpr Action join_action(Scheme scheme) {
    return scheme == Scheme::Pad ? Action::Pass : Action::Check;
}

// The one to four people who share this machine, and the device that each holds.
class LocalPlayers {
public:
    // After a crash there may be several from the start. Each takes the next device that plays.
    explicit LocalPlayers(std::bitset<max_seats> ids = 1) { set_seat_ids(ids); }

    [[nodiscard]] std::bitset<max_seats> seat_ids() const;
    // Those who stay keep their devices. The last seat never goes.
    void set_seat_ids(std::bitset<max_seats> ids);
    [[nodiscard]] std::span<const LocalPlayer> seats() const { return seats_; }
    [[nodiscard]] std::vector<SeatWish> wishes(const SeatNames& names, const SeatNumbers& numbers) const;
    // The first player's, if nobody else holds it.
    [[nodiscard]] SeatId seat_of(Device device) const;
    // Those that nobody holds, while there is a seat left.
    [[nodiscard]] std::vector<Device> spare_devices(const Devices& devices) const;

    // Once a frame while playing. The rest is as for Controller::listen().
    void listen(const Devices& devices, Vec2 pointer, Vec2 rightwards = {1, 0});
    // The same where there is one place only, and it goes to whichever device plays.
    void listen_alone(const Devices& devices, Vec2 pointer, Vec2 rightwards = {1, 0});
    // Instead of listen(), while a menu has the controls.
    void let_go(const Devices& devices);
    // Returns whether someone joined.
    bool admit(const Devices& devices, KeyboardSharing sharing);

    // Gives the first player this device, if they have none yet.
    void settle_on(Device device);
    void remove(SeatId seat) { set_seat_ids(seat_ids().reset(seat)); }

    [[nodiscard]] Input steer(OwnSeat seat, const World& world, const Rules& rules);
    // Lets the seat's pad feel what happened to its skater.
    void rumble(OwnSeat seat, const Events& events, Devices& devices) const;

private:
    [[nodiscard]] bool is_taken(Device device) const;
    void follow_hands(const Devices& devices);
    void notice_cables(const Devices& devices);

    std::vector<LocalPlayer> seats_;
};

}  // namespace bankshot
