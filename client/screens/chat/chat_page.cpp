#include "client/screens/chat/chat_page.hpp"

#include <algorithm>

namespace bankshot {
namespace {

constexpr std::array<std::string_view, 9> quick_phrases{"Nice shot!", "Great pass!", "What a save!",
                                                        "I'm open!",  "I'll defend", "Sorry!",
                                                        "Thanks!",    "One more?",   "Good game"};

}  // namespace

void ChatPage::show(Frame& frame) {
    constexpr std::size_t lines_a_turn = 5;
    Ui& ui = frame.ui;
    Box room = ui.screen().inset(16, 16);
    const Box card = room.cut_left(470).cut_bottom(std::min(440.0, room.height));
    ui.panel(card);
    Box page = card.inset(14, 14);
    const Box phrases = page.cut_bottom(3 * ui.hittable(32) + 2 * 4, theme::gap);
    // A phone's keyboard covers all but the top of its screen.
    const Box row = frame.devices.last_used().is_touch() ? page.cut_top(theme::row_height, theme::gap)
                                                         : page.cut_bottom(theme::row_height, theme::gap);

    // The first widget has the focus: the phrases for a pad, and else the text.
    bool done = for_pad_ && show_phrases(frame, phrases);
    const bool back = ui.back_pressed();
    if (frame.screens.just_opened() && !for_pad_) ui.start_typing();
    done |= row_.show(frame, row, joined_);
    done |= !for_pad_ && show_phrases(frame, phrases);

    Box heading = page.cut_top(ui.hittable(30), theme::gap);
    done |= ui.button(heading.cut_right(84, 4), "Close") || back;
    const std::size_t lines = joined_.chat().entries().size();
    if (ui.button(heading.cut_right(84, 4), "Newer", Emphasis::Quiet))
        skipped_ -= std::min(skipped_, lines_a_turn);
    if (ui.button(heading.cut_right(84, 4), "Older", Emphasis::Quiet) && skipped_ + lines_a_turn < lines)
        skipped_ += lines_a_turn;
    ui.text(heading, "Chat", {Face::Strong});
    draw_chat(frame, page, joined_, skipped_);
    if (done) frame.screens.close(*this);
}

bool ChatPage::show_phrases(Frame& frame, Box box) {
    constexpr std::size_t across = 3;
    bool said = false;
    Box row;
    for (std::size_t phrase = 0; phrase < quick_phrases.size(); ++phrase) {
        if (phrase % across == 0) row = box.cut_top(frame.ui.hittable(32), 4);
        if (!frame.ui.button(row.column(phrase % across, across, 4), quick_phrases[phrase])) continue;
        row_.say(frame, joined_, quick_phrases[phrase]);
        said = true;
    }
    return said;
}

}  // namespace bankshot
