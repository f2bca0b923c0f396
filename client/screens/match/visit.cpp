#include "client/screens/match/visit.hpp"

#include <algorithm>
#include <utility>

namespace bankshot {
namespace {

std::vector<SeatWish> wanted_seats(Role role, const Sofa& sofa, const SeatNames& names) {
    return role == Role::Player ? sofa.wishes(names) : std::vector<SeatWish>{};
}

}  // namespace

Visit::Visit(const VisitPlan& plan, const SeatNames& names, const Faults& faults)
    : venue_{plan.venue},
      role_{plan.role},
      server_{venue_ == Venue::Remote ? nullptr : std::make_unique<EmbeddedServer>(plan.server)},
      address_{server_ ? server_->address() : plan.address},
      names_{names},
      sent_seats_{wanted_seats(role_, sofa_, names)},
      session_{address_, {address_.room, plan.password, sent_seats_}, faults} {}

void Visit::update(Time now, bool in_menu) {
    session_.update(
        now, [this](OwnSeat seat, const World& world) { return sofa_.steer(seat, world, session_.rules()); });
    if (session_.state() != SessionState::Joined) return;

    if (auto seats = wanted_seats(role_, sofa_, names_); seats != sent_seats_) {
        sent_seats_ = std::move(seats);
        session_.send(SetSeats{sent_seats_});
    }
    if (venue_ != Venue::QuickPlay) return;

    const bool owner = session_.room().owner;
    const bool pause = in_menu && owner;
    if (std::exchange(sent_paused_, pause) != pause && owner) session_.send(SetPaused{pause});
    // There is nobody to wait for.
    const bool waiting = session_.confirmed().match.phase == Phase::WarmUp && on_ice() && !is_ready();
    if (!std::exchange(sent_ready_, waiting) && waiting) session_.send(SetReady{true});
}

std::optional<Team> Visit::team_of_seat(SeatId seat) const {
    const std::vector<OwnSeat>& seats = session_.room().own_seats;
    const auto found = std::ranges::find(seats, seat, &OwnSeat::seat);
    return found == seats.end() ? std::nullopt : std::optional{team_of(found->slot)};
}

// Someone who was turned away from full teams asks again by asking to play.
void Visit::set_role(Role role) {
    role_ = role;
    if (role == Role::Player) sent_seats_.clear();
}

void Visit::switch_team(SeatId seat) {
    const auto team = team_of_seat(seat);
    if (!team) return;
    sofa_.set_team(seat, opponent(*team));
    sent_seats_.clear();
}

bool Visit::asks_for_ready() const {
    const Phase phase = session_.confirmed().match.phase;
    return on_ice() && (phase == Phase::Final || (phase == Phase::WarmUp && venue_ != Venue::QuickPlay));
}

bool Visit::is_ready() const {
    const RoomState& room = session_.room();
    return std::ranges::any_of(room.players, [&](const Player& player) {
        return player.ready && std::ranges::count(room.own_seats, player.slot, &OwnSeat::slot) > 0;
    });
}

}  // namespace bankshot
