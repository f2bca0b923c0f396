#include "client/ui/layout.hpp"

#include <algorithm>
#include <cmath>

namespace bankshot {
namespace {

std::vector<std::string_view> labels_of(const std::vector<Offer>& offers) {
    std::vector<std::string_view> labels;
    labels.reserve(offers.size());
    for (const Offer& offer : offers) labels.push_back(offer.label);
    return labels;
}

void show_offers(Ui& ui, const std::vector<Box>& places, const std::vector<Offer>& offers) {
    for (std::size_t index = offers.size(); index-- > 0;) {
        if (ui.button(places[index], offers[index].label, offers[index].emphasis)) offers[index].act();
    }
}

double min_button_width(const Ui& ui, std::string_view label) {
    constexpr double padding = 8;
    return std::max(ui.text_width(label, Face::Strong) + 2 * padding, theme::row_height);
}

// Negative if the buttons do not fit.
double spare_width(const Ui& ui, double width, std::span<const std::string_view> labels) {
    for (const std::string_view label : labels) width -= min_button_width(ui, label) + theme::gap;
    return width + theme::gap;
}

}  // namespace

Columns::Columns(const Ui& ui, Box& page, std::size_t count, double gap) : page_{page} {
    if (ui.narrow()) return;
    for (std::size_t index = 0; index < count; ++index) columns_.push_back(page.column(index, count, gap));
}

Columns::~Columns() {
    double used = 0;
    for (const Box& column : columns_) used = std::max(used, page_.height - column.height);
    page_.cut_top(used);
}

void note(Ui& ui, Box& page, std::string_view text, Face face, Color color) {
    ui.paragraph(page.cut_top(ui.paragraph_height(text, page.width, face), theme::gap), text, face, color);
}

Box beside(const Ui& ui, Box& page, Box& row, double width) {
    return ui.narrow() ? page.cut_top(theme::row_height, theme::gap) : row.cut_right(width, theme::gap);
}

std::vector<Box> button_places(const Ui& ui, Box row, std::span<const std::string_view> labels) {
    const double spare = spare_width(ui, row.width, labels);
    // In a row that is too short, each gives up the same share of what it has beyond a finger's width.
    double beyond = 0;
    for (const std::string_view label : labels) beyond += min_button_width(ui, label) - theme::row_height;
    const double share = spare < 0 ? std::min(-spare / std::max(beyond, 1.0), 1.0) : 0;
    const double extra = (spare + share * beyond) / static_cast<double>(labels.size());
    std::vector<Box> places;
    places.reserve(labels.size());
    for (const std::string_view label : labels) {
        const double width = std::lerp(min_button_width(ui, label), theme::row_height, share);
        places.push_back(row.cut_left(width + extra, theme::gap));
    }
    return places;
}

std::vector<Box> cut_buttons(const Ui& ui, Box& page, std::span<const std::string_view> labels, Edge edge) {
    std::vector<std::span<const std::string_view>> rows;
    while (!labels.empty()) {
        std::size_t count = 1;
        while (count < labels.size() && spare_width(ui, page.width, labels.first(count + 1)) >= 0) ++count;
        rows.push_back(labels.first(count));
        labels = labels.subspan(count);
    }
    const double height = static_cast<double>(rows.size()) * (theme::button_height + theme::gap) - theme::gap;
    Box block = edge == Edge::Top ? page.cut_top(height, 12) : page.cut_bottom(height, footer_gap);
    std::vector<Box> places;
    for (const auto row : rows) {
        for (const Box& place : button_places(ui, block.cut_top(theme::button_height, theme::gap), row))
            places.push_back(place);
    }
    return places;
}

void button_row(Ui& ui, const Box& row, const std::vector<Offer>& offers) {
    show_offers(ui, button_places(ui, row, labels_of(offers)), offers);
}

void button_rows(Ui& ui, Box& page, const std::vector<Offer>& offers, Edge edge) {
    show_offers(ui, cut_buttons(ui, page, labels_of(offers), edge), offers);
}

}  // namespace bankshot
