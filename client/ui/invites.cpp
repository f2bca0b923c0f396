#include "client/ui/invites.hpp"

#include <optional>
#include <stdexcept>

#include <fmt/format.h>

#include "client/play/host_reach.hpp"
#include "client/play/room_status.hpp"

namespace bankshot {
namespace {

std::string page_link(const Frame& frame, const JoinedRoom& joined, std::string_view path) {
    const std::string invite = invites_to(joined, frame.services).front().link;
    return invite.substr(0, invite.find('/', std::string_view{"https://"}.size())).append(path);
}

// None if the server names no link, or one that cannot be read.
std::optional<Invite> invite_by(const std::string& public_link, const Address& own) {
    try {
        ParsedLink link = parse_link(public_link);
        link.address.room = own.room;
        link.address.server_key = own.server_key;
        return Invite{reach_of(link.address) == HostReach::Internet ? "Internet" : "LAN",
                      to_link(link.address)};
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

std::vector<Invite> own_invites(const JoinedRoom& joined, const Services& services) {
    const Address& own = joined.address();
    if (!own.proxy_origin.empty() || reach_of(own) != HostReach::Machine) return {{"Server", to_link(own)}};
    std::vector<Invite> invites;
    if (const ServerConfig& server = joined.plan().server; !server.public_host.empty())
        invites.push_back(
            {server.public_origin.empty() ? "Your address" : "Tunnel", to_link(server.public_address(own))});
    const auto report = joined.hosted() != nullptr ? joined.hosted()->port_report() : std::nullopt;
    if (report && report->outcome == PortOutcome::Opened)
        invites.push_back(
            {"Internet", to_link({report->outside_ip, report->outside_port, own.room, own.server_key})});
    const auto addresses =
        services.local_addresses ? services.local_addresses() : std::vector<LocalAddress>{};
    for (const bool on_lan : {true, false}) {
        for (const LocalAddress& local : addresses) {
            if (local.on_lan == on_lan)
                invites.push_back(
                    {on_lan ? "LAN" : "VPN", to_link({local.ip, own.port, own.room, own.server_key})});
        }
    }
    if (invites.empty()) invites.push_back({only_this_machine, to_link(own)});
    return invites;
}

}  // namespace

std::vector<Invite> invites_to(const JoinedRoom& joined, const Services& services) {
    std::vector<Invite> invites = own_invites(joined, services);
    const auto best =
        services.public_link ? invite_by(services.public_link(), joined.address()) : std::nullopt;
    if (!best || best->link == invites.front().link) return invites;
    if (reach_of(joined.address()) == HostReach::Machine) return {*best};
    invites.insert(invites.begin(), *best);
    return invites;
}

void copy_invite(Frame& frame, const JoinedRoom& joined, const Invite& invite) {
    if (!frame.ui.clipboard().write(invite.link)) return;
    frame.ui.notify(
        fmt::format("Invite copied ({}).{}", invite.reach,
                    joined.session().welcome().has_password ? " The password is not in it." : ""));
}

void copy_page_link(Frame& frame, const JoinedRoom& joined, std::string_view path) {
    if (frame.ui.clipboard().write(page_link(frame, joined, path)))
        frame.ui.notify("Link copied. It opens in any browser.");
}

void copy_result(Frame& frame, const JoinedRoom& joined) {
    const std::string& path = joined.session().season().result_path;
    const std::string link = path.empty() ? "" : " " + page_link(frame, joined, path);
    if (!frame.ui.clipboard().write(result_in_words(joined.session().scoresheet()) + link)) return;
    frame.ui.notify(path.empty() ? "Result copied."
                                 : "Result copied, with a link to its box score and goals.");
}

}  // namespace bankshot
