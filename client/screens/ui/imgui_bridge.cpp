#include "client/screens/ui/imgui_bridge.hpp"

#include <algorithm>
#include <cmath>

#include "client/screens/ui/imgui_types.hpp"

namespace bankshot {
namespace {

constexpr Vec2 smallest_screen{1280, 720};  // points
constexpr double scale_steps = 20;          // so that dragging a window's edge seldom makes new fonts
constexpr double largest_scale = 4;

// Latin with its accents, Greek, Cyrillic, Vietnamese and punctuation. Only names need more than English.
constexpr std::array<ImWchar, 11> name_letters{0x20,   0x24F,  0x370,  0x4FF,  0x1EA0, 0x1EF9,
                                               0x2010, 0x2026, 0x20AC, 0x20AC, 0};
constexpr std::array<ImWchar, 5> english_letters{0x20, 0x7E, 0x2026, 0x2026, 0};
constexpr std::array<ImWchar, 3> capitals{'A', 'Z', 0};

struct FaceStyle {
    Font font;
    double points;
    const ImWchar* letters;
};

// In the order of Face.
constexpr std::array<FaceStyle, 5> face_styles{{{Font::Medium, 17, name_letters.data()},
                                                {Font::Medium, 21, name_letters.data()},
                                                {Font::Bold, 21, name_letters.data()},
                                                {Font::Bold, 32, english_letters.data()},
                                                {Font::Headline, 84, capitals.data()}}};

constexpr std::array<std::pair<Key, ImGuiKey>, 10> editing_keys{{{Key::Left, ImGuiKey_LeftArrow},
                                                                 {Key::Right, ImGuiKey_RightArrow},
                                                                 {Key::Home, ImGuiKey_Home},
                                                                 {Key::End, ImGuiKey_End},
                                                                 {Key::Delete, ImGuiKey_Delete},
                                                                 {Key::Backspace, ImGuiKey_Backspace},
                                                                 {Key::A, ImGuiKey_A},
                                                                 {Key::C, ImGuiKey_C},
                                                                 {Key::V, ImGuiKey_V},
                                                                 {Key::X, ImGuiKey_X}}};

void set_key(ImGuiKey key, const KeyChanged& change) {
    set_imgui_key(key, change.down, change.control, change.shift);
}

bool is_typing(const std::optional<WindowEvent>& event) {
    return event && std::holds_alternative<TextTyped>(*event);
}

Color unpacked(ImU32 color) {
    const auto channel = [&](int shift) { return static_cast<std::uint8_t>(color >> shift); };
    return {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT),
            channel(IM_COL32_A_SHIFT)};
}

struct Sheet {
    unsigned char* coverage = nullptr;
    int width = 0;
    int height = 0;
};

// The first call after a change of fonts draws their letters.
Sheet letter_sheet() {
    Sheet sheet;
    ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&sheet.coverage, &sheet.width, &sheet.height);
    return sheet;
}

Image image_of(Sheet sheet) {
    Image image{static_cast<std::size_t>(sheet.width), static_cast<std::size_t>(sheet.height)};
    image.pixels.resize(image.width * image.height);
    for (Color& pixel : image.pixels) pixel = {255, 255, 255, *sheet.coverage++};
    return image;
}

}  // namespace

ImGuiBridge::ImGuiBridge(Clipboard clipboard)
    : context_{ImGui::CreateContext()}, clipboard_{std::move(clipboard)} {
    ImGuiIO& io = ImGui::GetIO();
    take_imgui_input_at_once();
    io.IniFilename = nullptr;
    io.ConfigMacOSXBehaviors = false;  // the window reports Command as Control
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.ClipboardUserData = this;
    io.GetClipboardTextFn = [](void* data) {
        auto& self = *static_cast<ImGuiBridge*>(data);
        self.pasted_ = self.clipboard_.read();
        return self.pasted_.c_str();
    };
    io.SetClipboardTextFn = [](void* data, const char* text) {
        static_cast<ImGuiBridge*>(data)->clipboard_.write(text);
    };

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = style.FramePadding = {0, 0};
    style.WindowBorderSize = 0;
    style.Colors[ImGuiCol_FrameBg] = style.Colors[ImGuiCol_NavHighlight] = {};
    style.Colors[ImGuiCol_TextSelectedBg] = ImColor{packed(theme::accent)};
}

ImGuiBridge::~ImGuiBridge() {
    ImGui::DestroyContext(context_);
}

