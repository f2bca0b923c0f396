#include "client/view/sound/synthesis.hpp"

#include <complex>

#include "client/platform/audio.hpp"
#include "client/view/paint/easing.hpp"
#include "common/physics/dice.hpp"
#include "common/physics/maths.hpp"

namespace bankshot {
namespace {

constexpr double sample_seconds = 1.0 / sample_rate;

std::size_t samples_in(double seconds) {
    return static_cast<std::size_t>(seconds * sample_rate);
}

// A state-variable filter: it passes a band round `hertz`, which is narrower for a higher `sharpness`.
class Resonator {
public:
    Resonator(double hertz, double sharpness)
        : rate_{2 * std::sin(pi * hertz * sample_seconds)}, damping_{1 / sharpness} {}

    double operator()(double input) {
        low_ += rate_ * band_;
        band_ += rate_ * (input - low_ - damping_ * band_);
        return band_ * damping_;
    }

private:
    double rate_;
    double damping_;
    double low_ = 0;
    double band_ = 0;
};

auto dying(double seconds) {
    return [=](double time) { return std::exp(-time / seconds); };
}

auto held(double attack, double until, double release) {
    return [=](double time) { return ramp(time, 0, attack) * square(ramp(time, until + release, until)); };
}

// A sound that is built up in layers. An envelope gives a layer's strength at each time.
class Take {
public:
    explicit Take(double seconds) : samples_(samples_in(seconds)) {}

    // One way in which a struck thing rings.
    Take& ring(double hertz, double decay_seconds, double gain) {
        const auto turn =
            std::polar(std::exp(-sample_seconds / decay_seconds), 2 * pi * hertz * sample_seconds);
        std::complex<double> phasor = gain;
        for (std::size_t index = 0; index < std::min(samples_.size(), samples_in(10 * decay_seconds));
             ++index) {
            samples_[index] += (phasor *= turn).imag();
        }
        return *this;
    }

    template <typename Envelope>
    Take& hiss(double hertz, double sharpness, double gain, Envelope envelope) {
        Resonator band{hertz, sharpness};
        return add([&](double time) { return band(dice_.between(-1, 1)) * gain * envelope(time); });
    }

    // A reed's buzz through a bell that favours the band round `bell_hertz`.
    template <typename Envelope>
    Take& reed(double hertz, double bell_hertz, Envelope envelope) {
        Resonator bell{bell_hertz, 0.9};
        double phase = 0;
        return add([&](double time) {
            phase += hertz * (0.94 + 0.06 * ramp(time, 0, 0.12)) * sample_seconds;
            return bell(phase - std::floor(phase) - 0.5) * envelope(time);
        });
    }

    // Many throats on one vowel, each with its own pitch, and its own syllables unless it holds the note.
    template <typename Envelope>
    Take& voices(double pitch, std::array<double, 2> formants, double syllables_per_second,
                 Envelope envelope) {
        struct Throat {
            double step, glide, syllable_step, phase, syllable;
        };
        std::array<Throat, 14> throats{};
        for (Throat& throat : throats) {
            throat = {pitch * dice_.between(0.6, 1.7) * sample_seconds, dice_.between(-0.06, 0.03),
                      syllables_per_second * dice_.between(0.5, 1.5) * sample_seconds, dice_.uniform(),
                      dice_.uniform()};
        }
        Resonator first{formants[0], 2.5};
        Resonator second{formants[1], 3};
        return add([&](double time) {
            double sum = dice_.between(-4, 4);
            for (Throat& throat : throats) {
                if ((throat.syllable += throat.syllable_step) >= 1) throat.syllable -= 1;
                const double open = 4 * throat.syllable * (1 - throat.syllable);
                if ((throat.phase += throat.step * (0.85 + 0.2 * open + throat.glide * time)) >= 1)
                    throat.phase -= 1;
                sum += (throat.phase - 0.5) * open;
            }
            return (first(sum) + 0.5 * second(sum)) * envelope(time);
        });
    }

    template <typename Wave>
    Take& add(Wave wave) {
        for (std::size_t index = 0; index < samples_.size(); ++index)
            samples_[index] += wave(static_cast<double>(index) * sample_seconds);
        return *this;
    }

    // Echoes from the roof and the far boards.
    Take& in_arena(double wetness) {
        const std::vector<double> dry = samples_;
        for (const double seconds : {0.0431, 0.0593, 0.0779, 0.1013}) {
            std::vector<double> wall(samples_in(seconds));
            double dulled = 0;
            for (std::size_t index = 0; index < dry.size(); ++index) {
                double& echo = wall[index % wall.size()];
                dulled += 0.35 * (echo - dulled);
                samples_[index] += dulled * wetness;
                echo = dry[index] + dulled * 0.55;
            }
        }
        return *this;
    }

    [[nodiscard]] std::vector<float> once() {
        const std::size_t fade = samples_.size() / 6;
        for (std::size_t left = 0; left < fade; ++left) {
            samples_[samples_.size() - 1 - left] *= static_cast<double>(left) / static_cast<double>(fade);
        }
        return levelled();
    }

