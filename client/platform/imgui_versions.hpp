#pragma once

#include <imgui.h>

// What has changed in Dear ImGui between Debian 12's 1.86 and 1.92.
namespace bankshot {

// In pixels, as the font was made.
inline float font_height(const ImFont& font) {
#if IMGUI_VERSION_NUM >= 19200
    return font.LegacySize;
#else
    return font.FontSize;
#endif
}

// Newer versions would spread a frame's keys and letters over several, and fall behind its clicks.
inline void take_imgui_input_at_once() {
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
#endif
}

inline void set_imgui_key(ImGuiKey key, bool down, bool control, bool shift) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18900
    io.AddKeyEvent(ImGuiMod_Ctrl, control);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddKeyEvent(key, down);
#else
    io.KeyCtrl = control;
    io.KeyShift = shift;
    io.KeyMap[key] = key;
    io.KeysDown[key] = down;
#endif
}

}  // namespace bankshot
