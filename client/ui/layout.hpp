#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "client/ui/ui.hpp"

// Lets one page serve a desktop and an upright phone. Each piece is cut from the page at the height that it
// turns out to need, and Ui::fit_page() then makes the page that high.
//
//   Box page = ui.page("Settings", 900, usual_height);
//   button_rows(ui, page, offers);
//   {
//       Columns columns{ui, page, 2, gap};     wide:  | sound | display |     narrow:  | sound   |
//       show_sound(columns[0]);                                                        | display |
//       show_display(columns[1]);
//   }
//   ui.fit_page(page);
namespace bankshot {

enum class Edge : std::uint8_t { Top, Bottom };

inline constexpr double footer_gap = 18;

// Columns side by side, of which the tallest is cut from the page when they go out of scope. On a narrow
// screen each is the page itself, so they stack in the order in which they are filled.
class Columns {
public:
    Columns(const Ui& ui, Box& page, std::size_t count, double gap);
    ~Columns();
    Columns(const Columns&) = delete;
    Columns& operator=(const Columns&) = delete;

    [[nodiscard]] Box& operator[](std::size_t index) { return columns_.empty() ? page_ : columns_[index]; }

private:
    Box& page_;
    std::vector<Box> columns_;
};

// Equal cells, cut from the top of the page a row at a time.
class Grid {
public:
    Grid(Box& page, std::size_t columns, double height, double gap = theme::gap)
        : page_{page}, columns_{columns}, height_{height}, gap_{gap} {}

    Box next() {
        if (placed_ % columns_ == 0) row_ = page_.cut_top(height_, gap_);
        return row_.column(placed_++ % columns_, columns_, gap_);
    }

private:
    Box& page_;
    std::size_t columns_;
    double height_;
    double gap_;
    Box row_;
    std::size_t placed_ = 0;
};

// A paragraph, cut from the top of the page.
void note(Ui& ui, Box& page, std::string_view text, Face face = Face::Body, Color color = theme::soft_text);

// Room for a button at the right of the row that was cut last, or on a narrow screen a row beneath it.
[[nodiscard]] Box beside(const Ui& ui, Box& page, Box& row, double width);

// A row cut into buttons, each as much wider than its label as the others.
[[nodiscard]] std::vector<Box> button_places(const Ui& ui, Box row, std::span<const std::string_view> labels);
// The same, in as many rows as the labels need.
[[nodiscard]] std::vector<Box> cut_buttons(const Ui& ui, Box& page, std::span<const std::string_view> labels,
                                           Edge edge = Edge::Bottom);

struct Offer {
    std::string_view label;
    std::function<void()> act;
    Emphasis emphasis = Emphasis::Plain;
};

// Such buttons. The last is the first to have the focus.
void button_row(Ui& ui, const Box& row, const std::vector<Offer>& offers);
void button_rows(Ui& ui, Box& page, const std::vector<Offer>& offers, Edge edge = Edge::Bottom);

}  // namespace bankshot
