#pragma once

#include <string>

#include "client/ui/rows.hpp"

namespace bankshot {

// The number on one's shirt, and the code that makes one the same person on another device.
class IdentityPage : public Screen {
public:
    void show(Frame& frame) override;

private:
    void show_own_code(Frame& frame, Box row);
    void ask_to_replace(Frame& frame);

    NumberRow number_;
    std::string shown_code_;
    std::string typed_code_;
};

}  // namespace bankshot
