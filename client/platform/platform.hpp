#pragma once

#include <filesystem>
#include <string>

#include "client/platform/audio.hpp"
#include "client/platform/pads.hpp"
#include "client/platform/window.hpp"

namespace bankshot {

class Clipboard {
public:
    virtual ~Clipboard() = default;

    // A page may not look into the clipboard. It is sent a TextPasted when the user pastes.
    [[nodiscard]] virtual bool can_read() const = 0;
    [[nodiscard]] virtual std::string read() = 0;
    // False if a browser has refused, and shows the text for the user to copy instead.
    virtual bool write(const std::string& text) = 0;
};

// Where one user's files are kept. The folders may not exist yet. With an empty path, nothing is stored.
struct Storage {
    std::filesystem::path config_folder;
    std::filesystem::path data_folder;
    bool user_can_browse = false;  // the paths mean something to a file manager

    [[nodiscard]] std::filesystem::path replay_folder() const {
        return data_folder.empty() ? data_folder : data_folder / "replays";
    }
};

// All that the game needs of the machine that it runs on. Each back end is a folder beneath this one.
struct Platform {
    Window& window;
    Audio& audio;
    Pads& pads;
    Clipboard& clipboard;
    Storage storage;
};

}  // namespace bankshot
