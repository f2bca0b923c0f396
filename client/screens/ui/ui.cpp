#include "client/screens/ui/ui.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/screens/ui/focus.hpp"
#include "client/screens/ui/imgui_bridge.hpp"
#include "client/screens/ui/imgui_types.hpp"

namespace bankshot {
namespace {

constexpr double row_padding = 14;
constexpr double arrow_room = 24;
constexpr double page_margin = 30;
constexpr double title_height = 40;
constexpr double title_gap = 14;
constexpr std::size_t most_notifications = 3;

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
    painter.polyline(points, color, 2);
}

}  // namespace

void Ui::begin_frame(double seconds) {
    const std::optional<MenuPush> push = imgui().push();
    action_ = push && !(typing_ && push->edits_text) ? std::optional{push->action} : std::nullopt;
    widgets_.clear();
    for (Notification& notification : notifications_) notification.seconds_left -= seconds;
    std::erase_if(notifications_, [](const Notification& old) { return old.seconds_left <= 0; });
}

void Ui::end_frame() {
    move_focus();
    // A page that changes may take away the field that was being typed in.
    if (!std::exchange(field_shown_, false)) typing_.reset();
    imgui().hold_typing(typing_ && !ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown());
    draw_notifications();
}

void Ui::turn_page(std::size_t focus) {
    focus_ = focus;
    typing_.reset();
    imgui().drop_pushes();
    imgui().hold_typing(true);
}

void Ui::move_focus() {
    if (widgets_.empty()) return;
    focus_ = std::min(focus_, widgets_.size() - 1);
    if (const auto way = way_of(action_)) focus_ = neighbour(widgets_, focus_, *way);
    if (typing_ != focus_) typing_.reset();
}

Ui::Touch Ui::add_widget(const Box& box) {
    const std::size_t index = widgets_.size();
    widgets_.push_back(box);
    Touch touch;
    if (typing_ != index) {
        ImGui::PushID(static_cast<int>(index));
        ImGui::SetCursorScreenPos(imgui().pixels(box.top_left()));
        touch.clicked = ImGui::InvisibleButton("widget", imgui().pixels(Vec2{box.width, box.height}));
        touch.held = ImGui::IsItemActive();
        // A mouse that merely lies there must not fight the keys for the focus, nor one that drifts end
        // typing.
        if (touch.held || touch.clicked || (ImGui::IsItemHovered() && imgui().pointer_moved() && !typing_))
            focus_ = index;
        ImGui::PopID();
    }
    touch.focused = focus_ == index;
    touch.confirmed = touch.focused && action_ == Action::Confirm;
    if (touch.confirmed) action_.reset();
    return touch;
}

int Ui::take_sideways_push(const Touch& touch) {
    if (!touch.focused || (action_ != Action::MenuLeft && action_ != Action::MenuRight)) return 0;
    return std::exchange(action_, std::nullopt) == Action::MenuLeft ? -1 : 1;
}

Box Ui::page(std::string_view title, double width, double height) {
    fill(screen(), theme::veil);
    const Box card =
        screen().centred(width + 2 * page_margin, height + title_height + title_gap + 2 * page_margin - 6);
    panel(card);
    fill({card.x + page_margin, card.y, 64, 4}, theme::accent);
    Box inside{card.x + page_margin, card.y + page_margin - 6, width, height + title_height + title_gap};
    text(inside.cut_top(title_height, title_gap), title, {Face::Heading});
    return inside;
}

Box Ui::beside_title(const Box& page, double title_width) {
    return {page.x + title_width, page.y - title_gap - title_height, page.width - title_width, title_height};
}

bool Ui::button(const Box& box, std::string_view label, Emphasis emphasis) {
    const Touch touch = add_widget(box);
    const bool primary = emphasis == Emphasis::Primary;
    const Color rest = primary ? theme::accent : emphasis == Emphasis::Quiet ? theme::row : theme::control;
    const Color lit = primary ? theme::accent_lit : theme::control_lit;
    fill(box, touch.focused ? lit : rest, theme::control_radius);
    if (touch.focused) outline(box, theme::focus, theme::control_radius, 2);
    text(box.inset(6, 0), label,
         {Face::Strong, emphasis == Emphasis::Quiet ? theme::faint_text : theme::text, Align::Centre});
    return touch.clicked || touch.confirmed;
}

bool Ui::back_button(const Box& box, std::string_view label) {
    return button(box, label) || back_pressed();
}

bool Ui::menu_entry(const Box& box, std::string_view label, std::string_view detail, std::string_view badge) {
    const Touch touch = add_widget(box);
    Box inside = box.inset(18, 0);
    if (touch.focused) fill(box, theme::accent, theme::control_radius);
    text(inside.cut_left(text_width(label, Face::Heading), 14), label,
         {Face::Heading, touch.focused ? theme::text : theme::soft_text});
    text(inside, touch.focused ? detail : badge,
         {Face::Small, touch.focused ? theme::text : theme::focus, Align::Right});
    return touch.clicked || touch.confirmed;
}

