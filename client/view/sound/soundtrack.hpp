#pragma once

#include "client/platform/audio.hpp"
#include "client/view/scene/crowd.hpp"
#include "client/view/sound/synthesis.hpp"

namespace bankshot {

struct Cue {
    Sound sound = Sound::Stick;
    Voice voice;
};

// What an event sounds like to someone over `listener`: louder for a harder impact, and from its own side.
// `right` is the direction on the rink of their right ear.
[[nodiscard]] std::vector<Cue> cues_for(const Event& event, Phase phase, Vec2 listener, Vec2 right = {1, 0});

// Synthesises every sound now. That takes some tenths of a second, which the first frame of a match would
// otherwise have to spend.
void prepare_sounds();

class Soundtrack {
public:
    // Once a frame. A volume of zero never touches the sound card.
    void play(Audio& audio, const Volumes& volumes, const Scene& scene, const Crowd& crowd, Vec2 listener,
              Vec2 right = {1, 0});

private:
    void sound(const Cue& cue, const Volumes& volumes);
    void play_skates(const Scene& scene, Vec2 listener, Vec2 right, const Volumes& volumes);

    std::vector<std::unique_ptr<Clip>> clips_;
    SlotSet skidding_;
};

}  // namespace bankshot
