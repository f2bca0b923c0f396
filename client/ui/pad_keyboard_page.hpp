#pragma once

#include <string>

#include "client/ui/screen.hpp"

namespace bankshot {

// Lets a pad type a name, an address or a password.
class PadKeyboardPage : public Screen {
public:
    PadKeyboardPage(const TextField& field, std::string& text)
        : title_{field.label.empty() ? field.placeholder : field.label},
          max_bytes_{field.max_bytes},
          secret_{field.secret},
          text_{text} {}

    void show(Frame& frame) override;

private:
    void type(char letter);
    void rub_out();

    std::string title_;
    std::size_t max_bytes_;
    bool secret_;
    std::string& text_;
    bool shifted_ = false;
};

}  // namespace bankshot
