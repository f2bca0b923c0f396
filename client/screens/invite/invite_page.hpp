#pragma once

#include <string>
#include <vector>

#include "client/ui/invites.hpp"

namespace bankshot {

// The link to the room, with its QR code and, for the host, the way to open it to the internet.
class InvitePage : public Screen {
public:
    explicit InvitePage(JoinedRoom& joined) : joined_{joined} {}

    void show(Frame& frame) override;

private:
    void show_link(Frame& frame, Box box);
    void show_qr_code(Frame& frame, const Box& box);
    void show_internet(Frame& frame, Box box, HostedServer& server) const;

    JoinedRoom& joined_;
    std::vector<Invite> invites_;
    std::size_t chosen_ = 0;
    Time next_look_;
    std::string encoded_;
    QrCode code_;
};

}  // namespace bankshot
