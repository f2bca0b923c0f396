#pragma once

#include <string>
#include <utility>

#include "client/screens/screen.hpp"

namespace bankshot {

// Says what went wrong, and stays until it has been read.
class MessagePage : public Screen {
public:
    MessagePage(std::string title, std::string text) : title_{std::move(title)}, text_{std::move(text)} {}

    void show(Frame& frame) override;

private:
    std::string title_;
    std::string text_;
};

// A page of one paragraph and one button, which Back presses too. Returns whether it was pressed.
[[nodiscard]] bool show_message(Ui& ui, std::string_view title, std::string_view text,
                                std::string_view button);

}  // namespace bankshot
