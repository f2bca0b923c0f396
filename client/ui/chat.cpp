#include "client/ui/chat.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/format.h>

#include "client/platform/text_direction.hpp"
#include "client/ui/rows.hpp"
#include "client/view/scene/teams.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr double line_gap = 4;
constexpr double name_gap = 8;

constexpr double chat_padding = 10;

// Who spoke stands in a column of its own, so that no text can pass for someone else's line.
struct Speech {
    std::string speaker;
    Color speaker_color;
    Color color;
};

Speech speech_of(const ChatLine& line, const Kits& kits = {}) {
    const Color side = line.team ? team_tint(kits, *line.team) : theme::faint_text;
    // The colon stands between the name and the words, whichever way the name runs.
    const std::string name =
        fmt::format("{}{}:", line.name, runs_right_to_left(line.name) ? left_to_right_mark : "");
    switch (line.kind) {
        case ChatKind::All: return {name, side, theme::text};
        case ChatKind::TeamOnly: return {(line.team ? "[team] " : "[stands] ") + name, side, side};
        case ChatKind::Announcement: return {"Server:", theme::focus, theme::focus};
        case ChatKind::Admin: return {{}, {}, theme::good};
        case ChatKind::System: break;
    }
    return {{}, {}, theme::soft_text};
}

double speaker_width(const Ui& ui, const Speech& speech, double width) {
    if (speech.speaker.empty()) return 0;
    return std::min(ui.text_width(speech.speaker, Face::Small), width / 2) + name_gap;
}

double height_of(const Ui& ui, const ChatLine& line, double width) {
    const double text_width = width - speaker_width(ui, speech_of(line), width);
    return std::max(ui.paragraph_height(line.text, text_width, Face::Small),
                    ui.paragraph_height("|", width, Face::Small));
}

void draw_line(Ui& ui, Box box, const ChatLine& line, const Kits& kits) {
    const Speech speech = speech_of(line, kits);
    const double first_line = ui.paragraph_height("|", box.width, Face::Small);
    const Box speaker = box.cut_left(speaker_width(ui, speech, box.width)).cut_top(first_line);
    ui.text({speaker.x, speaker.y, speaker.width - name_gap, speaker.height}, speech.speaker,
            {Face::Small, speech.speaker_color});
    // The game's own lines are English, whoever they name.
    ui.paragraph(box, line.text, Face::Small, speech.color,
                 speech.speaker.empty() ? TextDirection::LeftToRight : direction_of_message(line.text));
}

struct Command {
    std::string word;  // in lower case, with its slash
    std::string rest;
};

// None if it is a line of chat.
std::optional<Command> command_in(std::string_view text) {
    const auto skip_spaces = [&] { text.remove_prefix(std::min(text.find_first_not_of(' '), text.size())); };
    skip_spaces();
    if (!text.starts_with('/')) return std::nullopt;
    Command command{std::string{text.substr(0, text.find(' '))}};
    text.remove_prefix(command.word.size());
    skip_spaces();
    command.rest = text;
    for (char& letter : command.word)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return command;
}

// A mistyped command is never said aloud: it may hold a password.
void run_command(Frame& frame, JoinedRoom& joined, const Command& command) {
    const auto answer = [&](std::string text) {
        joined.chat().add({.kind = ChatKind::Admin, .text = std::move(text)}, frame.now);
    };
    if (command.word == "/login" && command.rest.size() > max_password_bytes) {
        answer(fmt::format("A password has at most {} bytes.", max_password_bytes));
    } else if (command.word == "/login" && !command.rest.empty()) {
        joined.session().send(AdminLogin{command.rest});
    } else if (command.word == "/admin") {
        const std::string line = clean_text(command.rest, chat_limit).value_or("");
        joined.session().send(AdminCommand{line.empty() ? "help" : line});
    } else {
        answer("Not sent. The commands are /login PASSWORD and /admin COMMAND.");
    }
}

}  // namespace

bool is_login(std::string_view line) {
    const auto command = command_in(line);
    return command && command->word == "/login";
}

std::size_t chat_lines_shown(const Ui& ui, Box box, const ChatLog& log, std::size_t skipped) {
    const auto& entries = log.entries();
    std::size_t shown = 0;
    for (; skipped + shown < entries.size(); ++shown) {
        const double height = height_of(ui, entries[entries.size() - 1 - skipped - shown].line, box.width);
        // The newest line is always shown, in smaller letters if need be.
        if (height > box.height + 0.5 && shown > 0) break;
        box.cut_bottom(height, line_gap);
    }
    return shown;
}

