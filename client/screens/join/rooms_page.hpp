#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "client/screens/join/server_watch.hpp"
#include "client/ui/screen.hpp"

// The pages between choosing a server and being let in.
namespace bankshot {

inline constexpr double two_line_height = 58;

// Cuts a list's title from the page, and returns the room beside it for the list's page turner.
Box list_heading(Ui& ui, Box& page, std::string_view title);
[[nodiscard]] std::string room_figures(const ListedRoom& room, bool server_needs_password);

// One server's listed rooms, a field for a code, and the way to open a room.
class RoomsPage : public Screen {
public:
    explicit RoomsPage(JoinRequest request) : request_{std::move(request)} {}

    void show(Frame& frame) override;

private:
    void show_rooms(Frame& frame, Box& page);
    [[nodiscard]] JoinRequest request_for(const std::string& room) const;

    JoinRequest request_;
    ServerWatch watch_{request_.address};
    std::string code_;
    std::size_t page_ = 0;
};

}  // namespace bankshot
