#include "client/screens/lobby/box_score_page.hpp"

#include "client/view/hud/box_score.hpp"

namespace bankshot {

void BoxScorePage::show(Frame& frame) {
    Ui& ui = frame.ui;
    ui.fill(ui.screen(), theme::veil);
    Box room = ui.scrolled(roomy_screen.y - 20).inset(16, 8);
    const Box buttons = ui.compact() ? room.cut_top(theme::button_height, theme::gap)
                                     : room.cut_bottom(theme::button_height, theme::gap);
    draw_box_score(ui.pen(), {room.x, room.y, room.width, room.height}, session_.scoresheet(),
                   session_.confirmed().match, session_.rules());
    if (ui.back_button(buttons.centred(220, buttons.height)) || session_.scoresheet().skaters.empty())
        frame.screens.close(*this);
}

}  // namespace bankshot
