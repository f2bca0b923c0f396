#include "client/play/joined_room.hpp"

#include <algorithm>
#include <cassert>
#include <stdexcept>
#include <utility>

#include "common/net/secure.hpp"

namespace bankshot {

JoinedRoom::JoinedRoom(const JoinPlan& plan, const SeatNames& names, const SeatNumbers& numbers,
                       const Services& services, const std::filesystem::path& data_folder)
    : plan_{plan},
      // Our own server knows us by our key, and needs no ticket.
      data_folder_{plan.server_kind == ServerKind::Remote ? data_folder : std::filesystem::path{}},
      quick_play_{plan.server_kind == ServerKind::QuickPlay
                      ? std::make_unique<QuickPlayServer>(plan.server.match)
                      : nullptr},
      hosted_{plan.server_kind == ServerKind::Hosted ? services.host(plan.server) : nullptr},
      address_{hosted_ ? hosted_->address() : plan.request.address},
      tickets_{data_folder_, names[0]},
      local_players_{ticket_to_use().seats},
      names_{names},
      numbers_{numbers},
      session_{[this, connect = services.connect](const std::string& key) {
                   return secure_client(quick_play_ ? quick_play_->connect() : connect(address_), key,
                                        address_);
               },
               first_join(), address_.server_key, plan.person} {}

// A goodbye frees the seats, unless it cannot get through. Whoever has replaced us has the same ticket.
JoinedRoom::~JoinedRoom() {
    if (!session_.reconnecting() && session_.cause() != DisconnectReason::Replaced) remove_ticket();
}

std::vector<SeatWish> JoinedRoom::people(Attention attention) const {
    std::vector<SeatWish> seats = local_players_.wishes(names_, numbers_);
    for (SeatWish& seat : seats) {
        seat.hidden = attention == Attention::Elsewhere && !quick_play_;
        seat.away = seat.away || seat.hidden;
    }
    return seats;
}

RejoinTicket JoinedRoom::ticket_to_use() const {
    return plan_.request.role == Role::Player && !plan_.request.open ? tickets_.ticket_for(address_)
                                                                     : RejoinTicket{};
}

Join JoinedRoom::first_join() const {
    const JoinRequest& request = plan_.request;

    return {.room = address_.room,
            .password = request.password,
            .seats = request.role == Role::Player ? people(Attention::OnMatch) : std::vector<SeatWish>{},
            .name = names_[0],
            .open = request.open,
            .token = ticket_to_use().token,
            .host_secret = plan_.server.host_secret,
            .if_here = request.if_here};
}

void JoinedRoom::update(Time now, double seconds, Attention attention) {
    assert(seconds >= 0);
    session_.seats().set_people(people(attention));
    const Steering steering = [this](OwnSeat seat, const World& world) {
        return local_players_.steer(seat, world, session_.rules());
    };
    if (quick_play_) {
        quick_play_->advance(seconds, [&](Time own_time) { session_.update(own_time, steering); });
    } else {
        session_.update(now, steering);
    }
    // Whoever the server has benched leaves this machine's players, and whoever it has seated joins them.
    std::bitset<max_seats> wanted;
    for (const SeatWish& person : session_.seats().people()) wanted.set(person.seat);
    local_players_.set_seat_ids(wanted);
    if (session_.state() != SessionState::Joined) return;

    address_.room = session_.welcome().room;
    address_.server_key = session_.server_key();
    for (ChatLine& line : session_.take_chat()) chat_.add(std::move(line), now);
    keep_ticket(now);
    if (quick_play_) run_quick_play(attention);
}

void JoinedRoom::note_touch(Time now, Attention attention) {
    // On the ice, the server sees each player's own inputs.
    const bool in_menu = attention == Attention::InMenu;
    if ((on_ice() && !in_menu) || now < next_presence_ || session_.reconnecting()) return;
    next_presence_ = after_seconds(now, 1);
    session_.send(Present{in_menu});
}

void JoinedRoom::keep_ticket(Time now) {
    const RejoinTickets tickets{data_folder_, names_[0]};
    const std::string token = plays() ? session_.welcome().token : std::string{};
    const RejoinTicket ticket{address_, token, local_players_.seat_ids()};
    if (ticket != kept_ticket_ || tickets != tickets_) {
        remove_ticket();
        tickets_ = tickets;
        kept_ticket_ = ticket;
        try {
            if (!token.empty()) tickets_.keep(ticket);
        } catch (const std::runtime_error& error) {
            notices_.emplace_back(error.what());
        }
    }
    if (token.empty() || now < next_renewal_) return;
    next_renewal_ = after_seconds(now, 1);
    tickets_.renew(address_);
}

// Another game of the same name on this machine may have put its own ticket there.
void JoinedRoom::remove_ticket() const {
    if (!kept_ticket_.token.empty() && tickets_.ticket_for(address_).token == kept_ticket_.token)
        tickets_.remove(address_);
}

void JoinedRoom::run_quick_play(Attention attention) {
    const bool owner = session_.room().owner;
    const bool pause = attention != Attention::OnMatch && owner;
    if (std::exchange(sent_paused_, pause) != pause && owner) session_.send(SetPaused{pause});
    // The first match has nobody to wait for.
    const bool waiting = session_.confirmed().match.phase == Phase::WarmUp && on_ice() && !is_ready() &&
                         !session_.scoresheet().final;
    if (!std::exchange(sent_ready_, waiting) && waiting) session_.send(SetReady{true});
}

std::vector<std::string> JoinedRoom::take_notices() {
    for (std::string& notice : session_.take_notices()) notices_.push_back(std::move(notice));
    return std::exchange(notices_, {});
}

bool JoinedRoom::has_company() const {
    const RoomState& room = session_.room();
    return room.players.size() > room.own_seats.size() || room.spectators > (on_ice() ? 0U : 1U);
}

std::optional<Team> JoinedRoom::team_of_seat(SeatId seat) const {
    const std::vector<OwnSeat>& seats = session_.room().own_seats;
    const auto found = std::ranges::find(seats, seat, &OwnSeat::seat);
    return found == seats.end() ? std::nullopt : std::optional{team_of(found->slot)};
}

void JoinedRoom::switch_team(SeatId seat) {
    if (const auto team = team_of_seat(seat)) session_.seats().move(seat, opponent(*team));
}

void JoinedRoom::join_team(Team team) {
    for (const LocalPlayer& seat : local_players_.seats()) session_.seats().move(seat.id, team);
}

bool JoinedRoom::between_matches() const {
    const Phase phase = session_.confirmed().match.phase;
    return phase == Phase::WarmUp || phase == Phase::Final;
}

bool JoinedRoom::asks_for_ready() const {
    return quick_play_ ? session_.room().countdown_held : on_ice() && between_matches();
}

void JoinedRoom::set_ready(bool ready) {
    quick_play_ ? quick_play_->start_rematch() : session_.send(SetReady{ready});
}

bool JoinedRoom::is_ready() const {
    const RoomState& room = session_.room();
    return std::ranges::any_of(room.players, [&](const Player& player) {
        return player.ready && std::ranges::count(room.own_seats, player.slot, &OwnSeat::slot) > 0;
    });
}

}  // namespace bankshot
