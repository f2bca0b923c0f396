#include "client/screens/chat/chat_page.hpp"

#include <algorithm>

#include "client/ui/layout.hpp"

namespace bankshot {
namespace {

constexpr std::array<std::string_view, 9> quick_phrases{"Nice shot!", "Great pass!", "What a save!",
                                                        "I'm open!",  "I'll defend", "Sorry!",
                                                        "Thanks!",    "One more?",   "Good game"};

}  // namespace

void ChatPage::show(Frame& frame) {
    constexpr double phrases_width = 290;
    Ui& ui = frame.ui;
    Box room = ui.screen().inset(ui.narrow() ? 4 : 16, ui.compact() ? 4 : 16);
    // A low screen has the phrases beside the lines, which would otherwise have no room.
    const bool low = room.height < 440;
    room = room.cut_left(std::min(room.width, low ? 470 + phrases_width : 470));
    const double height = std::min(ui.upright() ? 620.0 : 440.0, room.height);
    const Box card = ui.upright() ? room.cut_top(height) : room.cut_bottom(height);
    ui.panel(card);
    Box page = card.inset(12, 12);
    const Box phrases = low ? page.cut_right(phrases_width, theme::gap)
                            : page.cut_bottom(3 * ui.hittable(32) + 2 * 4, theme::gap);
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
    const ChatLog& log = joined_.chat();
    // Each turn is of as many lines as are shown, so none is passed over however long they are.
    const auto reach = [&](std::size_t skipped) {
        return skipped + chat_lines_shown(ui, page, log, skipped);
    };
    const bool has_older = reach(skipped_) < log.entries().size();
    if (ui.button(heading.cut_right(84, 4), "Newer", skipped_ > 0 ? Emphasis::Plain : Emphasis::Quiet)) {
        const std::size_t before = skipped_;
        while (skipped_ > 0 && reach(skipped_ - 1) >= before) --skipped_;
    }
    if (ui.button(heading.cut_right(84, 4), "Older", has_older ? Emphasis::Plain : Emphasis::Quiet) &&
        has_older)
        skipped_ = reach(skipped_);
    ui.text(heading, "Chat", {Face::Strong});
    draw_chat(frame, page, joined_, skipped_);
    if (done) frame.screens.close(*this);
}

bool ChatPage::show_phrases(Frame& frame, Box box) {
    bool said = false;
    Grid grid{box, 3, frame.ui.hittable(32), 4};
    for (const std::string_view phrase : quick_phrases) {
        if (!frame.ui.button(grid.next(), phrase)) continue;
        row_.say(frame, joined_, phrase);
        said = true;
    }
    return said;
}

}  // namespace bankshot
