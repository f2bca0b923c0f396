#pragma once

#include "client/platform/imgui_versions.hpp"
#include "client/screens/ui/theme.hpp"

// For the sources of this folder only: no header above it includes ImGui.
namespace bankshot {

inline ImU32 packed(Color color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

}  // namespace bankshot
