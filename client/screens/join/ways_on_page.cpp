#include <utility>

#include "client/screens/pages.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {

Page ways_on_page(std::string title, std::string text, std::vector<WayOn> ways) {
    return [title = std::move(title), text = std::move(text), ways = std::move(ways)](Frame& frame) {
        Ui& ui = frame.ui;
        constexpr double width = 700;
        Box page = ui.page(title, width, ui.paragraph_height(text, width) + page_height(0) + theme::gap);
        note(ui, page, text, Face::Body, theme::soft_text);
        std::vector<Offer> offers{{"Back", [&] { frame.screens.close_top(); }}};
        for (const WayOn& way : ways) {
            offers.push_back({way.label, [&frame, &way] {
                                  frame.screens.close_top();
                                  way.go();
                              }});
        }
        offers.back().emphasis = Emphasis::Primary;
        button_rows(ui, page, offers, Edge::Bottom);
        if (ui.back_pressed()) frame.screens.close_top();
        ui.fit_page(page);
    };
}

}  // namespace bankshot
