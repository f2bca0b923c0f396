#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/screens/controls/sofa.hpp"
#include "client/screens/match/start.hpp"
#include "client/sync/session.hpp"
#include "server/host/embedded_server.hpp"

namespace bankshot {

enum class Venue : std::uint8_t { QuickPlay, Hosted, Remote };

struct VisitPlan {
    Venue venue = Venue::Remote;
    ServerConfig server;  // unless remote
    Address address;      // if remote
    std::string password;
    Role role = Role::Player;
};

// The people at this machine in one room of one server, which may be our own. It keeps the server told of
// what they want: seats, readiness and, in Quick play, a pause.
class Visit {
public:
    // Throws std::runtime_error, with a sentence for the user, if our own server cannot start.
    Visit(const VisitPlan& plan, const SeatNames& names, const Faults& faults);

    // Once a frame, after the sofa has listened.
    void update(Time now, bool in_menu);
    void set_names(const SeatNames& names) { names_ = names; }

    [[nodiscard]] Venue venue() const { return venue_; }
    [[nodiscard]] const Address& address() const { return address_; }
    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] Sofa& sofa() { return sofa_; }
    [[nodiscard]] const Sofa& sofa() const { return sofa_; }

    // Whether anyone here has a skater.
    [[nodiscard]] bool on_ice() const { return !session_.room().own_seats.empty(); }
    // None until the server has given that seat a skater.
    [[nodiscard]] std::optional<Team> team_of_seat(SeatId seat) const;
    void set_role(Role role);
    void switch_team(SeatId seat);

    // Before a match, and after its final score.
    [[nodiscard]] bool asks_for_ready() const;
    [[nodiscard]] bool is_ready() const;

private:
    Venue venue_;
    Role role_;
    std::unique_ptr<EmbeddedServer> server_;
    Address address_;
    Sofa sofa_;
    SeatNames names_;
    std::vector<SeatWish> sent_seats_;
    Session session_;
    bool sent_paused_ = false;
    bool sent_ready_ = false;
};

}  // namespace bankshot
