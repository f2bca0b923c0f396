#pragma once

#include <string>

#include "client/screens/match/start.hpp"
#include "client/screens/screen.hpp"

namespace bankshot {

// Join and Watch.
class JoinPage : public Screen {
public:
    explicit JoinPage(Role role, std::string password = {}) : role_{role}, password_{std::move(password)} {}

    void show(Frame& frame) override;

private:
    Role role_;
    std::string password_;
    bool fresh_ = true;
};

}  // namespace bankshot
