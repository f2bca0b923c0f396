#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/screens/controls/sofa.hpp"
#include "client/screens/lobby/chat_log.hpp"
#include "client/screens/match/start.hpp"
#include "client/screens/match/tickets.hpp"
#include "client/sync/session.hpp"
#include "server/runtime/embedded_server.hpp"
#include "server/runtime/port_mapping.hpp"

namespace bankshot {

enum class Venue : std::uint8_t { QuickPlay, Hosted, Remote };

struct VisitPlan {
    Venue venue = Venue::Remote;
    ServerConfig server;          // unless remote
    Call call;                    // whose address and room count only if remote
    bool key_remembered = false;  // the address demands a key because we know the server, not from an invite
};

// The people at this machine in one room of one server, which may be our own. It keeps the server told of
// what they want: seats, readiness and, in Quick play, a pause.
class Visit {
public:
    // Throws std::runtime_error, with a sentence for the user, if our own server cannot start.
    Visit(const VisitPlan& plan, const SeatNames& names, const Surroundings& surroundings);
    ~Visit();

    // Once a frame, after the sofa has listened.
    void update(Time now, bool in_menu);
    void set_names(const SeatNames& names) { names_ = names; }
    // The server's, and our own.
    [[nodiscard]] std::vector<std::string> take_notices();

    [[nodiscard]] const VisitPlan& plan() const { return plan_; }
    [[nodiscard]] Venue venue() const { return plan_.venue; }
    // Once joined, with the room and the key that the server has told us.
    [[nodiscard]] const Address& address() const { return address_; }
    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] Sofa& sofa() { return sofa_; }
    [[nodiscard]] const Sofa& sofa() const { return sofa_; }
    [[nodiscard]] ChatLog& chat() { return chat_; }
    [[nodiscard]] const ChatLog& chat() const { return chat_; }
    // Empty unless the host has opened the match to the internet.
    [[nodiscard]] std::optional<PortMapping>& port_mapping() { return port_mapping_; }
    [[nodiscard]] const std::optional<PortMapping>& port_mapping() const { return port_mapping_; }

    // Whether anyone here has a skater.
    [[nodiscard]] bool on_ice() const { return !session_.room().own_seats.empty(); }
    // Or waits for one.
    [[nodiscard]] bool plays() const { return on_ice() || session_.room().queue_place; }
    // Whether anyone else is in the room.
    [[nodiscard]] bool has_company() const;
    // None until the server has given that seat a skater.
    [[nodiscard]] std::optional<Team> team_of_seat(SeatId seat) const;
    void set_role(Role role);
    void switch_team(SeatId seat);
    // Everyone at this machine, from the stands too.
    void join_team(Team team);

    [[nodiscard]] bool between_matches() const;
    [[nodiscard]] bool asks_for_ready() const;
    [[nodiscard]] bool is_ready() const;

private:
    [[nodiscard]] std::vector<SeatWish> wanted_seats() const;
    [[nodiscard]] Join first_join() const;
    void settle_seats();
    void keep_ticket(Time now);
    void tear_up_ticket() const;
    void run_quick_play(bool in_menu);

    VisitPlan plan_;
    Role role_;
    std::filesystem::path data_folder_;
    std::unique_ptr<EmbeddedServer> server_;
    std::optional<PortMapping> port_mapping_;
    Address address_;
    Sofa sofa_;
    SeatNames names_;
    std::optional<std::vector<SeatWish>> sent_seats_;  // none: they must be sent again
    std::map<SeatId, Team> moves_;                     // asked for once, so that a shuffle is not undone
    Tickets tickets_;
    Session session_;
    ChatLog chat_;
    std::vector<std::string> notices_;
    std::string kept_token_;
    Time next_renewal_;
    bool played_ = false;
    bool sent_paused_ = false;
    bool sent_ready_ = false;
};

}  // namespace bankshot
