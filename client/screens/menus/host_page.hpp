#pragma once

#include <string>

#include "client/screens/screen.hpp"

namespace bankshot {

class HostPage : public Screen {
public:
    void show(Frame& frame) override;

private:
    std::string password_;
};

}  // namespace bankshot
