#include <algorithm>
#include <complex>
#include <numeric>

#include <gtest/gtest.h>

#include "client/view/sound/soundtrack.hpp"
#include "common/physics/maths.hpp"
#include "tests/support/scrimmage.hpp"

namespace bankshot {
namespace {

double strength_at(const std::vector<float>& samples, double hertz) {
    const auto turn = std::polar(1.0, 2 * pi * hertz / sample_rate);
    std::complex<double> sum;
    for (const double sample : samples) sum = sum * turn + sample;
    return std::abs(sum);
}

// The strongest pitch, to a quarter tone.
double pitch_of(Sound sound) {
    std::vector<float> samples = synthesise(sound);
    samples.resize(sample_rate / 20);
    std::vector<double> pitches{40};
    while (pitches.back() < 8000) pitches.push_back(pitches.back() * 1.01);
    return std::ranges::max(pitches, {}, [&](double hertz) { return strength_at(samples, hertz); });
}

TEST(Synthesis, NothingClipsOrClicks) {
    for (std::size_t index = 0; index < sound_count; ++index) {
        SCOPED_TRACE(index);
        const auto sound = static_cast<Sound>(index);
        const std::vector<float> samples = synthesise(sound);
        ASSERT_GT(samples.size(), sample_rate / 5U);
        EXPECT_TRUE(std::ranges::all_of(samples, [](float sample) { return std::abs(sample) <= 0.91F; }));
        EXPECT_TRUE(std::ranges::any_of(samples, [](float sample) { return std::abs(sample) > 0.89F; }));
        const auto count = static_cast<double>(samples.size());
        EXPECT_NEAR(std::accumulate(samples.begin(), samples.end(), 0.0) / count, 0, 0.02);
        if (!is_loop(sound)) {
            EXPECT_EQ(samples.back(), 0);
            continue;
        }
        double steps = 0;
        for (std::size_t at = 1; at < samples.size(); ++at) steps += std::abs(samples[at] - samples[at - 1]);
        EXPECT_LT(std::abs(samples.back() - samples.front()), 4 * steps / count);
    }
}

TEST(Synthesis, BodiesThudThePostRingsAndTheWhistleIsShrill) {
    for (const Sound thud : {Sound::Boards, Sound::Pads, Sound::Hit}) EXPECT_LT(pitch_of(thud), 300);
    EXPECT_NEAR(pitch_of(Sound::Post), 1250, 30);
    EXPECT_NEAR(pitch_of(Sound::Whistle), 2800, 300);
}

TEST(Cues, AnImpactIsLouderWhenHarderOrNearerAndComesFromItsSide) {
    for (const EventKind kind : {EventKind::Shot, EventKind::Pass, EventKind::Boards, EventKind::Post,
                                 EventKind::Save, EventKind::Hit}) {
        const auto heard = [&](double speed, double x) {
            return cues_for({.kind = kind, .position = {x, 0}, .speed = speed}, Phase::Live, {5, 0})
                .at(0)
                .voice;
        };
        EXPECT_GT(heard(30, 5).gain, 2 * heard(2, 5).gain);
        EXPECT_GT(heard(30, 5).gain, heard(30, -25).gain);
        EXPECT_LT(heard(30, -5).pan, -0.3);
        EXPECT_EQ(heard(30, 5).pan, 0);
        EXPECT_GT(heard(30, 15).pan, 0.3);
    }
}

// Keeps the last voice of each sound.
struct Listener : Audio {
    struct Ear : Clip {
        explicit Ear(Voice& last) : heard{last} {}
        void play(const Voice& voice) override { heard = voice; }
        void loop(const Voice& voice) override { heard = voice; }
        Voice& heard;
    };

    Listener() { voices.fill({.gain = 0}); }
    std::unique_ptr<Clip> load(std::span<const float> /*samples*/) override {
        return std::make_unique<Ear>(voices.at(loaded++));
    }

    void hear(const Scrimmage& game, const Volumes& volumes = {}) {
        const Scene scene{.world = game.world, .rules = game.rules, .events = game.events};
        crowd.update(scene, 3);
        soundtrack.play(*this, volumes, scene, crowd, {});
    }
    const Voice& operator[](Sound sound) const { return voices[static_cast<std::size_t>(sound)]; }

    std::array<Voice, sound_count> voices;
    std::size_t loaded = 0;
    Crowd crowd;
    Soundtrack soundtrack;
};

TEST(Soundtrack, TheCrowdRisesWithAnAttackAndRoarsWithTheHorn) {
    Scrimmage game;
    Listener listener;
    listener.hear(game);
    const double at_centre = listener[Sound::Roar].gain;
    game.slide_puck({22, 0}, {20, 0});
    listener.hear(game);
    const double at_the_net = listener[Sound::Roar].gain;
    EXPECT_GT(at_the_net, 5 * at_centre);
    EXPECT_EQ(listener[Sound::Horn].gain, 0);

    ASSERT_TRUE(game.run_until(EventKind::Goal));
    listener.hear(game);
    EXPECT_GT(listener[Sound::Roar].gain, 2 * at_the_net);
    EXPECT_GT(listener[Sound::Horn].gain, 0.3);
    EXPECT_GT(listener.crowd.cheer.home, 0.9);
    EXPECT_EQ(listener.crowd.cheer.away, 0);
}

TEST(Soundtrack, SkatesAreHeardFromWhereTheyMoveAndNotInAPause) {
    Scrimmage game;
    Listener listener;
    game.place(0, {-12, 0}, {8, 0});
    listener.hear(game);
    EXPECT_GT(listener[Sound::Skates].gain, 0);
    EXPECT_LT(listener[Sound::Skates].pan, -0.3);
    game.world.match.paused = true;
    listener.hear(game);
    EXPECT_EQ(listener[Sound::Skates].gain, 0);
}

TEST(Soundtrack, MutedItLeavesTheSoundCardAlone) {
    Listener listener;
    listener.hear(Scrimmage{}, {0});
    EXPECT_EQ(listener.loaded, 0U);
}

TEST(Soundtrack, TheCrowdAndTheEffectsHaveVolumesOfTheirOwn) {
    Scrimmage game;
    game.place(0, {-12, 0}, {8, 0});
    Listener listener;
    listener.hear(game, {.crowd = 0});
    EXPECT_EQ(listener[Sound::Murmur].gain, 0);
    EXPECT_GT(listener[Sound::Skates].gain, 0);
    listener.hear(game, {.effects = 0});
    EXPECT_GT(listener[Sound::Murmur].gain, 0);
    EXPECT_EQ(listener[Sound::Skates].gain, 0);
}

}  // namespace
}  // namespace bankshot
