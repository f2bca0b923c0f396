#include "client/screens/tutorial/lessons.hpp"

#include "common/game/timers.hpp"

namespace bankshot {
namespace {

bool scores(const Event& event) {
    return event.kind == EventKind::Goal && event.team == team_of(pupil);
}

bool slaps(const Event& event) {
    return event.kind == EventKind::Shot && event.slap;
}

bool one_times(const Event& event) {
    return event.kind == EventKind::Shot && event.one_timer;
}

bool tips(const Event& event) {
    return event.kind == EventKind::Tip;
}

bool wins_draw(const Event& event) {
    return event.kind == EventKind::Draw && event.actor == pupil;
}

bool banks(const Event& event) {
    return event.kind == EventKind::Pass && event.bank;
}

template <Slot Receiver>
bool reaches(const Event& event) {
    return event.kind == EventKind::Reception && event.actor == Receiver;
}

bool checks(const Event& event) {
    return (event.kind == EventKind::Poke || event.kind == EventKind::Hit) && event.actor == pupil;
}

bool switches(const Event& event) {
    return event.kind == EventKind::Switch;
}

bool camps(const Event& event) {
    return event.kind == EventKind::Camping && event.actor == pupil;
}

bool has_stick_back(const World& world) {
    return !is_camper(world.skaters[pupil]);
}

}  // namespace

std::span<const Lesson> lessons() {
    using enum Action;
    const Instruction bank_instruction = {
        "The lane is blocked. Aim at your teammate, and hold Bank as you pass off the boards.",
        "The lane is blocked. Tap Bank so that it lights, steer at your teammate, and tap Pass."};
    const Instruction cut_instruction =
        "Carry the puck through the rings, across the crease, and shoot before the goalie gets over.";
    static const std::vector<Lesson> all{
        {.title = "Skate",
         .pupil_at = {-12, 0},
         .tasks = {{{"Skate to the ring.", "Put your left thumb down, and push it towards the ring."},
                    {Up},
                    Vec2{-4, -5}},
                   {"Ice is slippery: push the other way to stop or turn.", {Up}, Vec2{-1, 5}, nullptr, {}},
                   {{"Sprint to the last ring. Sprinting tires you, so pick your moment.",
                     "Push your thumb out of its circle to sprint to the last ring. Sprinting tires you."},
                    {Up, Sprint},
                    Vec2{11, 0},
                    nullptr,
                    {}}},
         .praise = "You can skate."},
        {.title = "Shoot",
         .pupil_at = {16, 0},
         .tasks = {{"Tap Shoot for a quick wrist shot. Put it in the net.", {Shoot}, {}, scores}},
         .praise = "In it goes."},
        {.title = "Slap shot",
         .pupil_at = {14, -3},
         .goalie = GoalieLevel::Rookie,
         .tasks = {{"Hold Shoot to wind up, then let go. It is harder, but less exact.", {Shoot}, {}, slaps}},
         .praise = "That one had some weight."},
        {.title = "Cut across",
         .pupil_at = {15, -5},
         .goalie = GoalieLevel::Rookie,
         .tasks = {{cut_instruction, {Up, Shoot}, Vec2{22.5, -5}},
                   {cut_instruction, {Up, Shoot}, Vec2{23.6, 1}, scores},
                   {cut_instruction, {Up, Shoot}, {}, scores}},
         .praise = "If the goalie leans one way, shoot the other."},
        {.title = "Pass",
         .pupil_at = {2, -3},
         .coach_at = Vec2{11, 4},
         .tasks = {{{"Pass to your teammate. The puck goes to whoever is nearest your aim.",
                     "Steer towards your teammate, and tap Pass."},
                    {Pass},
                    {},
                    reaches<coach>},
                   {{"Without the puck, Pass calls for it. Ask for it back.",
                     "Without the puck, the same button reads Call. Tap it to ask for the puck back."},
                    {Pass},
                    {},
                    reaches<pupil>,
                    coach}},
         .praise = "Tape to tape."},
        {.title = "Follow the puck",
         .pupil_at = {2, -4},
         .coach_at = Vec2{13, 4},
         .follows = true,
         .tasks = {{"Pass to a bot, and you become the receiver. The gold ring is always you.",
                    {Pass},
                    {},
                    switches},
                   {"That is you now. Take the puck in and score.", {Up, Shoot}, {}, scores}},
         .praise = "You take over a bot who wins the puck, too."},
        {.title = "One-timer",
         .pupil_at = {19, -3},
         .coach_at = Vec2{19, 7},
         .goalie = GoalieLevel::Rookie,
         .tasks = {{{"Keep Shoot held while the pass comes across. You fire before the goalie can move.",
                     "Keep One-timer held while the pass comes across. You fire before the goalie can move."},
                    {Shoot},
                    {},
                    one_times,
                    coach}},
         .praise = "That is how goals are scored."},
        {.title = "Tip",
         .pupil_at = {21, 0.8},
         .coach_at = Vec2{12, 0},
         .goalie = GoalieLevel::Rookie,
         .coach_shoots = true,
         .tasks = {{{"Stand in front and keep Shoot held. You tip your teammate's shot towards your aim.",
                     "Stand in front and keep One-timer held. You tip your teammate's shot at the net."},
                    {Shoot},
                    {},
                    tips,
                    coach}},
         .praise = "Just standing there screens the goalie, too."},
        {.title = "Bank",
         .pupil_at = {-6, 8},
         .coach_at = Vec2{6, 8},
         .rival_at = Vec2{0, 8},
         .tasks = {{bank_instruction, {Bank, Pass}, {}, banks},
                   {bank_instruction, {Bank, Pass}, {}, reaches<coach>}},
         .praise = "Shots bank too, and goalies hate them."},
        {.title = "Check",
         .pupil_at = {-5, 0},
         .rival_at = Vec2{4, 0},
         .tasks = {{{"Get close and check to knock the puck loose. At speed, it is a body check.",
                     "Get close and tap Check to knock the puck loose. At speed, it is a body check."},
                    {Up, Check},
                    {},
                    checks,
                    rival}},
         .praise = "Your puck now."},
        {.title = "Switch",
         .pupil_at = {14, 5},
         .coach_at = Vec2{-6, 0},
         .rival_at = Vec2{4, 0},
         .follows = true,
         .tasks = {{{"When they have the puck, Pass switches you to the bot who is best placed.",
                     "When they have the puck, tap Switch to become the bot who is best placed."},
                    {Pass},
                    {},
                    switches,
                    rival},
                   {"That is you now. Win the puck back.", {Up, Check}, {}, checks, rival}},
         .praise = "You are never out of the play."},
        {.title = "The puck clock",
         .pupil_at = {-4, -3},
         .coach_at = Vec2{6, 3},
         .rival_at = Vec2{12, -8},
         .puck_clock_seconds = 8,
         .tasks = {{"A team that stalls for 15 seconds loses the puck. Pass into their half before the red "
                    "ring runs out.",
                    {Pass},
                    {},
                    reaches<coach>}},
         .praise = "A shot on goal restarts the clock, too."},
        {.title = "The camp timer",
         .pupil_at = {14, 0},
         .rival_at = Vec2{12, 10},
         .puck_clock_seconds = 15,
         .tasks = {{"Nobody may wait at their net without the puck. Try it: skate to the ring.",
                    {Up},
                    Vec2{23, 0},
                    nullptr,
                    {}},
                   {"Stay by the net, and watch the red ring run out.", {}, {}, camps, {}},
                   {"You have lost your stick. Cross the green line to get it back.",
                    {Up},
                    {},
                    nullptr,
                    {},
                    has_stick_back}},
         .praise = "Nor may you wait in their zone while the puck is in your half."},
        {.title = "Faceoff",
         .faceoff = true,
         .tasks = {{{"Press Pass once, just as the ring closes. The puck goes the way that you steer.",
                     "Tap Faceoff once, just as the ring closes. The puck goes the way that you steer."},
                    {Pass},
                    {},
                    wins_draw}},
         .praise = "Timing beats mashing."},
    };
    return all;
}

}  // namespace bankshot
