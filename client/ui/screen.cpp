#include "client/ui/screen.hpp"

#include <algorithm>
#include <utility>

namespace bankshot {

// A page may refer to the screen beneath it, so the top goes first.
ScreenStack::~ScreenStack() {
    opening_.clear();
    while (!layers_.empty()) layers_.pop_back();
}

void ScreenStack::open(Page page) {
    struct PageScreen final : Screen {
        explicit PageScreen(Page wrapped) : show_page{std::move(wrapped)} {}
        void show(Frame& frame) override { show_page(frame); }

        Page show_page;
    };
    open<PageScreen>(std::move(page));
}

void ScreenStack::close(const Screen& screen) {
    bool reached = false;
    for (Layer& layer : layers_) {
        reached = reached || layer.screen.get() == &screen;
        layer.closing = layer.closing || reached;
    }
}

void ScreenStack::close_all_but_first() {
    if (layers_.size() > 1) close(*layers_[1].screen);
}

void ScreenStack::play(Frame& frame, Canvas& canvas) {
    for (Layer& layer : layers_) layer.screen->run(frame, &layer == &layers_.back());
    for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
        if (layer->screen->draw(canvas)) break;
    }
    if (layers_.empty() || layers_.back().closing) return;
    layers_.back().screen->show(frame);
    layers_.back().shown = true;
}

void ScreenStack::play_hidden(Frame& frame) {
    for (Layer& layer : layers_) layer.screen->run_hidden(frame);
}

bool ScreenStack::keep_screen_awake() const {
    return std::ranges::any_of(layers_,
                               [](const Layer& layer) { return layer.screen->keeps_screen_awake(); });
}

void ScreenStack::settle(Ui& ui) {
    if (opening_.empty() && std::ranges::none_of(layers_, &Layer::closing)) return;
    if (!layers_.empty()) {
        layers_.back().focus = ui.focus();
        layers_.back().scroll = ui.scroll();
    }
    while (!layers_.empty() && layers_.back().closing) layers_.pop_back();
    for (auto& screen : opening_) layers_.push_back({std::move(screen)});
    opening_.clear();
    if (!layers_.empty()) ui.turn_page(layers_.back().focus, layers_.back().scroll);
}

}  // namespace bankshot