void draw_chat(Frame& frame, Box box, const JoinedRoom& joined, std::size_t skipped) {
    Ui& ui = frame.ui;
    if (frame.settings.streamer)
        return ui.text(box, "The streamer setting hides the chat.",
                       {Face::Small, theme::faint_text, Align::Centre});
    const auto& entries = joined.chat().entries();
    const Kits& kits = joined.session().kits();
    const std::size_t shown = chat_lines_shown(ui, box, joined.chat(), skipped);
    for (std::size_t index = 0; index < shown; ++index) {
        const ChatLine& line = entries[entries.size() - 1 - skipped - index].line;
        const double height = std::min(height_of(ui, line, box.width), box.height);
        draw_line(ui, box.cut_bottom(height, line_gap), line, kits);
    }
}

void open_chat_if_asked(Frame& frame, JoinedRoom& joined) {
    const bool team_only = frame.devices.pressed(Action::TeamChat);
    if (team_only || frame.devices.pressed(Action::Chat))
        frame.navigator.open(team_only ? RoomPage::TeamChat : RoomPage::Chat, joined);
}

void draw_chat_feed(Frame& frame, const Box& room, const JoinedRoom& joined) {
    const ChatLog& log = joined.chat();
    const double width = room.width - 2 * chat_padding;
    const double tallest = room.height - 2 * chat_padding + line_gap;
    constexpr double shown_seconds = 10;
    if (frame.settings.streamer) return;
    double height = 0;
    double widest = 0;
    for (auto entry = log.entries().rbegin(); entry != log.entries().rend(); ++entry) {
        const double taller = height + height_of(frame.ui, entry->line, width) + line_gap;
        if (seconds_between(entry->heard, frame.now) > shown_seconds || (taller > tallest && height > 0))
            break;
        height = std::min(taller, tallest);
        widest = std::max(widest, speaker_width(frame.ui, speech_of(entry->line), width) +
                                      frame.ui.text_width(entry->line.text, Face::Small));
    }
    if (height == 0) return;
    // No wider than its words, since it lies over the play.
    const Box card{room.x, room.y, std::min(widest, width) + 2 * chat_padding,
                   height + 2 * chat_padding - line_gap};
    frame.ui.fill(card, theme::prompt, theme::control_radius);
    draw_chat(frame, {card.x + chat_padding, card.y + chat_padding - line_gap, width, height}, joined);
}

bool ChatRow::show(Frame& frame, Box box, JoinedRoom& joined) {
    const bool roomy = box.width > 420;
    const Box audience = box.cut_right(roomy ? 92 : 66, 4);
    const Box send_button = box.cut_right(roomy ? 76 : 60, 4);
    const bool secret = frame.settings.streamer || is_login(draft_);
    const bool back_from_pad_keyboard = std::exchange(pad_is_typing_, false);
    const TextField field{
        .label = {}, .placeholder = "Say something", .max_bytes = chat_limit.bytes, .secret = secret};
    if (std::exchange(keeps_caret_, false)) frame.ui.start_typing();
    const FieldEvent event = text_row_event(frame, box, field, draft_);
    pad_is_typing_ = event == FieldEvent::WantsPadKeyboard;
    if (frame.ui.button(audience, !team_only_ ? "To all" : joined.on_ice() ? "Team" : "Stands"))
        team_only_ = !team_only_;
    const bool asked =
        frame.ui.button(send_button, "Send", draft_.empty() ? Emphasis::Quiet : Emphasis::Primary);
    const bool finished =
        (event == FieldEvent::Entered || back_from_pad_keyboard || asked) && send(frame, joined);
    // The next command must not be typed into the buttons.
    keeps_caret_ = event == FieldEvent::Entered && !finished;
    return finished;
}

bool ChatRow::send(Frame& frame, JoinedRoom& joined) {
    if (const auto command = command_in(draft_)) {
        draft_.clear();
        run_command(frame, joined, *command);
        return false;
    }
    const auto text = clean_text(draft_, chat_limit);
    if (!text) {
        frame.ui.notify(fmt::format("A line of chat has at most {} characters.", chat_limit.characters));
        return false;
    }
    draft_.clear();
    if (!text->empty()) say(frame, joined, *text);
    return true;
}

void ChatRow::say(const Frame& frame, JoinedRoom& joined, std::string_view text) const {
    joined.session().send(
        Say{std::string{text}, team_only_, joined.local_players().seat_of(frame.devices.last_used())});
}

}  // namespace bankshot
