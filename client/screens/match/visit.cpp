#include "client/screens/match/visit.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "client/screens/surroundings.hpp"
#include "common/net/secure_dialer.hpp"

namespace bankshot {

Visit::Visit(const VisitPlan& plan, const SeatNames& names, const Surroundings& surroundings)
    : plan_{plan},
      role_{plan.call.role},
      // Our own server does not outlive us, so there is nothing to come back to.
      data_folder_{plan.venue == Venue::Remote ? surroundings.data_folder : std::filesystem::path{}},
      server_{plan.venue == Venue::Remote ? nullptr : std::make_unique<EmbeddedServer>(plan.server)},
      address_{server_ ? server_->address() : plan.call.address},
      names_{names},
      sent_seats_{wanted_seats()},
      tickets_{data_folder_, names[0]},
      session_{secure_dialer(address_, surroundings.faults), first_join(), address_.server_key} {}

// A goodbye frees the seats, unless it cannot get through.
Visit::~Visit() {
    if (!session_.reconnecting()) tear_up_ticket();
}

std::vector<SeatWish> Visit::wanted_seats() const {
    return role_ == Role::Player ? sofa_.wishes(names_) : std::vector<SeatWish>{};
}

Join Visit::first_join() const {
    const Call& call = plan_.call;
    const bool returns = role_ == Role::Player && !call.open;
    return {.room = address_.room,
            .password = call.password,
            .seats = wanted_seats(),
            .name = names_[0],
            .open = call.open,
            .token = returns ? tickets_.token_for(address_) : std::string{}};
}

void Visit::update(Time now, bool in_menu) {
    session_.update(
        now, [this](OwnSeat seat, const World& world) { return sofa_.steer(seat, world, session_.rules()); });
    if (session_.state() != SessionState::Joined) return;

    address_.room = session_.welcome().room;
    address_.server_key = session_.server_key();
    for (ChatLine& line : session_.take_chat()) chat_.add(std::move(line), now);
    settle_seats();
    keep_ticket(now);
    if (venue() == Venue::QuickPlay) run_quick_play(in_menu);
}

void Visit::settle_seats() {
    std::vector<SeatWish> seats = wanted_seats();
    if (seats != sent_seats_) {
        sent_seats_ = seats;
        for (SeatWish& seat : seats) {
            if (const auto move = moves_.find(seat.seat); move != moves_.end()) seat.team = move->second;
        }
        moves_.clear();
        session_.send(SetSeats{std::move(seats)});
    }
    // The server has the last word: it moves an idle player to the stands, and he stays there.
    if (std::exchange(played_, plays()) == plays()) return;
    role_ = plays() ? Role::Player : Role::Spectator;
    sent_seats_ = wanted_seats();
}

void Visit::keep_ticket(Time now) {
    const Tickets tickets{data_folder_, names_[0]};
    const std::string token = plays() ? session_.welcome().token : std::string{};
    if (token != kept_token_ || tickets != tickets_) {
        tear_up_ticket();
        tickets_ = tickets;
        kept_token_ = token;
        try {
            if (!token.empty()) tickets_.keep({address_, token});
        } catch (const std::runtime_error& error) {
            notices_.emplace_back(error.what());
        }
    }
    if (token.empty() || now < next_renewal_) return;
    next_renewal_ = after_seconds(now, 1);
    tickets_.renew(address_);
}

// Another game of the same name on this machine may have put its own ticket there.
void Visit::tear_up_ticket() const {
    if (!kept_token_.empty() && tickets_.token_for(address_) == kept_token_) tickets_.tear_up(address_);
}

void Visit::run_quick_play(bool in_menu) {
    const bool owner = session_.room().owner;
    const bool pause = in_menu && owner;
    if (std::exchange(sent_paused_, pause) != pause && owner) session_.send(SetPaused{pause});
    // There is nobody to wait for.
    const bool waiting = session_.confirmed().match.phase == Phase::WarmUp && on_ice() && !is_ready();
    if (!std::exchange(sent_ready_, waiting) && waiting) session_.send(SetReady{true});
}

std::vector<std::string> Visit::take_notices() {
    for (std::string& notice : session_.take_notices()) notices_.push_back(std::move(notice));
    return std::exchange(notices_, {});
}

bool Visit::has_company() const {
    const RoomState& room = session_.room();
    return room.players.size() > room.own_seats.size() || room.spectators > (on_ice() ? 0U : 1U);
}

std::optional<Team> Visit::team_of_seat(SeatId seat) const {
    const std::vector<OwnSeat>& seats = session_.room().own_seats;
    const auto found = std::ranges::find(seats, seat, &OwnSeat::seat);
    return found == seats.end() ? std::nullopt : std::optional{team_of(found->slot)};
}

void Visit::set_role(Role role) {
    role_ = role;
    sent_seats_.reset();
}

void Visit::switch_team(SeatId seat) {
    const auto team = team_of_seat(seat);
    if (!team) return;
    moves_[seat] = opponent(*team);
    sent_seats_.reset();
}

void Visit::join_team(Team team) {
    for (const SofaSeat& seat : sofa_.seats()) moves_[seat.id] = team;
    set_role(Role::Player);
}

bool Visit::between_matches() const {
    const Phase phase = session_.confirmed().match.phase;
    return phase == Phase::WarmUp || phase == Phase::Final;
}

bool Visit::asks_for_ready() const {
    const bool starts_by_itself =
        venue() == Venue::QuickPlay && session_.confirmed().match.phase == Phase::WarmUp;
    return on_ice() && between_matches() && !starts_by_itself;
}

bool Visit::is_ready() const {
    const RoomState& room = session_.room();
    return std::ranges::any_of(room.players, [&](const Player& player) {
        return player.ready && std::ranges::count(room.own_seats, player.slot, &OwnSeat::slot) > 0;
    });
}

}  // namespace bankshot
