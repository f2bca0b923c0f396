#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/play/chat_log.hpp"
#include "client/play/join_request.hpp"
#include "client/play/local_players.hpp"
#include "client/play/quick_play_server.hpp"
#include "client/play/services.hpp"
#include "client/play/tickets.hpp"
#include "client/sync/session.hpp"
#include "server/host/server_config.hpp"

namespace bankshot {

enum class ServerKind : std::uint8_t { QuickPlay, Hosted, Remote };

// Where the people at this machine are looking. Quick play waits for them, and online a bot covers for those
// who cannot see the game.
enum class Attention : std::uint8_t { OnMatch, InMenu, Elsewhere };

struct JoinPlan {
    ServerKind server_kind = ServerKind::Remote;
    ServerConfig server;          // unless remote
    JoinRequest request;          // whose address and room count only if remote
    bool key_remembered = false;  // the address demands a key because we know the server, not from an invite
    PersonKey person = PersonKey::generate();
};

// The people at this machine in one room of one server, which may be our own. It keeps the server told of
// what they want: seats, readiness and, in Quick play, a pause.
class JoinedRoom {
public:
    // Throws std::runtime_error, with a sentence for the user, if our own server cannot start.
    JoinedRoom(const JoinPlan& plan, const SeatNames& names, const SeatNumbers& numbers,
               const Services& services, const std::filesystem::path& data_folder);
    ~JoinedRoom();

    // Once a frame, after the local players have listened.
    void update(Time now, double seconds, Attention attention);
    // Someone here has just used a key, a button or the pointer.
    void note_touch(Time now, Attention attention);
    void set_shirts(const SeatNames& names, const SeatNumbers& numbers) {
        names_ = names;
        numbers_ = numbers;
    }
    // The server's, and our own.
    [[nodiscard]] std::vector<std::string> take_notices();

    [[nodiscard]] const JoinPlan& plan() const { return plan_; }
    [[nodiscard]] ServerKind server_kind() const { return plan_.server_kind; }
    // Once joined, with the room and the key that the server has told us.
    [[nodiscard]] const Address& address() const { return address_; }
    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] LocalPlayers& local_players() { return local_players_; }
    [[nodiscard]] const LocalPlayers& local_players() const { return local_players_; }
    [[nodiscard]] ChatLog& chat() { return chat_; }
    [[nodiscard]] const ChatLog& chat() const { return chat_; }
    // Null unless it is Quick play.
    [[nodiscard]] QuickPlayServer* quick_play() const { return quick_play_.get(); }
    // Null unless we are the host.
    [[nodiscard]] HostedServer* hosted() const { return hosted_.get(); }

    // Whether anyone here has a skater.
    [[nodiscard]] bool on_ice() const { return !session_.room().own_seats.empty(); }
    // Or waits for one.
    [[nodiscard]] bool plays() const { return on_ice() || session_.room().queue_place; }
    // Whether anyone else is in the room.
    [[nodiscard]] bool has_company() const;
    // None until the server has given that seat a skater.
    [[nodiscard]] std::optional<Team> team_of_seat(SeatId seat) const;
    void set_role(Role role) { session_.seats().set_watching(role == Role::Spectator); }
    void switch_team(SeatId seat);
    // Everyone at this machine, from the stands too.
    void join_team(Team team);

    [[nodiscard]] bool between_matches() const;
    [[nodiscard]] bool asks_for_ready() const;
    [[nodiscard]] bool is_ready() const;
    // In Quick play, this starts the rematch.
    void set_ready(bool ready);

private:
    [[nodiscard]] std::vector<SeatWish> people(Attention attention) const;
    [[nodiscard]] Join first_join() const;
    [[nodiscard]] RejoinTicket ticket_to_use() const;
    void keep_ticket(Time now);
    void remove_ticket() const;
    void run_quick_play(Attention attention);

    JoinPlan plan_;
    std::filesystem::path data_folder_;
    std::unique_ptr<QuickPlayServer> quick_play_;
    std::unique_ptr<HostedServer> hosted_;
    Address address_;
    RejoinTickets tickets_;
    LocalPlayers local_players_;
    SeatNames names_;
    SeatNumbers numbers_;
    Session session_;
    ChatLog chat_;
    std::vector<std::string> notices_;
    RejoinTicket kept_ticket_;
    Time next_renewal_;
    Time next_presence_;
    bool sent_paused_ = false;
    bool sent_ready_ = false;
};

}  // namespace bankshot
