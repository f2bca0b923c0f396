#pragma once

#include <string>
#include <utility>

#include "client/ui/screen.hpp"

namespace bankshot {

// What cannot change while a server runs. Hosting needs no visit here: the rest is set in the lobby.
class HostPage : public Screen {
public:
    explicit HostPage(std::string password = {}) : password_{std::move(password)} {}

    void show(Frame& frame) override;

private:
    std::string password_;
    std::string port_;
};

}  // namespace bankshot
