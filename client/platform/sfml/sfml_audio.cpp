
#include <algorithm>
#include <cmath>
#include <list>
#include <optional>
#include <ostream>
#include <vector>

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/System/Err.hpp>

#include "client/platform/sfml/desktop.hpp"

namespace bankshot {
namespace {

class SilentClip final : public Clip {
public:
    void play(const Voice& /*voice*/) override {}
    void loop(const Voice& /*voice*/) override {}
};

class SfmlClip final : public Clip {
public:
    explicit SfmlClip(std::span<const float> samples) {
        std::vector<sf::Int16> whole(samples.size());
        std::ranges::transform(samples, whole.begin(), [](float sample) {
            return static_cast<sf::Int16>(std::clamp(sample, -1.0F, 1.0F) * 32767);
        });
        buffer_.loadFromSamples(whole.data(), whole.size(), 1, sample_rate);
    }

    void play(const Voice& voice) override {
        // The oldest is at the front, and is cut short only when all are in use.
        if (sounds_.empty() || (is_playing() && sounds_.size() < max_at_once)) {
            sounds_.emplace_back(buffer_);
        } else {
            sounds_.splice(sounds_.end(), sounds_, sounds_.begin());
        }
        tune(sounds_.back(), voice);
        sounds_.back().play();
    }

    void loop(const Voice& voice) override {
        if (sounds_.empty()) {
            play(voice);
            sounds_.back().setLoop(true);
        }
        tune(sounds_.back(), voice);
    }

    [[nodiscard]] bool is_playing() const { return sounds_.front().getStatus() == sf::Sound::Playing; }

private:
    static constexpr std::size_t max_at_once = 4;

    // OpenAL pans by direction, and a pair of speakers stands 30 degrees to either side.
    static void tune(sf::Sound& sound, const Voice& voice) {
        const auto sideways = static_cast<float>(voice.pan / 2);
        sound.setPosition(sideways, 0, -std::sqrt(1 - sideways * sideways));
        sound.setVolume(static_cast<float>(100 * voice.gain));
        sound.setPitch(static_cast<float>(voice.pitch));
    }

    sf::SoundBuffer buffer_;
    std::list<sf::Sound> sounds_;
};

// SFML reports a missing card only through pages of complaints, and a sound that never starts.
std::unique_ptr<SfmlClip> try_sound_card() {
    std::streambuf* const complaints = sf::err().rdbuf(nullptr);
    auto probe = std::make_unique<SfmlClip>(std::vector<float>(sample_rate));
    probe->play({.gain = 0});
    if (!probe->is_playing()) probe.reset();
    sf::err().rdbuf(complaints);
    return probe;
}

class SfmlAudio final : public Audio {
public:
    std::unique_ptr<Clip> load(std::span<const float> samples) override {
        if (!probe_) probe_ = try_sound_card();
        if (*probe_ == nullptr) return std::make_unique<SilentClip>();
        return std::make_unique<SfmlClip>(samples);
    }

private:
    std::optional<std::unique_ptr<SfmlClip>> probe_;  // keeps the card open between matches
};

}  // namespace

std::unique_ptr<Audio> open_audio() {
    return std::make_unique<SfmlAudio>();
}

}  // namespace bankshot
