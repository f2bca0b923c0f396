#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/game/world.hpp"
#include "common/net/transport.hpp"
#include "common/wire/messages.hpp"
#include "server/room/input_buffer.hpp"

namespace bankshot {

struct Seat {
    PeerId peer = 0;
    SeatId id = 0;
    std::string name;
    bool away = false;
    InputBuffer inputs;
};

// Which person has which skater, and so who is on the ice.
class Seating {
public:
    explicit Seating(const MatchSettings& settings) : settings_{settings} {}

    // Gives the peer these seats in place of those that he has. Returns a sentence for each wish that
    // there was no room for.
    std::vector<std::string> arrange(PeerId peer, std::span<const SeatWish> wishes, const World& world);

    // Sends skaters on and takes them off, so that everyone seated plays and bots make up the teams.
    void fill_ice(World& world, const Rules& rules);

    [[nodiscard]] std::optional<Seat>& at(Slot slot) { return seats_[slot]; }
    [[nodiscard]] const std::optional<Seat>& at(Slot slot) const { return seats_[slot]; }
    [[nodiscard]] std::optional<Slot> find(PeerId peer, SeatId id) const;
    [[nodiscard]] std::vector<OwnSeat> seats_of(PeerId peer) const;
    [[nodiscard]] int people() const { return people(Team::Home) + people(Team::Away); }
    [[nodiscard]] int free_places() const;

private:
    [[nodiscard]] int people(Team team) const;
    [[nodiscard]] std::optional<Slot> free_slot(Team team, const World& world) const;
    [[nodiscard]] std::string distinct_name(const std::string& wished, Slot slot) const;

    MatchSettings settings_;
    std::array<std::optional<Seat>, slot_count> seats_;
    int team_size_ = 0;
};

}  // namespace bankshot
