#include <algorithm>

#include "client/screens/ui/imgui_bridge.hpp"
#include "client/screens/ui/imgui_types.hpp"
#include "client/screens/ui/ui.hpp"

namespace bankshot {
namespace {

// ImGui keeps the caret, the selection and the clipboard for as long as this is called.
void edit(ImGuiBridge& imgui, const Box& box, const TextField& field, std::string& text) {
    ImFont& font = imgui.font(Face::Strong);
    ImGui::PushFont(&font);
    ImGui::SetCursorScreenPos(
        imgui.whole_pixels({box.x, box.centre().y - font_height(font) / imgui.scale() / 2}));
    ImGui::SetNextItemWidth(imgui.pixels(box.width));
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    std::string buffer = text;
    buffer.resize(std::max(field.most_bytes, text.size()) + 1);
    // With no undo, which could bring back a password that has been sent.
    const ImGuiInputTextFlags flags = ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_NoUndoRedo |
                                      (field.secret ? ImGuiInputTextFlags_Password : 0);
    if (ImGui::InputText("##text", buffer.data(), buffer.size(), flags))
        text = buffer.substr(0, buffer.find('\0'));
    ImGui::PopFont();
}

}  // namespace

void Ui::start_typing() {
    focus_ = widgets_.size();
    typing_ = focus_;
}

FieldEvent Ui::text_field(const Box& box, const TextField& field, std::string& text) {
    constexpr double label_width = 144;
    const std::size_t index = widgets_.size();
    const Touch touch = add_widget(box);
    field_shown_ = field_shown_ || touch.focused;
    const Box room = row(box, field.label, touch.focused, box.width - label_width);

    if (typing_ == index) {
        ImGui::PushID(static_cast<int>(index));
        edit(imgui(), room, field, text);
        ImGui::PopID();
    } else if (!text.empty()) {
        this->text(room, field.secret ? std::string(text.size(), '*') : text, {Face::Strong});
    }
    if (text.empty()) this->text(room.inset(3, 0), field.placeholder, {.color = theme::faint_text});

    if (touch.confirmed && imgui().push()->from_pad) return FieldEvent::WantsPadKeyboard;
    if (typing_ != index) {
        if (touch.clicked || touch.confirmed) typing_ = index;
        return FieldEvent::None;
    }
    if (touch.confirmed || back_pressed()) {
        typing_.reset();
        action_.reset();
    }
    return touch.confirmed ? FieldEvent::Entered : FieldEvent::None;
}

}  // namespace bankshot
