#include "client/screens/join/join_page.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "client/screens/join/rooms_page.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

constexpr double gutter = 24;
constexpr double server_gap = 6;
constexpr std::size_t servers_shown = max_recent_servers;
constexpr std::size_t max_address_bytes = 512;

std::string as_typed(const Address& address) {
    return address.host + (address.port == default_port ? "" : fmt::format(":{}", address.port)) +
           (address.room.empty() ? "" : "/" + address.room);
}

// None, and a page that says what is wrong, if the text is not an address.
std::optional<ParsedLink> read_link(Frame& frame, std::string_view text) {
    try {
        return parse_link(text);
    } catch (const std::invalid_argument& error) {
        // The sentence may quote the text.
        const bool hidden =
            frame.settings.streamer && std::string_view{error.what()}.find('\'') != std::string_view::npos;
        report_failure(frame, "Could not join",
                       hidden ? "That is not an address or an invite." : error.what());
        return std::nullopt;
    }
}

Box cut_server_list(Box& page) {
    return page.cut_top(servers_shown * (two_line_height + server_gap));
}

bool plays_only_in_named_rooms(const ServerStatus& status) {
    return status.players > 0 && std::ranges::none_of(status.listed_rooms, [](const ListedRoom& room) {
               return room.name.empty() && room.players > 0;
           });
}

std::string figures_of(const ServerStatus& status, const std::string& room_name) {
    if (status.server.version != Version{}) return "another version";
    const auto room = std::ranges::find(status.listed_rooms, room_name, &ListedRoom::name);
    const bool others_play =
        room_name.empty() && room != status.listed_rooms.end() && room->players < status.players;
    if (room != status.listed_rooms.end() && !others_play) return room_figures(*room, status.needs_password);
    return fmt::format("{} playing{}", status.players, status.needs_password ? "  ·  password" : "");
}

}  // namespace

void JoinPage::run(Frame& frame, bool on_top) {
    if (!on_top) return search_.reset();
    try {
        if (!search_ && search_failure_.empty() && frame.services.search_lan)
            search_ = frame.services.search_lan();
    } catch (const std::runtime_error& error) {
        search_failure_ = error.what();
    }
    const std::vector<Address>& recent = frame.settings.recent_servers;
    if (!std::ranges::equal(recent_, recent, {}, &ServerWatch::address)) {
        recent_.clear();
        for (const Address& address : recent) recent_.emplace_back(address);
    }
    for (ServerWatch& server : recent_) server.update(frame.services, frame.now);
}

void JoinPage::show(Frame& frame) {
    constexpr double lists_height = group_title_height + 8 + servers_shown * (two_line_height + server_gap);
    Ui& ui = frame.ui;
    Box page = ui.page(role_ == Role::Spectator ? "Watch a match" : "Join a match", 1140,
                       page_height(1) + lists_height);
    Box buttons = footer(page);
    show_address(frame, page);
    name_row(frame, ui.narrow() ? next_row(page) : buttons.column(0, 2, gutter), frame.settings.names[0]);
    if (ui.back_button(buttons.cut_right(200))) frame.screens.close(*this);
    {
        const std::size_t count = frame.services.search_lan ? 2 : 1;
        Columns columns{ui, page, count, gutter};
        show_recent(frame, columns[count - 1]);
        if (frame.services.search_lan) show_lan(frame, columns[0]);
    }
    ui.fit_page(page);
}

