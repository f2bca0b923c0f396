#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "server/host/admin.hpp"
#include "server/host/load_meter.hpp"
#include "server/host/password_limiter.hpp"
#include "server/host/room_directory.hpp"
#include "server/host/room_saver.hpp"
#include "server/host/server_meter.hpp"
#include "server/host/tick_schedule.hpp"

namespace bankshot {

// The server without its socket and clock: it lets people in, checks their messages, and keeps the rooms'
// time. All rooms tick together, so that a tick's snapshots leave in one flush. Who may come in is
// decided in server_core_joining.cpp.
class ServerCore {
public:
    ServerCore(ServerConfig config, Transport& transport, const Log& log, RoomDirectory::Adjust adjust = {});
    ServerCore(const ServerCore&) = delete;
    ServerCore& operator=(const ServerCore&) = delete;

    // Reads what has come and plays the ticks that are due. Returns when it next has work, if nothing comes.
    Time serve(Time now);
    // How long that call took.
    void note_work(double seconds);

    // Runs a command for someone who is known to be admin.
    AdminAnswer administer(std::string_view line, Time now);
    void set_invites(std::vector<std::string> lines) { admin_.set_invites(std::move(lines)); }

    void set_proxy_check(Admin::IsProxy is_proxy) { admin_.set_proxy_check(std::move(is_proxy)); }
    void set_meter(ServerMeter& meter) { meter_ = &meter; }
    void set_league(LeagueHooks& league);

    // Brings back the rooms that the server on this port last had, and saves them from now on.
    void resume(std::uint16_t port, Time now);
    // For a stop that is no restart.
    void discard_saved_rooms();

    // Waits until the rooms, their replays and the bans are written. For a clock that runs faster than the
    // disk.
    void flush_saves();

    // From now on nobody new gets in, and each room closes when it has no match to finish.
    void wind_down();
    [[nodiscard]] bool deserted() { return rooms_.open().empty(); }

    // Saves the rooms if it resumes them, and tells everyone at once whether to wait for its return. The
    // destructor waits for the disk.
    void close_all(Time now);

    [[nodiscard]] ServerStatus status() const;

    // None while it has no members.
    [[nodiscard]] Room* room(const std::string& name = {});

    // Datagrams and messages that were thrown away.
    [[nodiscard]] std::uint64_t malformed() const { return malformed_ + transport_.dropped(); }

private:
    struct Connection {
        PeerInfo peer;
        Time last_heard;
        PublicKey challenge{};
        ServedRoom* served = nullptr;  // none until they have joined
        MemberId member = 0;
        TokenBucket requests;
        TokenBucket batches;
        bool admin = false;
        bool has_played = false;  // he has sent a batch, so the match has reached him
        std::uint8_t snapshot_loss_pct = 0;
        std::vector<AdminAnswer> awaited;  // commands that are still being carried out
    };

    void handle(const Opened& opened, Time now);
    void handle(const Received& received, Time now);
    void handle(const Closed& closed, Time now);
    bool read_message(const Received& received, Connection& connection, Time now);
    std::optional<JoinRefusal> join(PeerId peer, const Join& request, Time now);
    [[nodiscard]] std::variant<ServedRoom*, JoinRefusal> find_room(const PeerInfo& peer, const Join& request,
                                                                   Time now);
    [[nodiscard]] std::optional<JoinRefusal> ask_for_new_password(ServedRoom& served, const PeerInfo& peer,
                                                                  Join request, Time now);
    void refuse(PeerId peer, const JoinRefusal& refusal, Time now);
    [[nodiscard]] std::string log_in(Connection& connection, const AdminLogin& login, Time now);
    void run_admin_command(PeerId peer, const AdminCommand& command, Time now);
    void answer_admin(PeerId peer, std::vector<std::string> lines);
    void pass_to_league(ServedRoom& served, MemberId member, const CupRequest& request);
    void answer_awaited();
    void tell_admin(PeerId peer, const std::string& text);
    void turn_away(PeerId peer, DisconnectReason cause, Time now);
    void forget(PeerId peer, DisconnectReason cause, Time now, std::string reason = {});
    void send_output(ServedRoom& served, Time now);
    void send_output(Time now);
    void play_ticks(Time now);
    void play_tick(ServedRoom& served, Time now);
    void do_chores(Time now);
    void close_idle_rooms(Time now);
    void read_out(ServerMeter& meter) const;
    void announce_calls(ServedRoom& served, Time now);
    void log_traffic(const std::string& line, Time now);
    [[nodiscard]] static std::string describe(const Connection& connection);

    ServerConfig config_;
    Transport& transport_;
    const Log& log_;
    RoomDirectory rooms_;
    std::optional<RoomSaver> saver_;
    bool holding_back_ = false;  // some room's messages wait for its save
    Admin admin_;
    PasswordLimiter password_limiter_;
    PasswordLimiter rejoin_limiter_;
    std::unordered_map<PeerId, Connection> connections_;
    std::optional<TickSchedule> schedule_;  // none while every room stands still
    LoadMeter load_;
    int ticks_played_ = 0;  // since work was last noted

    bool winding_down_ = false;
    std::optional<DisconnectReason> goodbye_;  // once it is closing
    ServerMeter* meter_ = nullptr;
    LeagueHooks* league_ = nullptr;

    Time next_chores_;
    Time next_reading_;
    Time next_summary_;
    TokenBucket log_lines_;
    std::uint64_t unlogged_ = 0;
    std::uint64_t malformed_ = 0;
    std::uint64_t malformed_reported_ = 0;
};

}  // namespace bankshot
