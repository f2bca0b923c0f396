#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "client/screens/invite/qr_code.hpp"
#include "client/screens/pages.hpp"
#include "client/ui/invites.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

constexpr double qr_side = 190;
constexpr double internet_height = 96;

// In the order of PortOutcome.
constexpr std::array<std::string_view, 5> outcome_titles{"Asking the router…", "Open to the internet",
                                                         "The router refused", "No router found",
                                                         "Behind carrier NAT"};

class InvitePage {
public:
    explicit InvitePage(JoinedRoom& joined) : joined_{joined} {}

    void operator()(Frame& frame) {
        Ui& ui = frame.ui;
        // The router may answer, and a friend may say to switch the VPN on.
        if (frame.now >= next_look_) {
            next_look_ = after_seconds(frame.now, 0.5);
            const std::size_t before = std::exchange(invites_, invites_to(joined_, frame.services)).size();
            if (invites_.size() != before) chosen_ = 0;
        }
        HostedServer* const server = joined_.hosted();
        Box page = ui.page("Invite friends", 980,
                           qr_side + page_height(0) + theme::gap + (server != nullptr ? internet_height : 0));
        const Box buttons = footer(page);
        // The code stands beside the link, or on a narrow screen above it.
        Box top = page;
        if (!frame.settings.streamer) {
            const Box place =
                ui.narrow() ? top.cut_top(qr_side, 12) : top.cut_right(qr_side, 24).cut_top(qr_side);
            show_qr_code(frame, place.centred(qr_side, qr_side));
        }
        const Box choice = show_link(frame, top);
        page.cut_top(std::max(top.y - page.y, qr_side + theme::gap), theme::gap);
        if (server != nullptr) show_internet(frame, page, *server);
        ui.fit_page(page);

        const std::size_t columns = ui.narrow() ? 2 : 3;
        if (ui.back_button(buttons.column(columns - 1, columns, theme::gap), "Done"))
            frame.screens.close_top();
        if (server != nullptr && !joined_.has_company() &&
            ui.button(buttons.column(0, columns, theme::gap), "Password and port"))
            frame.navigator.open_host_options(joined_.plan().request.password);
        if (invites_.size() == 1) return;
        const int step = ui.stepper(choice, "For friends on", invites_[chosen_].reach);
        if (step != 0) chosen_ = (chosen_ + (step > 0 ? 1 : invites_.size() - 1)) % invites_.size();
    }

private:
    // Returns the room for the choice of link, which comes and goes and so is shown last.
    Box show_link(Frame& frame, Box& box) {
        Ui& ui = frame.ui;
        const Invite& invite = invites_[chosen_];
        const std::string problem = joined_.hosted() != nullptr ? joined_.hosted()->web_problem() : "";
        if (invite.reach == only_this_machine) {
            note(
                ui, box,
                frame.services.only_server
                    ? "This link works only on this machine. Send friends the one that the server printed."
                    : "This link works only on this machine. Connect it to a network, and a link for friends "
                      "appears here.",
                Face::Body, theme::focus);
        } else if (problem.empty()) {
            note(ui, box,
                 "Send this link. It opens the game in a browser, on a computer or a phone. "
                 "Friends who have the game paste it into Join.");
        } else {
            note(ui, box,
                 (frame.settings.streamer ? "Browsers cannot open this link." : problem) +
                     " Friends who have the game paste it into Join.",
                 Face::Small, theme::focus);
        }
        const std::string link = frame.settings.streamer ? "Hidden by the streamer setting" : invite.link;
        const double height = ui.paragraph_height(link, box.width - 28, Face::Strong);
        const Box ground = box.cut_top(std::max(height + 16, 78.0), 12);
        ui.fill(ground, theme::groove, theme::control_radius);
        ui.paragraph(ground.centred(ground.width - 28, height), link, Face::Strong);

        Box row = next_row(box);
        Box buttons = ui.narrow() ? row : row.cut_left(frame.services.share ? 280 : 180, theme::gap);
        const Box share = frame.services.share ? buttons.cut_right(buttons.width / 2, theme::gap) : Box{};
        if (ui.button(buttons, "Copy", Emphasis::Primary)) copy_invite(frame, joined_, invite);
        if (frame.services.share && ui.button(share, "Share")) frame.services.share(invite.link);
        return ui.narrow() && invites_.size() > 1 ? next_row(box) : row;
    }

    void show_qr_code(Frame& frame, const Box& box) {
        constexpr double quiet_modules = 4;  // the white border that the standard asks for
        Ui& ui = frame.ui;
        const std::string& link = invites_[chosen_].link;
        if (std::exchange(encoded_, link) != link) code_ = qr_code_of(link);
        if (code_.side == 0) return;

        // Whole pixels, so that every module is as wide as the next.
        const auto side = static_cast<double>(code_.side);
        const double pixel = 1 / ui.pixels_per_point();
        const double pitch =
            std::max(std::floor(box.width / pixel / (side + 2 * quiet_modules)), 1.0) * pixel;
        const Box symbol = box.centred(side * pitch, side * pitch);
        ui.fill(box, theme::text, theme::control_radius);
        for (std::size_t index = 0; index < code_.dark.size(); ++index) {
            const std::size_t row = index / code_.side;
            const Vec2 corner =
                symbol.top_left() +
                Vec2{static_cast<double>(index % code_.side), static_cast<double>(row)} * pitch;
            if (code_.dark[index])
                ui.fade_across({corner.x, corner.y, pitch, pitch}, theme::groove, theme::groove);
        }
    }

    void show_internet(Frame& frame, Box& page, HostedServer& server) const {
        Ui& ui = frame.ui;
        const std::optional<PortReport> report = server.port_report();
        const bool open = report && report->outcome == PortOutcome::Opened;
        const bool failed = report && !open && report->outcome != PortOutcome::Asking;
        Box box = page;
        Box side = ui.narrow() ? Box{} : box.cut_right(240, 16);

        ui.text(
            box.cut_top(28),
            report ? outcome_titles[static_cast<std::size_t>(report->outcome)] : "Friends on the internet",
            {Face::Strong, failed ? theme::focus
                           : open ? theme::good
                                  : theme::text});
        std::string text = report ? report->sentence
                                  : fmt::format(
                                        "They can join once port {} is open in your router. Bankshot can "
                                        "ask the router to open it, for as long as you host.",
                                        joined_.address().port);
        if (report && frame.settings.streamer) text = "The streamer setting hides the details.";
        note(ui, box, text, Face::Small);
        Box& buttons = ui.narrow() ? box : side;
        const Box button = next_row(buttons);
        const Box tunnel_button = failed ? next_row(buttons) : Box{};
        page.cut_top(std::max({box.y - page.y, buttons.y - page.y, internet_height - theme::gap}));

        if (ui.button(button, !report  ? "Open to the internet"
                              : failed ? "Try again"
                              : open   ? "Close the port"
                                       : "Cancel"))
            server.forward_port(!report || failed);
        if (failed && ui.button(tunnel_button, "Use a tunnel"))
            frame.navigator.open_host_options(joined_.plan().request.password);
    }

    JoinedRoom& joined_;
    std::vector<Invite> invites_;
    std::size_t chosen_ = 0;
    Time next_look_;
    std::string encoded_;
    QrCode code_;
};

}  // namespace

Page invite_page(JoinedRoom& joined) {
    return InvitePage{joined};
}

}  // namespace bankshot