Box Ui::row(const Box& box, std::string_view label, bool focused, double value_width) {
    fill(box, focused ? theme::control_lit : theme::row, theme::control_radius);
    if (focused) outline(box, theme::focus, theme::control_radius, 2);
    Box inside = box.inset(row_padding, 0);
    if (label.empty()) return inside;
    const Box value = inside.cut_right(std::min(value_width, inside.width - text_width(label) - 8));
    text(inside, label, {.color = focused ? theme::text : theme::soft_text});
    return value;
}

int Ui::stepper(const Box& box, std::string_view label, std::string_view value) {
    const Touch touch = add_widget(box);
    Box room = row(box, label, touch.focused,
                   std::max(box.width * 0.42, text_width(value, Face::Strong) + 2 * arrow_room));
    const Box lower{room.x - row_padding, room.y, room.width / 2, room.height};
    const Color arrows = touch.focused ? theme::focus : theme::faint_text;
    draw_arrow(*this, room.cut_left(arrow_room), -1, arrows);
    draw_arrow(*this, room.cut_right(arrow_room), 1, arrows);
    text(room, value, {Face::Strong, theme::text, Align::Centre});
    if (touch.clicked) return lower.contains(imgui().pointer()) ? -1 : 1;
    return touch.confirmed ? 1 : take_sideways_push(touch);
}

bool Ui::choice(const Box& box, std::string_view label, std::size_t& index,
                std::span<const std::string_view> names) {
    const int step = stepper(box, label, names[index]);
    if (step != 0) index = (index + (step > 0 ? 1 : names.size() - 1)) % names.size();
    return step != 0;
}

bool Ui::toggle(const Box& box, std::string_view label, bool& on) {
    constexpr double width = 44;
    constexpr double height = 22;
    const Touch touch = add_widget(box);
    const bool flipped = touch.clicked || touch.confirmed;
    on = on != flipped;
    const Box track = row(box, label, touch.focused, width).centred(width, height);
    fill(track, on ? theme::accent_lit : theme::groove, height / 2);
    disc(track.centre() + Vec2{(on ? 1 : -1) * (width - height) / 2, 0}, height / 2 - 3,
         on ? theme::text : theme::faint_text);
    return flipped;
}

bool Ui::slider(const Box& box, std::string_view label, double& value, const Range& range,
                std::string_view shown) {
    constexpr double knob_radius = 8;
    const Touch touch = add_widget(box);
    Box room = row(box, label, touch.focused, box.width * 0.56);
    text(room.cut_right(std::max(60.0, text_width(shown, Face::Strong)), 6), shown,
         {Face::Strong, theme::text, Align::Right});
    const Box track = room.centred(room.width - 2 * knob_radius, 4);
    const double span = range.most - range.least;

    const int push = take_sideways_push(touch);
    const bool dragged = touch.held && imgui().pointer().x > room.x - 2 * knob_radius;
    const double before = value;
    if (dragged || push != 0) {
        const double wanted = dragged ? (imgui().pointer().x - track.x) / track.width * span
                                      : value - range.least + push * range.step;
        value =
            std::clamp(range.least + std::round(wanted / range.step) * range.step, range.least, range.most);
    }

    const double filled = track.width * std::clamp((value - range.least) / span, 0.0, 1.0);
    fill(track, theme::groove, 2);
    fill({track.x, track.y, filled, track.height}, theme::accent_lit, 2);
    disc({track.x + filled, track.centre().y}, knob_radius, theme::text);
    return value != before;
}

std::optional<Vec2> Ui::pointer_on(const Box& box) {
    const bool held = ImGui::IsMouseDown(ImGuiMouseButton_Left) && !ImGui::IsAnyItemActive();
    return held && box.contains(imgui().pointer()) ? std::optional{imgui().pointer()} : std::nullopt;
}

void Ui::copy_to_clipboard(const std::string& text) {
    ImGui::SetClipboardText(text.c_str());
}

std::string Ui::clipboard() const {
    const char* text = ImGui::GetClipboardText();
    return text != nullptr ? text : "";
}

void Ui::notify(std::string text) {
    constexpr double least_seconds = 3;
    constexpr double seconds_per_letter = 0.06;
    std::erase_if(notifications_, [&](const Notification& old) { return old.text == text; });
    if (notifications_.size() == most_notifications) notifications_.erase(notifications_.begin());
    const double seconds = least_seconds + seconds_per_letter * static_cast<double>(text.size());
    notifications_.push_back({std::move(text), seconds});
}

void Ui::draw_notifications() {
    constexpr double widest = 290;
    constexpr double padding = 12;
    Box column = screen().inset(16, 0);
    column.cut_top(96);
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
