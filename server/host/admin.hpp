#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/host/bans.hpp"
#include "server/host/league_hooks.hpp"
#include "server/host/room_directory.hpp"

namespace bankshot {

// One client in one room.
struct MemberRef {
    ServedRoom* served = nullptr;
    MemberId id = 0;

    [[nodiscard]] const Member& member() const { return served->room.members().at(id); }
    void set_muted(bool muted) const { served->room.lobby().roster.at(id).muted = muted; }
    bool operator==(const MemberRef&) const = default;
};

// The admin's commands, which are the same from the terminal and from the game, and the bans and mutes that
// they leave behind. It does not ask who may give them.
class Admin {
public:
    // Throws std::runtime_error if the stored bans cannot be read.
    Admin(const ServerConfig& config, RoomDirectory& rooms, const Log& log);

    // `caller` is the admin himself, if he is in the game. Any room may have ejected someone afterwards.
    AdminAnswer run(std::string_view line, std::optional<MemberRef> caller = {});

    [[nodiscard]] bool is_banned(const PeerInfo& peer) const {
        return bans_.contains(peer.address) || bans_.contains(bannable_person(peer.key));
    }

    // Tells which addresses are a proxy's, where a ban would also hit strangers who are yet to come.
    using IsProxy = std::function<bool(const std::string& address)>;
    void set_proxy_check(IsProxy is_proxy) { is_proxy_ = std::move(is_proxy); }

    // Takes in what people or other servers have changed in the file, and sends away whoever is now banned.
    // A change takes two calls, since neither waits for the disk.
    void refresh_bans();
    void flush_bans() { bans_.flush(); }

    // A mute follows the person.
    void note_join(MemberRef ref);
    void note_rejoin(MemberRef ref);

    // What `invite` answers.
    void set_invites(std::vector<std::string> lines) { invites_ = std::move(lines); }

    void set_league(LeagueHooks& league) { league_ = &league; }

private:
    class Request;
    using Lines = std::vector<std::string>;
    struct Command {
        std::string_view name;
        std::string_view arguments;
        std::string_view help;
        std::variant<Lines (Admin::*)(Request&), LeagueCommand::Kind> run;
        bool logged = true;
    };
    static const std::vector<Command>& commands();

    AdminAnswer ask_league(LeagueCommand::Kind kind, Request& request);
    Lines help(Request& request);
    Lines invite(Request& request);
    Lines list(Request& request);
    Lines take_over(Request& request);
    Lines move(Request& request);
    Lines handicap(Request& request);
    Lines start(Request& request);
    Lines kick(Request& request);
    Lines ban(Request& request);
    Lines unban(Request& request);
    Lines list_bans(Request& request);
    Lines mute(Request& request);
    Lines unmute(Request& request);
    Lines announce(Request& request);
    Lines close(Request& request);

    Lines send_away(const std::string& address, const std::string& reason);
    [[nodiscard]] bool shares_address(const PeerInfo& peer) const;
    [[nodiscard]] std::vector<MemberRef> everyone() const;
    [[nodiscard]] MemberRef find_member(const std::string& word) const;
    [[nodiscard]] static SeatId find_seat(const Member& member, const std::string& word);
    [[nodiscard]] std::string find_address(const std::string& word) const;
    [[nodiscard]] ServedRoom& find_room(const std::string& word) const;

    RoomDirectory& rooms_;
    const Log& log_;
    LeagueHooks* league_ = nullptr;
    Bans bans_;
    IsProxy is_proxy_;
    // A second mute at one address is someone who came back with a new key.
    Sanctions muted_{2};
    Lines invites_;
};

}  // namespace bankshot
