#include "client/screens/join/rooms_page.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "client/screens/pages.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr std::size_t rooms_shown = 6;

// As it will stand in an invite. None, and a word to the user, if it could not.
std::optional<std::string> room_name_in(Ui& ui, std::string_view typed) {
    try {
        const bool fits_an_invite = typed.find_first_of("#/") == std::string_view::npos;
        std::string name = fits_an_invite ? parse_address(fmt::format("host/{}", typed)).room : "";
        if (!name.empty()) return name;
        ui.notify("Type the room's name or code, without # or /.");
    } catch (const std::invalid_argument& error) {
        ui.notify(error.what());
    }
    return std::nullopt;
}

Page open_room_page(JoinRequest request) {
    request.open = OpenRoom{};
    return [request = std::move(request)](Frame& frame) mutable {
        constexpr std::array<std::string_view, 2> kinds{"By code", "Listed"};
        Ui& ui = frame.ui;
        OpenRoom& room = *request.open;
        Box page = ui.page("Open a room", 620, page_height(3));
        const Box buttons = footer(page);
        const bool go = ui.button(buttons.column(1, 2, theme::gap), "Open", Emphasis::Primary);
        ui.choice(next_row(page), "Friends find it", room.listed, kinds);
        const Box name_box = next_row(page);
        password_row(frame, next_row(page), room.password, "Optional");
        if (room.listed) {
            text_row(frame, name_box, {"Room name", "Anyone on the server sees it", name_limit.bytes},
                     request.address.room);
        } else {
            ui.text(name_box.inset(14, 0), "The server picks a code, which goes into your invite.",
                    {.color = theme::faint_text});
        }
        ui.fit_page(page);
        if (ui.back_button(buttons.column(0, 2, theme::gap))) frame.screens.close_top();

        const auto name = !go           ? std::nullopt
                          : room.listed ? room_name_in(ui, request.address.room)
                                        : std::string{};
        if (!name) return;
        request.address.room = *name;
        frame.screens.close_top();
        frame.navigator.join_match(request);
    };
}

}  // namespace

std::string room_figures(const ListedRoom& room, bool server_needs_password) {
    std::string text = room.players == 0 ? "nobody playing" : fmt::format("{} playing", room.players);
    if (room.spectators > 0) text += fmt::format(", {} watching", room.spectators);
    if (room.locked || server_needs_password) return text + "  ·  password";
    return room.players > 0 ? text + fmt::format("  ·  {} – {}", room.score.home, room.score.away) : text;
}

Box list_heading(Ui& ui, Box& page, std::string_view title) {
    Box line = page.cut_top(ui.hittable(group_title_height - 4), 4);
    const Box turner = line.cut_right(140, theme::gap);
    line = line.centred(line.width, group_title_height);
    caption(ui, line, title);
    return turner;
}

JoinRequest RoomsPage::request_for(const std::string& room) const {
    JoinRequest request = request_;
    request.address.room = room;
    return request;
}

void RoomsPage::show(Frame& frame) {
    Ui& ui = frame.ui;
    watch_.update(frame.services, frame.now);
    const bool linked = frame.services.only_server.has_value();
    Box page = ui.page("Rooms", 820, page_height(rooms_shown + (linked ? 2 : 1)) + group_title_height);
    if (const auto& found_server = watch_.found_server(); found_server && !ui.narrow())
        ui.text(ui.beside_title(page, 140), found_server->status.name,
                {Face::Strong, theme::soft_text, Align::Right});
    const Box buttons = footer(page);
    const std::size_t columns = ui.narrow() ? 2 : 3;
    if (const std::string& room = watch_.address().room; linked) {
        const std::string label = room.empty()              ? "Enter the main room"
                                  : frame.settings.streamer ? "Enter the link's room"
                                                            : "Enter " + room;
        if (ui.button(next_row(page), label, Emphasis::Primary))
            frame.navigator.join_match(request_for(room));
    }
    if (ui.button(buttons.column(columns - 1, columns, theme::gap), "Open a room",
                  linked ? Emphasis::Plain : Emphasis::Primary))
        frame.screens.open(open_room_page(request_for({})));

    Box code_row = next_row(page);
    const Box enter_button = beside(ui, page, code_row, 130);
    bool enter =
        text_row(frame, code_row,
                 {"Room code", "If it is not listed", name_limit.bytes, frame.settings.streamer}, code_);
    enter |= ui.button(enter_button, "Enter");
    if (const auto code = enter ? room_name_in(ui, code_) : std::nullopt)
        frame.navigator.join_match(request_for(*code));
    if (ui.back_button(buttons.column(0, columns, theme::gap))) frame.screens.close(*this);
    if (frame.services.ask_status) show_rooms(frame, page);
    ui.fit_page(page);
}

void RoomsPage::show_rooms(Frame& frame, Box& page) {
    Ui& ui = frame.ui;
    const Box turner = list_heading(ui, page, "LISTED ROOMS");
    // The page keeps its height while rooms come and go, so that no button moves from under a finger.
    const double pitch = (ui.narrow() ? two_line_height : theme::row_height) + theme::gap;
    Box list = page.cut_top(rooms_shown * pitch - theme::gap, theme::gap);
    const auto& found_server = watch_.found_server();
    if (!found_server)
        return empty_list(ui, list,
                          watch_.failure().empty() ? "Asking the server…"
                                                   : discreet(frame, watch_.failure(), watch_.address()));
    const ServerStatus& status = found_server->status;
    if (const std::string mismatch = version_mismatch(status.server, watch_.address()); !mismatch.empty())
        return empty_list(ui, list, discreet(frame, mismatch, watch_.address()));
    if (status.listed_rooms.empty()) return empty_list(ui, list, "No room is listed.");

    for (const ListedRoom& room : page_of(status.listed_rooms, rooms_shown, page_)) {
        const Box row = list.cut_top(pitch - theme::gap, theme::gap);
        if (ui.button(row, {}, Emphasis::Quiet)) frame.navigator.join_match(request_for(room.name));
        Box inside = row.inset(14, 4);
        const Box figures = ui.narrow() ? inside.cut_bottom(inside.height / 2) : inside.cut_right(360);
        ui.text(figures, room_figures(room, status.needs_password),
                {Face::Small, theme::soft_text, ui.narrow() ? Align::Left : Align::Right});
        ui.text(inside, room.name.empty() ? "Main room" : room.name, {Face::Strong});
    }
    page_turner(ui, turner, status.listed_rooms.size(), rooms_shown, page_);
}

Page password_page(JoinRequest request) {
    const char* title = std::exchange(request.password, {}).empty() ? "Password needed" : "Wrong password";
    const char* note = request.open ? "Opening a room here takes the server's password."
                                    : "Ask whoever invited you for the password.";
    return [request = std::move(request), title, note](Frame& frame) mutable {
        const auto field = [&](const Box& row) { return password_row(frame, row, request.password, {}); };
        if (show_one_field(frame, title, note, request.role == Role::Spectator ? "Watch" : "Join", field))
            frame.navigator.join_match(request);
    };
}

}  // namespace bankshot
