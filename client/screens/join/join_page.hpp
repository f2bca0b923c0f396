#pragma once

#include <optional>
#include <vector>

#include "client/screens/join/server_watch.hpp"
#include "client/ui/screen.hpp"

namespace bankshot {

// Join and Watch. It asks the network only while it is on top.
class JoinPage : public Screen {
public:
    explicit JoinPage(Role role) : role_{role} {}

    void run(Frame& frame, bool on_top) override;
    void show(Frame& frame) override;

private:
    void show_address(Frame& frame, Box& page);
    void show_recent(Frame& frame, Box& page);
    void show_lan(Frame& frame, Box& page);
    // `doing` stands in for the figures of a server that has not answered.
    void show_server(Frame& frame, Box row, const Address& address,
                     const std::optional<FoundServer>& found_server, std::string_view doing) const;

    Role role_;
    std::unique_ptr<ServerSearch> search_;
    std::string search_failure_;
    std::vector<ServerWatch> recent_;
    std::size_t lan_page_ = 0;
};

}  // namespace bankshot