void ImGuiBridge::queue(const std::optional<WindowEvent>& event, const std::optional<MenuPush>& push) {
    if (event || push) waiting_.push_back({event, push});
}

void ImGuiBridge::drop_pushes() {
    for (Waiting& waiting : waiting_) waiting.push.reset();
    std::erase_if(waiting_, [](const Waiting& waiting) { return is_typing(waiting.event); });
}

bool ImGuiBridge::deliver(const WindowEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    if (const auto* typed = std::get_if<TextTyped>(&event)) io.AddInputCharacter(typed->character);
    if (const auto* moved = std::get_if<PointerMoved>(&event)) {
        pointer_moved_ = pointer_moved_ || moved->position != pointer_;
        pointer_ = moved->position;
    }
    if (std::holds_alternative<FocusChanged>(event)) {
        io.MouseDown[ImGuiMouseButton_Left] = false;
        for (const auto& [ours, theirs] : editing_keys) set_key(theirs, {});
    }

    const auto* change = std::get_if<KeyChanged>(&event);
    if (change == nullptr || change->repeat) return false;
    if (change->key == Key::MouseLeft) {
        io.MouseDown[ImGuiMouseButton_Left] = change->down;
        return true;
    }
    const auto editing = std::ranges::find(editing_keys, change->key, &std::pair<Key, ImGuiKey>::first);
    if (editing == editing_keys.end()) return false;
    set_key(editing->second, *change);
    return true;
}

// Letters are made at the size that they are shown, which keeps them sharp.
void ImGuiBridge::make_fonts() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = scale_ < 2 ? 2 : 1;
    for (std::size_t face = 0; face < fonts_.size(); ++face) {
        const FaceStyle& style = face_styles[face];
        const auto file = font_bytes(style.font);
        fonts_[face] =
            atlas.AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()), static_cast<int>(file.size()),
                                       std::round(pixels(style.points)), &config, style.letters);
    }
    letter_sheet();
    atlas_.reset();
}

void ImGuiBridge::begin_frame(Vec2 window_size, double seconds) {
    const double fit =
        std::min({window_size.x / smallest_screen.x, window_size.y / smallest_screen.y, largest_scale});
    const double scale = std::max(std::floor(fit * scale_steps + 1e-6), scale_steps / 4) / scale_steps;
    if (scale != scale_) {
        scale_ = scale;
        make_fonts();
    }

    push_.reset();
    pointer_moved_ = false;
    for (bool enough = false; !enough && !waiting_.empty(); waiting_.pop_front()) {
        const Waiting& next = waiting_.front();
        if (typing_held_ && is_typing(next.event)) break;
        push_ = next.push;
        enough = (next.event && deliver(*next.event)) || push_;
    }

    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = pixels(window_size / scale_);
    io.MousePos = pixels(pointer());
    io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::Begin("screen", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse);
}

void ImGuiBridge::end_frame() {
    ImGui::End();
    ImGui::Render();
}

void ImGuiBridge::draw(Canvas& canvas) {
    const Sheet sheet = letter_sheet();
    if (!atlas_) atlas_ = canvas.upload(image_of(sheet));
    const auto width = static_cast<float>(sheet.width);
    const auto height = static_cast<float>(sheet.height);
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int layer = 0; layer < data.CmdListsCount; ++layer) {
        const ImDrawList& list = *data.CmdLists[layer];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            vertices_.clear();
            for (const ImDrawIdx index :
                 std::span{list.IdxBuffer.Data + command.IdxOffset, command.ElemCount}) {
                const ImDrawVert& vertex = list.VtxBuffer.Data[command.VtxOffset + index];
                vertices_.push_back({vertex.pos.x, vertex.pos.y, unpacked(vertex.col), vertex.uv.x * width,
                                     vertex.uv.y * height});
            }
            const ImVec4& edges = command.ClipRect;
            const Area clip{edges.x, edges.y, edges.z - edges.x, edges.w - edges.y};
            canvas.triangles(vertices_, atlas_.get(), &clip);
        }
    }
}

ImVec2 ImGuiBridge::pixels(Vec2 point) const {
    return {pixels(point.x), pixels(point.y)};
}

ImVec2 ImGuiBridge::whole_pixels(Vec2 point) const {
    return {std::round(pixels(point.x)), std::round(pixels(point.y))};
}

}  // namespace bankshot