void JoinPage::show_address(Frame& frame, Box& page) {
    Ui& ui = frame.ui;
    std::string& text = frame.settings.last_address;
    Box row = page.cut_top(theme::row_height, 12);
    Box beneath = ui.narrow() ? next_row(page) : Box{};
    const auto cut_button = [&](double width) {
        return ui.narrow() ? beneath.cut_right((page.width - 2 * theme::gap) / 3, theme::gap)
                           : row.cut_right(width, theme::gap);
    };
    const Box rooms_button = cut_button(110);
    const Box go_button = cut_button(130);
    const bool pastes = ui.clipboard().can_read();
    const Box paste_button = pastes ? cut_button(110) : Box{};

    if (frame.screens.just_opened() && frame.devices.last_used().is_keyboard()) ui.start_typing();
    const bool back = ui.back_pressed();
    const char* example = ui.narrow() ? "Paste an invite" : "Paste an invite, or type host:port/room";
    bool go = text_row(frame, row, {"Address", example, max_address_bytes, frame.settings.streamer}, text);
    // The caret was put there unasked, so it should not cost a second Back.
    if (back) frame.screens.close(*this);
    if (pastes && ui.button(paste_button, "Paste"))
        text = pasted_line(ui.clipboard().read(), max_address_bytes);
    go |= ui.button(go_button, role_ == Role::Spectator ? "Watch" : "Join", Emphasis::Primary);
    const bool browse = ui.button(rooms_button, "Rooms");
    if (!go && !browse) return;
    // With nothing typed, the one server in sight is meant.
    const std::vector<FoundServer> nearby = search_ ? search_->servers() : std::vector<FoundServer>{};
    const bool blank = text.find_first_not_of(' ') == std::string::npos;
    const auto link =
        blank && nearby.size() == 1 ? ParsedLink{nearby.front().address} : read_link(frame, text);
    if (!link) return;
    const JoinRequest request{.address = link->address, .role = role_};
    if (go) frame.navigator.join_match(request);
    if (browse) frame.screens.open<RoomsPage>(request);
}

void JoinPage::show_recent(Frame& frame, Box& page) {
    list_heading(frame.ui, page, "RECENT");
    Box column = cut_server_list(page);
    if (recent_.empty()) empty_list(frame.ui, column, "Servers that you have joined appear here.");
    for (const ServerWatch& server : recent_) {
        show_server(frame, column.cut_top(two_line_height, server_gap), server.address(),
                    server.found_server(),
                    !frame.services.ask_status ? ""
                    : server.failure().empty() ? "asking…"
                                               : "no answer");
    }
}

void JoinPage::show_lan(Frame& frame, Box& page) {
    const Box turner = list_heading(frame.ui, page, "ON YOUR NETWORK");
    Box column = cut_server_list(page);
    const std::vector<FoundServer> servers = search_ ? search_->servers() : std::vector<FoundServer>{};
    if (servers.empty())
        empty_list(frame.ui, column, search_failure_.empty() ? "Looking for matches…" : search_failure_);
    for (const FoundServer& server : page_of(servers, servers_shown, lan_page_))
        show_server(frame, column.cut_top(two_line_height, server_gap), server.address, server, {});
    page_turner(frame.ui, turner, servers.size(), servers_shown, lan_page_);
}

void JoinPage::show_server(Frame& frame, Box row, const Address& address,
                           const std::optional<FoundServer>& found_server, std::string_view doing) const {
    Ui& ui = frame.ui;
    const Box rooms_button = row.cut_right(90, server_gap);
    // Someone who is told that eight are playing should not land in an empty main room.
    const bool elsewhere =
        found_server && address.room.empty() && plays_only_in_named_rooms(found_server->status);
    const bool chosen = ui.button(row, {}, Emphasis::Quiet);
    if (chosen && !elsewhere) frame.navigator.join_match({address, role_});
    if (ui.button(rooms_button, "Rooms", elsewhere ? Emphasis::Primary : Emphasis::Plain) ||
        (chosen && elsewhere))
        frame.screens.open<RoomsPage>(JoinRequest{address, role_});

    const std::string where = frame.settings.streamer ? "Address hidden" : as_typed(address);
    Box lower = row.inset(14, 6);
    Box upper = lower.cut_top(25);
    if (!found_server) {
        ui.text(upper, where, {Face::Strong, theme::soft_text});
        return ui.text(lower, doing, {Face::Small, theme::faint_text});
    }
    ui.text(upper.cut_right(70), fmt::format("{:.0f} ms", found_server->ping_s * 1000),
            {Face::Small, theme::soft_text, Align::Right});
    ui.text(upper, found_server->status.name, {Face::Strong});
    const std::string figures = figures_of(found_server->status, address.room);
    if (ui.narrow()) return ui.text(lower, figures, {Face::Small, theme::soft_text});
    ui.text(lower.cut_right(std::min(ui.text_width(figures, Face::Small), lower.width * 0.7), 12), figures,
            {Face::Small, theme::soft_text});
    ui.text(lower, where, {Face::Small, theme::faint_text});
}

}  // namespace bankshot
