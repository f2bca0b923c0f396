#include <cmath>
#include <string>
#include <utility>

#include "client/platform/browser/browser.hpp"
#include "client/platform/browser/webgl_canvas.hpp"

namespace bankshot {
namespace {

Vec2 place_of(const JsValue& event) {
    return {event["x"].as<double>(), event["y"].as<double>()};
}

std::optional<KeyChanged> key_change_of(const JsValue& event) {
    const auto code = event["code"].as<std::string>();
    // A phone's keys have no places, so the code of a letter or digit is that character.
    const auto key = code.size() == 1 ? find_key(&KeyRow::name, event["sign"].as<std::string>())
                                      : find_key(&KeyRow::web_code, code);
    if (!key) return std::nullopt;
    KeyChanged change{.key = *key,
                      .down = event["down"].isTrue(),
                      .repeat = event["repeat"].isTrue(),
                      .shift = event["shift"].isTrue(),
                      .control = event["control"].isTrue(),
                      .alt = event["alt"].isTrue()};
    if (const auto sign = event["sign"].as<std::u32string>(); sign.size() == 1) {
        if (sign[0] >= 'a' && sign[0] <= 'z') change.letter = static_cast<char>(sign[0]);
        // A page cannot ask for the layout, so labels are learned as keys are pressed.
        if (!change.shift && !change.alt) set_printed_sign(*key, sign[0]);
    }
    return change;
}

// One of page/input.js's PageEvents.
void translate(const JsValue& event, std::vector<WindowEvent>& events) {
    const auto kind = event["kind"].as<std::string>();
    if (kind == "pointer") {
        events.emplace_back(PointerMoved{place_of(event)});
    } else if (kind == "key") {
        if (const auto change = key_change_of(event)) events.emplace_back(*change);
    } else if (kind == "touch") {
        events.emplace_back(TouchChanged{event["finger"].as<int>(),
                                         static_cast<TouchPhase>(event["phase"].as<int>()), place_of(event)});
    } else if (kind == "typed") {
        for (const char32_t character : event["text"].as<std::u32string>()) {
            if (character >= ' ' && character != 0x7f) events.emplace_back(TextTyped{character});
        }
    } else if (kind == "pasted") {
        events.emplace_back(TextPasted{event["text"].as<std::string>()});
    } else if (kind == "dropped") {
        events.emplace_back(FileDropped{event["text"].as<std::string>()});
    } else if (kind == "wheel") {
        events.emplace_back(WheelTurned{event["notches"].as<double>()});
    } else if (kind == "focus") {
        events.emplace_back(FocusChanged{event["on"].isTrue()});
    } else if (kind == "fullScreen") {
        events.emplace_back(FullScreenChanged{event["on"].isTrue()});
    }
}

class BrowserWindow final : public Window {
public:
    explicit BrowserWindow(const JsValue& page)
        : element_{page["canvas"]},
          input_{page["input"]},
          display_{page["display"]},
          text_{open_text_rasterizer(page)} {
        fit_canvas();
    }

    void set_options(const WindowOptions& options) override {
        const WindowOptions before = std::exchange(options_, options);
        if (options.full_screen != before.full_screen)
            display_.call<void>("setFullScreen", options.full_screen);
        if (options.keep_screen_awake != before.keep_screen_awake)
            display_.call<void>("keepAwake", options.keep_screen_awake);
        if (options.text_input == before.text_input) return;
        if (!options.text_input) return input_["typing"].call<void>("end");
        const auto& [area, secret] = *options.text_input;
        input_["typing"].call<void>("begin", area.x / density_, area.y / density_, area.width / density_,
                                    area.height / density_, secret);
    }

    std::vector<WindowEvent> poll() override {
        fit_canvas();
        std::vector<WindowEvent> events;
        for (const JsValue& event : emscripten::vecFromJSArray<JsValue>(input_.call<JsValue>("take")))
            translate(event, events);
        return events;
    }

    Canvas& canvas() override { return canvas_; }
    [[nodiscard]] double pixel_density() const override { return density_; }
    [[nodiscard]] bool is_touch_screen() const override { return coarse_pointer_["matches"].isTrue(); }
    void begin_frame() override { canvas_.clear(); }
    void end_frame() override { canvas_.present(); }

private:
    // One of the canvas's pixels to each of the screen's, after a resize, a zoom or a move to another screen.
    void fit_canvas() {
        density_ = JsValue::global("devicePixelRatio").as<double>();
        const auto pixels = [&](const char* side) {
            return std::max(1.0, std::round(element_[side].as<double>() * density_));
        };
        const Vec2 size{pixels("clientWidth"), pixels("clientHeight")};
        if (size == canvas_.size()) return;
        element_.set("width", size.x);
        element_.set("height", size.y);
        canvas_.resize(size);
    }

    JsValue element_;
    JsValue input_;
    JsValue display_;
    JsValue coarse_pointer_ =
        JsValue::global("window").call<JsValue>("matchMedia", JsValue{"(pointer: coarse)"});
    std::unique_ptr<TextRasterizer> text_;
    WebGlCanvas canvas_{*text_};
    WindowOptions options_;
    double density_ = 1;
};

class BrowserClipboard final : public Clipboard {
public:
    explicit BrowserClipboard(JsValue clipboard) : clipboard_{std::move(clipboard)} {}

    [[nodiscard]] bool can_read() const override { return false; }
    std::string read() override { return {}; }
    bool write(const std::string& text) override { return clipboard_.call<bool>("copy", text); }

private:
    JsValue clipboard_;
};

}  // namespace

std::unique_ptr<Window> open_window(const JsValue& page) {
    return std::make_unique<BrowserWindow>(page);
}

std::unique_ptr<Clipboard> open_clipboard(const JsValue& page) {
    return std::make_unique<BrowserClipboard>(page["clipboard"]);
}

}  // namespace bankshot
