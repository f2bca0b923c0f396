#pragma once

#include <string>
#include <utility>

#include "client/play/joined_room.hpp"
#include "client/ui/screen.hpp"

namespace bankshot {

// What cannot change while a server runs. Hosting needs no visit here: the rest is set in the lobby.
class HostPage : public Screen {
public:
    // `hosting` is the match beneath the page, if there is one. It goes on unless something is changed.
    explicit HostPage(const std::string& password = {}, const JoinedRoom* hosting = nullptr)
        : hosting_{hosting}, before_{.password = password} {}

    void show(Frame& frame) override;

private:
    struct Typed {
        std::string password;
        std::string port;
        std::string address;
        std::string stun;

        bool operator==(const Typed&) const = default;
    };

    void host(Frame& frame);

    const JoinedRoom* hosting_;
    Typed before_;
    Typed typed_;
};

// With the public address and the STUN server from the settings. Throws std::invalid_argument with a sentence
// for the user.
[[nodiscard]] ServerConfig with_public_address(const Settings& settings, ServerConfig config);

}  // namespace bankshot
