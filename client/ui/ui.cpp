#include "client/ui/ui.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/ui/focus.hpp"
#include "client/ui/scale.hpp"

namespace bankshot {
namespace {

constexpr double row_padding = 14;
constexpr double arrow_room = 24;
constexpr double page_margin = 30;
constexpr double compact_page_margin = 16;
constexpr double narrow_page_margin = 12;
constexpr double title_height = 40;
constexpr double title_gap = 14;
constexpr std::size_t max_notifications = 3;

std::optional<Vec2> way_of(std::optional<Action> action) {
    if (action == Action::MenuUp) return Vec2{0, -1};
    if (action == Action::MenuDown) return Vec2{0, 1};
    if (action == Action::MenuLeft) return Vec2{-1, 0};
    if (action == Action::MenuRight) return Vec2{1, 0};
    return std::nullopt;
}

void draw_arrow(Painter& painter, const Box& box, double side, Color color) {
    const Vec2 centre = box.centre();
    const std::array points{centre + Vec2{-3 * side, -6}, centre + Vec2{3 * side, 0},
                            centre + Vec2{-3 * side, 6}};
    painter.pen().path(points, 2, color);
}

void draw_cross(Painter& painter, Vec2 centre) {
    painter.pen().disc(centre, 18, theme::control_lit);
    for (const double side : {-6.0, 6.0})
        painter.pen().line(centre - Vec2{side, 6}, centre + Vec2{side, 6}, 2, theme::text);
}

}  // namespace

void Ui::begin_frame(UiScale scale, double seconds) {
    begin_painting(scale);
    pointer_.begin_frame(seconds);
    take_events();
    devices_.touch_screen().withdraw_offers();
    widgets_.clear();
    other_targets_.clear();
    text_input_.reset();
    close_button_.reset();
    page_height_ = 0;
    refitted_ = false;
    if (typing_) typing_->idle_seconds += seconds;
    for (Notification& notification : notifications_) notification.seconds_left -= seconds;
    std::erase_if(notifications_, [](const Notification& old) { return old.seconds_left <= 0; });
}

// Widgets see one click or push a frame, and the rest wait their turn, so a slow frame loses none.
void Ui::take_events() {
    for (MenuEvent& event : devices_.take_menu_events()) waiting_.push_back(std::move(event));
    action_.reset();
    edits_.clear();
    for (bool enough = false; !enough && !waiting_.empty(); waiting_.pop_front()) {
        if (const auto* edit = std::get_if<TextEdit>(&waiting_.front())) edits_.push_back(*edit);
        if (const auto* change = std::get_if<PointerChange>(&waiting_.front())) {
            pointer_.take(*change, pixels_per_point());
            enough = change->phase != TouchPhase::Moved;
        }
        if (const auto* push = std::get_if<MenuPush>(&waiting_.front());
            push != nullptr && !(typing_ && push->edits_text)) {
            action_ = push->action;
            push_from_pad_ = push->from_pad;
            enough = true;
        }
    }
}

void Ui::end_frame() {
    move_focus();
    devices_.expect_text(typing_.has_value());
    const Box strip = alert_.empty() ? Box{} : place_alert();
    move_page();
    if (close_button_) draw_cross(*this, close_button_->centre());
    draw_notifications();
    if (!alert_.empty()) {
        fill(strip, theme::alarm);
        text(strip, std::exchange(alert_, {}), {Face::Strong, theme::text, Align::Centre});
    }
    end_painting();
}

std::vector<Box> Ui::targets() const {
    std::vector<Box> all = widgets_;
    all.insert(all.end(), other_targets_.begin(), other_targets_.end());
    return all;
}

// What was meant for one page must not act on the next.
void Ui::turn_page(std::size_t focus, double scroll) {
    focus_ = focus;
    focus_moved_ = devices_.last_used().is_pad();
    scroll_ = scroll;
    fitted_.reset();
    typing_.reset();
    pointer_.turn_page();
    std::erase_if(waiting_,
                  [](const MenuEvent& event) { return !std::holds_alternative<PointerChange>(event); });
}

void Ui::move_focus() {
    if (!widgets_.empty()) {
        focus_ = std::min(focus_, widgets_.size() - 1);
        if (const auto way = way_of(action_)) {
            focus_ = neighbour(widgets_, focus_, *way);
            focus_moved_ = true;
        }
    }
    // A page that changes may take away the field that was being typed in.
    if (typing_ && (typing_->widget != focus_ || !text_input_)) typing_.reset();
    if (!typing_) text_input_.reset();
}

void Ui::move_page() {
    constexpr double notch = 60;
    constexpr double breathing_room = 24;
    const Box view = screen();
    double max_scroll = std::max(page_height_ - view.height, 0.0);
    scroll_ += pointer_.scrolled() - devices_.wheel() * notch;
    if (typing_ && devices_.last_used().is_touch() && page_height_ > 0) {
        // A phone's keyboard covers all but the top of its screen.
        scroll_ += widgets_[focus_].y - 4.5 * breathing_room;
        max_scroll = page_height_;
    } else if (std::exchange(focus_moved_, false) && !widgets_.empty()) {
        scroll_ += std::max(widgets_[focus_].bottom() + breathing_room - view.height, 0.0) +
                   std::min(widgets_[focus_].y - 3 * breathing_room, 0.0);
    }
    scroll_ = std::clamp(scroll_, 0.0, max_scroll);
    if (page_height_ <= view.height) return;
    const double share = view.height / page_height_;
    fill({view.right() - 7, scroll_ * share + 2, 5, view.height * share - 4}, faded(theme::text, 0.6), 2.5);
}

Ui::WidgetState Ui::add_widget(const Box& box) {
    const std::size_t index = widgets_.size();
    widgets_.push_back(box);
    WidgetState state{.clicked = pointer_.clicks(box), .held = pointer_.drags(box)};
    // A mouse that merely lies there must not fight the keys for the focus, nor one that drifts end typing.
    if (state.held || (pointer_.moves_over(box) && !typing_)) focus_ = index;
    state.focused = focus_ == index;
    state.confirmed = state.focused && action_ == Action::Confirm;
    if (state.confirmed) action_.reset();
    return state;
}

int Ui::take_sideways_push(const WidgetState& state) {
    if (!state.focused || (action_ != Action::MenuLeft && action_ != Action::MenuRight)) return 0;
    return std::exchange(action_, std::nullopt) == Action::MenuLeft ? -1 : 1;
}

Box Ui::scrolled(double height) {
    page_height_ = height;
    return {0, std::max((screen().height - height) / 2, 0.0) - scroll_, screen().width, height};
}

Box Ui::page(std::string_view title, double width, double height) {
    fill(screen(), theme::veil);
    const double margin = narrow()                                                ? narrow_page_margin
                          : compact() || width + 2 * page_margin > screen().width ? compact_page_margin
                                                                                  : page_margin;
    width = std::min(width, screen().width - 2 * margin - (narrow() ? 8 : 16));
    page_ = {screen().bottom_right(), height, height};
    if (const auto fitted = std::exchange(fitted_, std::nullopt);
        fitted && fitted->screen_size == page_.screen_size && fitted->asked == height)
        page_ = *fitted;
    height = page_.height + title_height + title_gap;
    const double card_height = height + 2 * margin - 6;
    const Box card = scrolled(card_height + 8).centred(width + 2 * margin, card_height);
    panel(card);
    fill({card.x + margin, card.y, 64, 4}, theme::accent);
    Box inside{card.x + margin, card.y + margin - 6, width, height};
    Box heading = inside.cut_top(title_height, title_gap);
    // A finger has no Escape, and the page's own way out may be scrolled out of sight.
    if (card_height > screen().height && devices_.last_used().is_touch()) {
        const Box cross{card.right() - 46, std::max(card.y, 0.0) + 2, 44, 44};
        close_button_ = cross;
        devices_.touch_screen().offer_button(in_pixels(cross), Action::Back);
        heading.cut_right(40);
    }
    text(heading, title, {Face::Heading});
    return inside;
}

void Ui::fit_page(const Box& rest) {
    // The gap after the last row may hang over.
    const double spare = rest.height - std::clamp(rest.height, -theme::gap, 0.0);
    fitted_ = PageFit{page_.screen_size, page_.asked, page_.height - spare};
    page_height_ -= spare;
    refitted_ = std::abs(spare) > 0.5;
}

Box Ui::beside_title(const Box& page, double title_width) const {
    return {page.x + title_width, page.y - title_gap - title_height,
            page.width - title_width - (close_button_ ? 40 : 0), title_height};
}

bool Ui::button(const Box& box, std::string_view label, Emphasis emphasis) {
    const WidgetState state = add_widget(box);
    const bool primary = emphasis == Emphasis::Primary;
    const Color rest = primary ? theme::accent : emphasis == Emphasis::Quiet ? theme::row : theme::control;
    const Color lit = primary ? theme::accent_lit : theme::control_lit;
    fill(box, state.focused ? lit : rest, theme::control_radius);
    if (state.focused) outline(box, theme::focus, theme::control_radius, 2);
    text(box.inset(6, 0), label,
         {Face::Strong, emphasis == Emphasis::Quiet ? theme::faint_text : theme::text, Align::Centre});
    return state.clicked || state.confirmed;
}

bool Ui::back_button(const Box& box, std::string_view label) {
    return button(box, label) || back_pressed();
}

bool Ui::menu_entry(const Box& box, std::string_view label, std::string_view detail, std::string_view badge) {
    const WidgetState state = add_widget(box);
    Box inside = box.inset(18, 0);
    if (state.focused) fill(box, theme::accent, theme::control_radius);
    text(inside.cut_left(std::min(text_width(label, Face::Heading), inside.width), 14), label,
         {Face::Heading, state.focused ? theme::text : theme::soft_text});
    text(inside, state.focused ? detail : badge,
         {Face::Small, state.focused ? theme::text : theme::focus, Align::Right});
    return state.clicked || state.confirmed;
}

Box Ui::row(const Box& box, std::string_view label, bool focused, double value_width,
            double min_value_width) {
    fill(box, focused ? theme::control_lit : theme::row, theme::control_radius);
    if (focused) outline(box, theme::focus, theme::control_radius, 2);
    Box inside = box.inset(row_padding, 0);
    if (label.empty()) return inside;
    const double spare = inside.width - text_width(label) - theme::gap;
    const Box value = inside.cut_right(std::min(value_width, std::max(spare, min_value_width)), theme::gap);
    text(inside, label, {.color = focused ? theme::text : theme::soft_text});
    return value;
}

int Ui::stepper(const Box& box, std::string_view label, std::string_view value) {
    const WidgetState state = add_widget(box);
    // Each half is a button.
    const double needed = std::max(text_width(value, Face::Strong) + 2 * arrow_room, 2 * theme::row_height);
    Box room = row(box, label, state.focused, std::max(box.width * 0.42, needed),
                   std::min(needed, box.width * 0.55));
    const Box lower{room.x - row_padding, room.y, room.width / 2, room.height};
    const Color arrows = state.focused ? theme::focus : theme::faint_text;
    draw_arrow(*this, room.cut_left(arrow_room), -1, arrows);
    draw_arrow(*this, room.cut_right(arrow_room), 1, arrows);
    text(room, value, {Face::Strong, theme::text, Align::Centre});
    if (state.clicked) return lower.contains(pointer_.position()) ? -1 : 1;
    return state.confirmed ? 1 : take_sideways_push(state);
}

bool Ui::toggle(const Box& box, std::string_view label, bool& on) {
    constexpr double width = 44;
    constexpr double height = 22;
    const WidgetState state = add_widget(box);
    const bool flipped = state.clicked || state.confirmed;
    on = on != flipped;
    const Box track = row(box, label, state.focused, width, width).centred(width, height);
    fill(track, on ? theme::accent_lit : theme::groove, height / 2);
    pen().disc(track.centre() + Vec2{(on ? 1 : -1) * (width - height) / 2, 0}, height / 2 - 3,
               on ? theme::text : theme::faint_text);
    return flipped;
}

bool Ui::slider(const Box& box, std::string_view label, double& value, const Range& range,
                std::string_view shown) {
    constexpr double knob_radius = 8;
    const WidgetState state = add_widget(box);
    Box room = row(box, label, state.focused, box.width * 0.56, box.width * 0.5);
    text(room.cut_right(std::max(60.0, text_width(shown, Face::Strong)), 6), shown,
         {Face::Strong, theme::text, Align::Right});
    const Box track = room.centred(room.width - 2 * knob_radius, 4);
    const double span = range.max - range.min;

    const int push = take_sideways_push(state);
    const bool dragged = state.held && pointer_.position().x > room.x - 2 * knob_radius;
    const double before = value;
    if (dragged || push != 0) {
        const double wanted = dragged ? (pointer_.position().x - track.x) / track.width * span
                                      : value - range.min + push * range.step;
        value = std::clamp(range.min + std::round(wanted / range.step) * range.step, range.min, range.max);
    }

    const double filled = track.width * std::clamp((value - range.min) / span, 0.0, 1.0);
    fill(track, theme::groove, 2);
    fill({track.x, track.y, filled, track.height}, theme::accent_lit, 2);
    pen().disc({track.x + filled, track.centre().y}, knob_radius, theme::text);
    return value != before;
}

std::optional<Vec2> Ui::pointer_on(const Box& box) {
    const bool held = pointer_.drags(box) && box.contains(pointer_.position());
    return held ? std::optional{pointer_.position()} : std::nullopt;
}

void Ui::notify(std::string text) {
    constexpr double min_seconds = 3;
    constexpr double seconds_per_letter = 0.06;
    std::erase_if(notifications_, [&](const Notification& old) { return old.text == text; });
    if (notifications_.size() == max_notifications) notifications_.erase(notifications_.begin());
    const double seconds = min_seconds + seconds_per_letter * static_cast<double>(text.size());
    notifications_.push_back({std::move(text), seconds});
}

// Where a page fills the screen, a strip at the top would cover its title and its cross, and pushing the page
// down would move a button from under a finger. So it lies at the foot, unless a phone's keyboard is there.
Box Ui::place_alert() {
    const double height = std::max(paragraph_height(alert_, screen().width, Face::Strong) + 6, 26.0);
    const bool has_headroom = !compact() || page_height_ + 2 * height <= screen().height;
    if (has_headroom || (typing_ && devices_.last_used().is_touch())) return screen().cut_top(height);
    page_height_ += height;
    return screen().cut_bottom(height);
}

void Ui::draw_notifications() {
    constexpr double widest = 290;
    constexpr double padding = 12;
    Box column = screen().inset(16, 0);
    // They stand beneath the scoreboard, or beside a page's title, where they cover none of its buttons.
    column.cut_top(page_height_ > 0 && !compact() ? 32 : 96);
    for (const Notification& notification : notifications_) {
        const double width = std::min(widest, text_width(notification.text, Face::Small) + 2);
        Box card = column.cut_top(paragraph_height(notification.text, width, Face::Small) + 2 * padding, 6);
        card = card.cut_right(width + 2 * padding);
        fill(card, theme::control, theme::control_radius);
        outline(card, theme::edge, theme::control_radius);
        paragraph(card.inset(padding, padding), notification.text, Face::Small);
    }
}

}  // namespace bankshot
