#include <utility>

#include "client/platform/browser/browser.hpp"

namespace bankshot {
namespace {

// These pass each call on to page/sound.js.
class BrowserClip final : public Clip {
public:
    explicit BrowserClip(JsValue clip) : clip_{std::move(clip)} {}
    ~BrowserClip() override { clip_.call<void>("stop"); }

    void play(const Voice& voice) override { clip_.call<void>("play", voice.gain, voice.pan, voice.pitch); }
    void loop(const Voice& voice) override { clip_.call<void>("loop", voice.gain, voice.pan, voice.pitch); }

private:
    JsValue clip_;
};

class BrowserAudio final : public Audio {
public:
    explicit BrowserAudio(JsValue sound) : sound_{std::move(sound)} {}

    std::unique_ptr<Clip> load(std::span<const float> samples) override {
        return std::make_unique<BrowserClip>(sound_.call<JsValue>(
            "load", emscripten::typed_memory_view(samples.size(), samples.data()), sample_rate));
    }

private:
    JsValue sound_;
};

}  // namespace

std::unique_ptr<Audio> open_audio(const JsValue& page) {
    return std::make_unique<BrowserAudio>(page["sound"]);
}

}  // namespace bankshot
