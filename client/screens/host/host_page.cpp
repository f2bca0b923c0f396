#include "client/screens/host/host_page.hpp"

#include <charconv>
#include <stdexcept>

#include <fmt/format.h>

#include "client/ui/layout.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr std::size_t max_host_field_bytes = 300;
constexpr double tunnel_note_height = 64;

bool is_blank(const std::string& text) {
    return text.find_first_not_of(' ') == std::string::npos;
}

std::optional<int> port_in(std::string_view typed) {
    const std::string text = clean_text(typed, name_limit).value_or("");
    int port = 0;
    const bool whole =
        std::from_chars(text.data(), text.data() + text.size(), port).ptr == text.data() + text.size();
    return whole && port >= min_port && port <= max_port ? std::optional{port} : std::nullopt;
}

// The match before it frees its port only between frames.
void host_afresh(Frame& frame, const std::string& password) {
    frame.screens.close_all_but_first();
    frame.screens.open([password](Frame& next) {
        next.screens.close_top();
        next.navigator.host_match(password);
    });
}

}  // namespace

ServerConfig with_public_address(const Settings& settings, ServerConfig config) {
    if (!is_blank(settings.host_address)) config.set_public_address(parse_link(settings.host_address));
    // A tunnel runs on this machine, and one that ends TLS says who its visitors are.
    if (config.public_origin.starts_with("https:"))
        config.trusted_proxies = {{parse_ip("127.0.0.1").value()}, {parse_ip("::1").value()}};
    if (is_blank(settings.host_stun)) return config;
    const auto stun = parse_host_and_port(settings.host_stun, default_stun_port);
    if (!stun) throw std::invalid_argument{"The STUN server must be a host name, with or without :port."};
    config.stun = *stun;
    return config;
}

void HostPage::show(Frame& frame) {
    Ui& ui = frame.ui;
    const Settings& settings = frame.settings;
    if (frame.screens.just_opened()) {
        typed_ = before_ = {before_.password, std::to_string(settings.host_port), settings.host_address,
                            settings.host_stun};
    }
    Box page = ui.page("Host a match", 720, page_height(5) + tunnel_note_height);
    const Box buttons = footer(page);
    password_row(frame, next_row(page), typed_.password, "None: anyone can join");
    text_row(frame, next_row(page), {.label = "Port", .max_bytes = 8}, typed_.port);
    name_row(frame, next_row(page), frame.settings.names[0]);
    text_row(
        frame, next_row(page),
        {"Public address", "None, or a tunnel's https:// address", max_host_field_bytes, settings.streamer},
        typed_.address);
    text_row(frame, next_row(page),
             {"STUN server", "None, or such as stun.cloudflare.com", max_host_field_bytes}, typed_.stun);
    note(ui, page,
         fmt::format("If no port can be opened, run a tunnel, such as cloudflared tunnel --url "
                     "http://localhost:{}, and paste its address. With a STUN server too, play goes "
                     "straight to your friends, and the desktop game can join.",
                     hosting_ != nullptr && typed_.port == before_.port
                         ? hosting_->address().port
                         : port_in(typed_.port).value_or(settings.host_port)),
         Face::Small);
    ui.fit_page(page);
    if (ui.button(buttons.column(1, 2, theme::gap), "Host", Emphasis::Primary)) host(frame);
    if (ui.back_button(buttons.column(0, 2, theme::gap))) frame.screens.close(*this);
}

void HostPage::host(Frame& frame) {
    if (hosting_ != nullptr && typed_ == before_) return frame.screens.close(*this);
    const auto port = port_in(typed_.port);
    if (!port)
        return frame.ui.notify(fmt::format("The port must be a number from {} to {}.", min_port, max_port));
    try {
        std::ignore = with_public_address({.host_address = typed_.address, .host_stun = typed_.stun}, {});
    } catch (const std::invalid_argument& error) {
        return frame.ui.notify(frame.settings.streamer ? "One of the two addresses is not valid."
                                                       : error.what());
    }
    const auto start = [typed = typed_, port = *port](Frame& later) {
        later.settings.host_port = port;
        later.settings.host_address = typed.address;
        later.settings.host_stun = typed.stun;
        host_afresh(later, typed.password);
    };
    if (hosting_ == nullptr || !hosting_->has_company()) return start(frame);
    ask_to_confirm(frame, "Host afresh?", "This ends the match for everyone who has joined.", "Host afresh",
                   start);
}

}  // namespace bankshot
