#include "client/platform/browser/webgl_canvas.hpp"

#include <cstddef>
#include <stdexcept>

#include <GLES2/gl2.h>
#include <emscripten/html5_webgl.h>

namespace bankshot {

struct WebGlCanvas::Stored {
    explicit Stored(const Image& image)
        : width{static_cast<GLsizei>(image.width)}, height{static_cast<GLsizei>(image.height)} {
        glGenTextures(1, &name);
        glBindTexture(GL_TEXTURE_2D, name);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.pixels.data());
        // Without these, WebGL 1 draws black for a size that is not a power of two.
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    Stored(const Stored&) = delete;
    Stored& operator=(const Stored&) = delete;
    ~Stored() { glDeleteTextures(1, &name); }

    GLuint name = 0;
    GLsizei width;
    GLsizei height;
};

namespace {

constexpr const char* vertex_shader = R"(
uniform vec2 canvas_size;
attribute vec2 place;
attribute vec4 color;
attribute vec2 share;
varying vec4 tint;
varying vec2 uv;
void main() {
    gl_Position = vec4((place / canvas_size - 0.5) * vec2(2, -2), 0, 1);
    tint = color;
    uv = share;
})";

// A phone's medium precision cannot tell apart the pixels of a long line of text.
constexpr const char* fragment_shader = R"(
precision highp float;
uniform sampler2D image;
varying vec4 tint;
varying vec2 uv;
void main() { gl_FragColor = tint * texture2D(image, uv); })";

struct WebGlTexture final : Texture {
    explicit WebGlTexture(const Image& image) : stored{std::make_shared<WebGlCanvas::Stored>(image)} {}

    std::shared_ptr<const WebGlCanvas::Stored> stored;
};

GLuint link_program() {
    const GLuint program = glCreateProgram();
    const auto attach = [&](GLenum type, const char* source) {
        const GLuint shader = glCreateShader(type);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    };
    attach(GL_VERTEX_SHADER, vertex_shader);
    attach(GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) throw std::runtime_error{"This browser's WebGL cannot run the game's shaders."};
    return program;
}

void feed_attribute(GLuint program, const char* name, GLint count, GLenum type, std::size_t offset) {
    const auto index = static_cast<GLuint>(glGetAttribLocation(program, name));
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, sizeof(Vertex),
                          reinterpret_cast<const void*>(offset));  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

WebGlCanvas::WebGlCanvas(TextRasterizer& rasterizer) : text_{rasterizer} {
    // The page has made the context already, to see whether it can, and its attributes hold.
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.enableExtensionsByDefault = EM_FALSE;
    emscripten_webgl_make_context_current(emscripten_webgl_create_context("#game", &attributes));

    const GLuint program = link_program();
    glUseProgram(program);
    canvas_size_uniform_ = glGetUniformLocation(program, "canvas_size");

    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    feed_attribute(program, "place", 2, GL_FLOAT, offsetof(Vertex, x));
    feed_attribute(program, "color", 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
    feed_attribute(program, "share", 2, GL_FLOAT, offsetof(Vertex, u));

    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glClearColor(9 / 255.0F, 14 / 255.0F, 26 / 255.0F, 1);
    white_ = upload({1, 1, {rgb(0xffffff)}});
}

std::unique_ptr<Texture> WebGlCanvas::upload(const Image& image) {
    return std::make_unique<WebGlTexture>(image);
}

void WebGlCanvas::triangles(std::span<const Vertex> vertices, const Texture* texture) {
    const auto& stored =
        static_cast<const WebGlTexture*>(texture != nullptr ? texture : white_.get())->stored;
    if (batches_.empty() || batches_.back().texture != stored) batches_.push_back({stored});
    batches_.back().vertices += vertices.size();
    vertices_.insert(vertices_.end(), vertices.begin(), vertices.end());
    if (texture == nullptr) return;
    // Dividing in the shader would take another call for each texture.
    for (Vertex& vertex : std::span{vertices_}.last(vertices.size())) {
        vertex.u /= static_cast<float>(stored->width);
        vertex.v /= static_cast<float>(stored->height);
    }
}

void WebGlCanvas::present() {
    glViewport(0, 0, static_cast<GLsizei>(size_.x), static_cast<GLsizei>(size_.y));
    glUniform2f(canvas_size_uniform_, static_cast<float>(size_.x), static_cast<float>(size_.y));
    glClear(GL_COLOR_BUFFER_BIT);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices_.size() * sizeof(Vertex)),
                 vertices_.data(), GL_STREAM_DRAW);
    std::size_t first = 0;
    for (const auto& [texture, count] : batches_) {
        glBindTexture(GL_TEXTURE_2D, texture->name);
        glDrawArrays(GL_TRIANGLES, static_cast<GLint>(first), static_cast<GLsizei>(count));
        first += count;
    }
    clear();
    text_.end_frame();
}

void WebGlCanvas::clear() {
    vertices_.clear();
    batches_.clear();
}

}  // namespace bankshot
