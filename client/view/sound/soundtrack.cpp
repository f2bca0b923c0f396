#include "client/view/sound/soundtrack.hpp"

#include "client/view/paint/easing.hpp"
#include "client/view/play/poses.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {
namespace {

Voice heard_from(Vec2 position, Vec2 listener, Vec2 right, double gain) {
    return {.gain = gain * (1 - 0.65 * ramp(distance(position, listener), 8, 40)),
            .pan = std::clamp(dot(position - listener, right) / 20, -0.9, 0.9)};
}

const std::vector<float>& samples_of(Sound sound) {
    static std::array<std::vector<float>, sound_count> made;
    auto& samples = made[static_cast<std::size_t>(sound)];
    if (samples.empty()) samples = synthesise(sound);
    return samples;
}

}  // namespace

void prepare_sounds() {
    for (std::size_t sound = 0; sound < sound_count; ++sound) samples_of(static_cast<Sound>(sound));
}

std::vector<Cue> cues_for(const Event& event, Phase phase, Vec2 listener, Vec2 right) {
    // `hard` is the speed at which it is as loud as it gets. No two knocks have quite the same pitch.
    const auto knock = [&](Sound sound, double gain, double hard, double pitch = 1) {
        const double force = ramp(event.speed, 0, hard);
        Cue cue{sound, heard_from(event.position, listener, right, gain * (0.12 + 0.88 * force))};
        cue.voice.pitch = pitch * (0.92 + 0.12 * force) * Dice{0, event.tick, 0}.between(0.96, 1.04);
        return cue;
    };
    const auto announce = [](Sound sound, double gain) { return Cue{sound, {.gain = gain}}; };
    const Cue gasp = announce(Sound::Gasp, 0.45 * ramp(event.speed, 4, 25));
    const bool live = phase == Phase::Live;
    const auto with_gasp = [&](const Cue& cue) { return live ? std::vector{cue, gasp} : std::vector{cue}; };
    switch (event.kind) {
        case EventKind::Shot:
            return {knock(event.slap || event.one_timer ? Sound::Slap : Sound::Stick, 1, 40)};
        case EventKind::Pass: return {knock(Sound::Stick, 0.7, 28, 1.1)};
        case EventKind::Reception: return {knock(Sound::Stick, 0.5, 22, 0.8)};
        case EventKind::Poke: return {knock(Sound::Stick, 0.6, 5, 1.35)};
        case EventKind::Hit: return with_gasp(knock(Sound::Hit, 1, 9));
        case EventKind::Bump:
            return {event.other ? knock(Sound::Pads, 0.5, 10, 0.8) : knock(Sound::Boards, 0.7, 10, 0.7)};
        case EventKind::Block: return {knock(Sound::Pads, 0.7, 30, 1.25)};
        case EventKind::Boards: return {knock(Sound::Boards, 0.9, 26)};
        case EventKind::Post: return with_gasp(knock(Sound::Post, 0.8, 25));
        case EventKind::Crossbar: return with_gasp(knock(Sound::Post, 0.8, 25, 0.84));
        case EventKind::Mesh: return {knock(Sound::Mesh, 0.5, 25)};
        case EventKind::Landing: return {knock(Sound::Stick, 0.35, 6, 1.6)};
        case EventKind::Save: return with_gasp(knock(Sound::Pads, 1, 32));
        case EventKind::Pads: return {knock(Sound::Pads, 0.8, 32)};
        case EventKind::Freeze: return {{Sound::Pads, heard_from(event.position, listener, right, 0.4)}};
        case EventKind::Tip: return with_gasp(knock(Sound::Stick, 0.8, 30, 1.5));
        case EventKind::Draw: return {knock(Sound::Stick, 0.7, 7, 1.2)};
        case EventKind::Stall: return {announce(Sound::Buzzer, 0.2)};
        case EventKind::NoGoal: return {announce(Sound::Whistle, 0.3)};
        case EventKind::Camping:
        case EventKind::Switch:
        case EventKind::ReRead: break;
        case EventKind::Goal: return {announce(Sound::Horn, phase == Phase::WarmUp ? 0.2 : 0.7)};
        case EventKind::PuckDrop: return {announce(Sound::Whistle, 0.3)};
        case EventKind::PeriodEnd: return {announce(Sound::Buzzer, 0.5)};
        case EventKind::MatchEnd: return {announce(Sound::Buzzer, 0.5), announce(Sound::Whistle, 0.3)};
    }
    return {};
}

void Soundtrack::play(Audio& audio, const Volumes& volumes, const Scene& scene, const Crowd& crowd,
                      Vec2 listener, Vec2 right) {
    if (volumes.overall <= 0) return clips_.clear();
    while (clips_.size() < sound_count)
        clips_.push_back(audio.load(samples_of(static_cast<Sound>(clips_.size()))));

    for (const Event& event : scene.events) {
        for (const Cue& cue : cues_for(event, scene.world.match.phase, listener, right)) sound(cue, volumes);
    }
    const bool paused = scene.world.match.paused;
    play_skates(scene, listener, right, paused ? Volumes{0} : volumes);
    sound({Sound::Murmur, {.gain = paused ? 0.06 : 0.14 + 0.1 * crowd.excitement}}, volumes);
    sound({Sound::Roar,
           {.gain = paused ? 0 : 0.6 * square(crowd.excitement), .pitch = 0.9 + 0.15 * crowd.excitement}},
          volumes);
}

void Soundtrack::sound(const Cue& cue, const Volumes& volumes) {
    Voice voice = cue.voice;
    // The ear hears ratios, so the lower half of the setting needs the finer steps.
    const bool crowd = cue.sound == Sound::Gasp || cue.sound == Sound::Murmur || cue.sound == Sound::Roar;
    voice.gain *= square(std::min(volumes.overall, 1.0) * (crowd ? volumes.crowd : volumes.effects));
    Clip& clip = *clips_[static_cast<std::size_t>(cue.sound)];
    if (is_loop(cue.sound)) return clip.loop(voice);
    if (voice.gain > 0) clip.play(voice);
}

// One loop stands for all the skates, placed where most of the noise is.
void Soundtrack::play_skates(const Scene& scene, Vec2 listener, Vec2 right, const Volumes& volumes) {
    double noise = 0;
    double pan = 0;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Skater& skater = scene.world.skaters[slot];
        const bool own = std::ranges::count(scene.own_slots, slot) > 0;
        const double pace = skater.on_ice ? ramp(length(skater.velocity), 0.5, 10) : 0;
        const Voice voice = heard_from(skater.position, listener, right, pace * (own ? 1 : 0.3));
        noise += voice.gain;
        pan += voice.gain * voice.pan;
        const bool skidding = skater.on_ice && skid_of(skater) > (skidding_[slot] ? 0 : 0.6);
        if (skidding && !skidding_[slot]) sound({Sound::Skid, {voice.gain * 0.4, voice.pan}}, volumes);
        skidding_[slot] = skidding;
    }
    const double share = ramp(noise, 0, 2);
    sound({Sound::Skates, {0.2 * share, noise > 0 ? pan / noise : 0, 0.85 + 0.35 * share}}, volumes);
}

}  // namespace bankshot