    // The last part is blended into the first, and cut off.
    [[nodiscard]] std::vector<float> looped(double overlap_seconds) {
        const std::size_t overlap = samples_in(overlap_seconds);
        const std::size_t kept = samples_.size() - overlap;
        for (std::size_t index = 0; index < overlap; ++index) {
            const double share = static_cast<double>(index) / static_cast<double>(overlap);
            samples_[index] =
                samples_[index] * std::sqrt(share) + samples_[kept + index] * std::sqrt(1 - share);
        }
        samples_.resize(kept);
        return levelled();
    }

private:
    [[nodiscard]] std::vector<float> levelled() const {
        constexpr double peak = 0.9;
        const double loudest =
            std::abs(*std::ranges::max_element(samples_, {}, [](double sample) { return std::abs(sample); }));
        std::vector<float> result(samples_.size());
        std::ranges::transform(samples_, result.begin(),
                               [&](double sample) { return static_cast<float>(sample * peak / loudest); });
        return result;
    }

    std::vector<double> samples_;
    Dice dice_{5, 0, 0};
};

double steady(double /*time*/) {
    return 1;
}

// The pea goes round some thirty times a second, and bends both notes as it passes.
double whistle_wave(double time) {
    const double pea = std::sin(2 * pi * 31 * time);
    return (std::sin(2 * pi * 2750 * time + 3 * pea) + 0.6 * std::sin(2 * pi * 2990 * time + 3 * pea)) *
           (0.75 + 0.25 * pea) * held(0.015, 0.36, 0.07)(time);
}

// One push every 0.4 s, over the hiss of gliding.
double strides(double time) {
    const double into = std::fmod(time, 0.4);
    return 0.2 + ramp(into, 0, 0.05) * square(ramp(into, 0.36, 0.05));
}

}  // namespace

std::vector<float> synthesise(Sound sound) {
    switch (sound) {
        case Sound::Stick:
            return Take{0.3}
                .ring(410, 0.014, 0.6)
                .ring(980, 0.011, 0.8)
                .ring(1870, 0.007, 0.5)
                .hiss(3000, 1, 1.6, dying(0.005))
                .in_arena(0.07)
                .once();
        case Sound::Slap:
            return Take{0.6}
                .ring(170, 0.03, 0.6)
                .ring(720, 0.016, 0.7)
                .ring(1560, 0.012, 0.6)
                .hiss(2400, 0.8, 3.5, dying(0.016))
                .in_arena(0.16)
                .once();
        case Sound::Boards:
            return Take{0.8}
                .ring(88, 0.085, 0.9)
                .ring(151, 0.06, 0.8)
                .ring(263, 0.04, 0.6)
                .ring(540, 0.018, 0.5)
                .hiss(1100, 1, 3, dying(0.012))
                .hiss(2600, 6, 0.8, dying(0.09))
                .in_arena(0.16)
                .once();
        case Sound::Post:
            return Take{1.3}
                .ring(1245, 0.26, 1)
                .ring(1253, 0.22, 0.5)
                .ring(3390, 0.14, 0.55)
                .ring(6310, 0.05, 0.3)
                .hiss(4000, 1, 1.5, dying(0.003))
                .in_arena(0.1)
                .once();
        case Sound::Mesh:
            return Take{0.35}.ring(120, 0.03, 0.2).hiss(1500, 0.8, 1, held(0.012, 0.02, 0.22)).once();
        case Sound::Pads:
            return Take{0.35}
                .ring(118, 0.035, 1)
                .ring(205, 0.024, 0.7)
                .hiss(620, 1, 4.5, dying(0.022))
                .in_arena(0.07)
                .once();
        case Sound::Hit:
            return Take{0.6}
                .ring(62, 0.09, 1)
                .ring(109, 0.06, 0.8)
                .hiss(380, 1, 7, dying(0.05))
                .hiss(1900, 2, 1.6, dying(0.04))
                .in_arena(0.12)
                .once();
        case Sound::Skid:
            return Take{0.42}
                .hiss(4300, 1.2, 1, held(0.04, 0.1, 0.3))
                .hiss(1700, 2, 0.7, held(0.02, 0.05, 0.25))
                .once();
        case Sound::Whistle:
            return Take{0.9}
                .add(whistle_wave)
                .hiss(2900, 4, 0.8, held(0.01, 0.36, 0.07))
                .in_arena(0.14)
                .once();
        case Sound::Horn: {
            const auto blast = held(0.05, 1.9, 0.3);
            return Take{3}
                .reed(116.5, 480, blast)
                .reed(146.8, 620, blast)
                .reed(175.2, 760, blast)
                .in_arena(0.2)
                .once();
        }
        case Sound::Buzzer:
            return Take{1.7}
                .reed(220, 1100, held(0.01, 1.1, 0.06))
                .reed(223, 1500, held(0.01, 1.1, 0.06))
                .in_arena(0.18)
                .once();
        case Sound::Gasp:
            return Take{1.5}.voices(210, {380, 800}, 0.3, held(0.22, 0.35, 1)).in_arena(0.3).once();
        case Sound::Skates: return Take{2}.hiss(3600, 1.3, 1, strides).hiss(900, 2, 0.6, strides).looped(0.4);
        case Sound::Murmur: return Take{5.5}.voices(140, {430, 1150}, 3, steady).in_arena(0.5).looped(0.8);
        case Sound::Roar:
            return Take{4.1}
                .voices(290, {760, 1350}, 0.8, steady)
                .hiss(2600, 0.8, 0.45, steady)
                .in_arena(0.5)
                .looped(0.8);
    }
    return {};
}

}  // namespace bankshot
