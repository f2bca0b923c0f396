#pragma once

#include <memory>
#include <span>

namespace bankshot {

inline constexpr int sample_rate = 44100;

struct Voice {
    double gain = 1;   // 0 to 1
    double pan = 0;    // -1 is left, +1 right
    double pitch = 1;  // times the speed at which it was made
};

// Each is 0 to 1, and the last two are shares of the first.
struct Volumes {
    double overall = 1;
    double crowd = 1;
    double effects = 1;

    bool operator==(const Volumes&) const = default;
};

// A sound that is ready to play. It falls silent when destroyed.
class Clip {
public:
    virtual ~Clip() = default;

    // Once, over any earlier playing of it.
    virtual void play(const Voice& voice) = 0;
    // Round and round. Calling it again changes the voice without a break.
    virtual void loop(const Voice& voice) = 0;
};

class Audio {
public:
    virtual ~Audio() = default;

    // One channel at `sample_rate`, from -1 to 1.
    [[nodiscard]] virtual std::unique_ptr<Clip> load(std::span<const float> samples) = 0;
};

}  // namespace bankshot
