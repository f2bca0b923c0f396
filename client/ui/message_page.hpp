#pragma once

#include <functional>
#include <string>
#include <utility>

#include "client/ui/screen.hpp"

namespace bankshot {

// Says what went wrong, and stays until it has been read.
class MessagePage : public Screen {
public:
    MessagePage(std::string title, std::string text) : title_{std::move(title)}, text_{std::move(text)} {}

    void show(Frame& frame) override;

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string title_;
    std::string text_;
};

// Asks before something that cannot be undone. Cancel has the focus, so a key that is pressed twice does
// nothing, and no page takes the second half of the double click that opened it.
void ask_to_confirm(Frame& frame, std::string title, std::string text, std::string yes,
                    std::function<void(Frame&)> act);

// A page that asks for one line of text. `field` shows its row, and returns whether Enter was pressed there.
// Returns whether the player gave an answer. An answer and Cancel both close the page.
[[nodiscard]] bool show_one_field(Frame& frame, std::string_view title, std::string_view advice,
                                  std::string_view button, const std::function<bool(const Box&)>& field);

// Opens a MessagePage, and says the same on stderr.
void report_failure(Frame& frame, const std::string& title, const std::string& text);

// The sentence without the address, if the streamer setting hides addresses.
[[nodiscard]] std::string discreet(const Frame& frame, std::string sentence, const Address& address);

// A page of one paragraph and one button, which Back presses too. Returns whether it was pressed.
[[nodiscard]] bool show_message(Ui& ui, std::string_view title, std::string_view text,
                                std::string_view button);

}  // namespace bankshot
