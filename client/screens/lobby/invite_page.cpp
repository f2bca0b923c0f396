#include "client/screens/lobby/invite_page.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/screens/menus/host_page.hpp"
#include "client/screens/menus/rows.hpp"
#include "client/screens/settings/settings.hpp"
#include "client/screens/surroundings.hpp"

namespace bankshot {
namespace {

constexpr double width = 980;
constexpr std::size_t rows_shown = 4;

struct Invite {
    std::string_view reach;
    Address address;
};

// Best first, and never none.
std::vector<Invite> local_invites(const Visit& visit, std::vector<Interface> interfaces) {
    const Address& own = visit.address();
    if (own.host != "localhost" && !own.host.starts_with("127.")) return {{"Server", own}};
    std::stable_partition(interfaces.begin(), interfaces.end(),
                          [](const Interface& entry) { return entry.broadcast_ip.has_value(); });
    std::vector<Invite> invites;
    invites.reserve(interfaces.size());
    for (const Interface& entry : interfaces) {
        invites.push_back({entry.broadcast_ip ? "LAN" : "VPN",
                           {Endpoint{entry.ip}.ip_text(), own.port, own.room, own.server_key}});
    }
    if (invites.empty()) invites.push_back({"This machine", own});
    return invites;
}

std::optional<Invite> internet_invite(const Visit& visit) {
    const auto& mapping = visit.port_mapping();
    const PortReport report = mapping ? mapping->report() : PortReport{};
    if (report.outcome != PortOutcome::Opened) return std::nullopt;
    const Address& own = visit.address();
    return Invite{"Internet", {report.outside_ip, report.outside_port, own.room, own.server_key}};
}

void copy(Frame& frame, const Visit& visit, const Invite& invite) {
    frame.ui.copy_to_clipboard(to_invite(invite.address));
    frame.ui.notify(fmt::format("Invite copied ({}).{}", invite.reach,
                                visit.session().welcome().has_password ? " The password is not in it." : ""));
}

void show_invite(Frame& frame, Box row, const Visit& visit, const Invite& invite) {
    Ui& ui = frame.ui;
    if (ui.button(row.cut_right(110, theme::gap), "Copy", Emphasis::Primary)) copy(frame, visit, invite);
    ui.fill(row, theme::groove, theme::control_radius);
    row = row.inset(14, 0);
    ui.text(row.cut_left(130), invite.reach, {Face::Strong});
    ui.text(row, frame.settings.streamer ? "Hidden by the streamer setting" : to_invite(invite.address),
            {Face::Body, theme::soft_text});
}

// In the order of PortOutcome.
constexpr std::array<std::string_view, 5> outcome_titles{"Asking the router…", "Open to the internet",
                                                         "The router refused", "No router found",
                                                         "Behind carrier NAT"};

}  // namespace

void copy_invite(Frame& frame, const Visit& visit) {
    copy(frame, visit,
         internet_invite(visit).value_or(local_invites(visit, frame.surroundings.interfaces()).front()));
}

void InvitePage::show(Frame& frame) {
    constexpr double advice_height = 40;
    constexpr double internet_height = 124;
    Ui& ui = frame.ui;
    // A friend may say to switch the VPN on.
    if (frame.now >= next_look_) {
        next_look_ = after_seconds(frame.now, 2);
        interfaces_ = frame.surroundings.interfaces();
    }
    const std::vector<Invite> invites = local_invites(visit_, interfaces_);
    const bool hosting = visit_.venue() == Venue::Hosted;
    Box page = ui.page(
        "Invite friends", width,
        advice_height + page_height(std::min(invites.size(), rows_shown)) + (hosting ? internet_height : 0));
    const Box buttons = footer(page);
    Box advice = page.cut_top(advice_height - theme::gap, theme::gap);
    const Box turner = advice.cut_right(130);
    ui.text(advice,
            hosting ? "Friends on your network find you under Join. Others paste an invite there."
                    : "Send this to a friend, who pastes it into Join.",
            {.color = theme::soft_text});
    for (const Invite& invite : page_of(invites, rows_shown, page_))
        show_invite(frame, next_row(page), visit_, invite);
    if (hosting) show_internet(frame, page.cut_bottom(internet_height - 16));

    if (ui.back_button(buttons.column(2, 3, theme::gap), "Done")) frame.screens.close(*this);
    if (hosting && !visit_.has_company() &&
        ui.button(buttons.column(0, 3, theme::gap), "Password and port")) {
        frame.screens.close_all_but_first();
        frame.screens.open<HostPage>(visit_.plan().call.password);
    }
    page_turner(ui, turner, invites.size(), rows_shown, page_);
}

void InvitePage::show_internet(Frame& frame, Box box) {
    Ui& ui = frame.ui;
    std::optional<PortMapping>& mapping = visit_.port_mapping();
    const std::optional<std::string>& router = frame.surroundings.router_url;
    const Box invite_row = next_row(box);
    const auto invite = internet_invite(visit_);
    Box status = invite ? box : Box{invite_row.x, invite_row.y, box.width, box.bottom() - invite_row.y};
    const Box button = status.cut_right(240, 16).cut_top(theme::row_height);
    const PortReport report = mapping ? mapping->report() : PortReport{};
    const bool failed = mapping && !invite && report.outcome != PortOutcome::Asking;

    if (!invite) {
        ui.text(
            status.cut_top(30),
            mapping ? outcome_titles[static_cast<std::size_t>(report.outcome)] : "Friends on the internet",
            {Face::Strong, failed ? theme::focus : theme::text});
    }
    std::string text = mapping ? report.sentence
                               : fmt::format(
                                     "They can join once UDP port {} is open in your router. Bankshot can "
                                     "ask the router to open it, for as long as you host.",
                                     visit_.address().port);
    if (mapping && frame.settings.streamer) text = "The streamer setting hides the details.";
    ui.paragraph(status, text, Face::Small, invite ? theme::good : theme::soft_text);

    const bool pressed = ui.button(button, !mapping ? "Open to the internet"
                                           : failed ? "Try again"
                                           : invite ? "Close the port"
                                                    : "Cancel");
    if (invite) show_invite(frame, invite_row, visit_, *invite);
    if (!pressed) return;
    if (mapping && !failed) {
        mapping.reset();
    } else if (router) {
        mapping.emplace(PortRequest{.port = visit_.address().port, .router_url = *router});
    }
}

}  // namespace bankshot
