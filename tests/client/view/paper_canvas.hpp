#pragma once

#include <string>

#include "client/platform/canvas.hpp"

namespace bankshot {

// A canvas that needs no display, and keeps what it is given.
class PaperCanvas : public Canvas {
public:
    struct Writing {
        std::string text;
        Area area;  // of its capitals
        Color color;
    };

    explicit PaperCanvas(Vec2 size) : size_{size} {}

    [[nodiscard]] Vec2 size() const override { return size_; }
    void resize(Vec2 size) { size_ = size; }
    std::unique_ptr<Texture> upload(const Image& /*image*/) override { return std::make_unique<Texture>(); }

    void triangles(std::span<const Vertex> more, const Texture* /*texture*/) override {
        vertices.insert(vertices.end(), more.begin(), more.end());
    }

    void stamp(std::string_view text, Vec2 start, Vec2 across, Vec2 down, Lettering lettering,
               Color color) override {
        if (across != Vec2{1, 0} || down != Vec2{0, 1}) return;
        const double height = lettering.pixels * cap_height;
        writings.push_back(
            {std::string{text}, {start.x, start.y - height, text_width(text, lettering), height}, color});
    }

    // About as wide as Inter.
    double text_width(std::string_view text, Lettering lettering) override {
        double ems = 0;
        for (const char byte : text) {
            if ((byte & 0xC0) != 0x80) ems += byte == ' ' || byte == ':' || byte == '.' ? 0.25 : 0.58;
        }
        return ems * lettering.pixels;
    }

    void clear() {
        vertices.clear();
        writings.clear();
    }

    std::vector<Vertex> vertices;
    std::vector<Writing> writings;  // without what is painted on the ice, the boards and the jerseys

private:
    Vec2 size_;
};

}  // namespace bankshot
