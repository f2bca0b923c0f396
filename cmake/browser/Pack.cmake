# Makes the folder WEB that servers hand out, from the page in SOURCE and the game.js and game.wasm in the
# current folder. Each file but index.html is named after its content, so a browser may keep it for ever, and
# an upgrade never runs a stale one. Each has a gzipped twin.
set(page ${SOURCE}/client/platform/browser/page)
file(REMOVE_RECURSE draft)
file(MAKE_DIRECTORY draft/web/-/client)

function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Later files write @NAME@ for the address of an earlier one.
function(publish file)
  cmake_path(GET file FILENAME name)
  file(SHA256 ${file} hash)
  string(SUBSTRING ${hash} 0 16 hash)
  string(REPLACE "." "-${hash}." address -/client/${name})
  file(COPY_FILE ${file} draft/web/${address})
  set(${name} ${address} PARENT_SCOPE)
endfunction()

# Latin, Greek, Cyrillic, punctuation and arrows. Other scripts come from the user's own fonts.
foreach(style Medium Bold BlackItalic)
  run(hb-subset /usr/share/fonts/opentype/inter/Inter-${style}.otf --output-file=draft/Inter-${style}.otf
    --unicodes=20-17f,218-21b,370-3ff,400-45f,490-491,1e9e,1ea0-1ef9,2010-2027,20ac,2190-2193,2212,2713
    --layout-features=kern,mark,ccmp --no-hinting --desubroutinize)
  publish(draft/Inter-${style}.otf)
endforeach()
publish(${SOURCE}/cmake/package/bankshot.svg)
publish(${page}/ticker.js)
publish(game.wasm)
file(SIZE game.wasm wasm_bytes)

file(COPY ${page} DESTINATION draft)
file(COPY game.js DESTINATION draft/page)
# libsodium names Node's module, and in a browser never asks for it. A browser that is too old for the game must
# still be able to read the script, which then says so.
run(esbuild draft/page/main.js --bundle --minify --target=es2018 --external:crypto --log-level=error
  --outfile=draft/main.js)
publish(draft/main.js)
configure_file(${page}/style.css draft/style.css @ONLY)
publish(draft/style.css)
configure_file(${page}/index.html draft/web/index.html @ONLY)
run(gzip --best --keep --no-name --recursive draft/web)

foreach(package fonts-inter emscripten libprotobuf-dev libsodium-dev libzstd-dev libutf8proc-dev libfmt-dev
    libqrencode-dev libtomlplusplus-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(READ /usr/share/doc/${package}/copyright notice)
    file(APPEND draft/web/licences.txt "==== ${package}\n\n${notice}\n")
  endif()
endforeach()

file(REMOVE_RECURSE ${WEB})
file(RENAME draft/web ${WEB})
