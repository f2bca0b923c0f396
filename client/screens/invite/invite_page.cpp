#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "client/screens/pages.hpp"
#include "client/ui/invites.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

constexpr double link_height = 190;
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
        Box page =
            ui.page("Invite friends", 980,
                    link_height + page_height(0) + theme::gap + (server != nullptr ? internet_height : 0));
        const Box buttons = footer(page);
        Box top = page.cut_top(link_height, 16);
        if (frame.services.encode_qr && !frame.settings.streamer)
            show_qr_code(frame, top.cut_right(link_height, 24));
        if (ui.button(Box{top}.cut_bottom(theme::row_height).cut_left(180), "Copy", Emphasis::Primary))
            copy_invite(frame, joined_, invites_[chosen_]);
        if (server != nullptr) show_internet(frame, page, *server);

        if (ui.back_button(buttons.column(2, 3, theme::gap), "Done")) frame.screens.close_top();
        if (server != nullptr && !joined_.has_company() &&
            ui.button(buttons.column(0, 3, theme::gap), "Password and port")) {
            frame.screens.close_all_but_first();
            frame.navigator.open_host_options(joined_.plan().request.password);
        }
        show_link(frame, top);
    }

private:
    void show_link(Frame& frame, Box box) {
        Ui& ui = frame.ui;
        Box choice = box.cut_bottom(theme::row_height, 12);
        choice.cut_left(180, theme::gap);
        const std::string problem = joined_.hosted() != nullptr ? joined_.hosted()->web_problem() : "";
        if (invites_[chosen_].reach == only_this_machine) {
            ui.paragraph(
                box.cut_top(46, theme::gap),
                "This link works only on this machine. Connect it to a network, and a link for friends "
                "appears here.",
                Face::Body, theme::focus);
        } else if (problem.empty()) {
            ui.paragraph(box.cut_top(46, theme::gap),
                         "Send this link. It opens the game in a browser, on a computer or a phone. "
                         "Friends who have the game paste it into Join.",
                         Face::Body, theme::soft_text);
        } else {
            ui.paragraph(box.cut_top(52, 2),
                         (frame.settings.streamer ? "Browsers cannot open this link." : problem) +
                             " Friends who have the game paste it into Join.",
                         Face::Small, theme::focus);
        }
        ui.fill(box, theme::groove, theme::control_radius);
        const std::string link =
            frame.settings.streamer ? "Hidden by the streamer setting" : invites_[chosen_].link;
        box = box.inset(14, 6);
        ui.paragraph(
            box.centred(box.width, std::min(ui.paragraph_height(link, box.width, Face::Strong), box.height)),
            link, Face::Strong);

        if (invites_.size() == 1) return;
        const int step = ui.stepper(choice, "For friends on", invites_[chosen_].reach);
        if (step != 0) chosen_ = (chosen_ + (step > 0 ? 1 : invites_.size() - 1)) % invites_.size();
    }

    void show_qr_code(Frame& frame, const Box& box) {
        constexpr double quiet_modules = 4;  // the white border that the standard asks for
        Ui& ui = frame.ui;
        const std::string& link = invites_[chosen_].link;
        if (std::exchange(encoded_, link) != link) code_ = frame.services.encode_qr(link);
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

    void show_internet(Frame& frame, Box box, HostedServer& server) const {
        Ui& ui = frame.ui;
        const std::optional<PortReport> report = server.port_report();
        const bool open = report && report->outcome == PortOutcome::Opened;
        const bool failed = report && !open && report->outcome != PortOutcome::Asking;
        const Box button = box.cut_right(240, 16).cut_top(theme::row_height);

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
        ui.paragraph(box, text, Face::Small, theme::soft_text);

        if (ui.button(button, !report  ? "Open to the internet"
                              : failed ? "Try again"
                              : open   ? "Close the port"
                                       : "Cancel"))
            server.forward_port(!report || failed);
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
