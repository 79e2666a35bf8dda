// What the game calls. Emscripten links these in, and each hands over to the page's own scripts.
addToLibrary({
    page_fail: (cause) => Module.page.fail(UTF8ToString(cause)),
    page_copy: (text) => Module.page.copy(UTF8ToString(text)),
    page_ask_to_paste: () => Module.page.askToPaste(),
    page_pick_file: () => Module.page.pickFile(),
    page_download: (path) => Module.page.download(UTF8ToString(path)),
    page_is_fullscreen: () => Boolean(document.fullscreenElement),
    page_set_fullscreen: (fullscreen) => Module.page.setFullscreen(Boolean(fullscreen)),
    page_text_width: (text, size) => Module.page.textWidth(UTF8ToString(text), size),
    page_draw_text: (text, size, coverage, pitch, height) =>
        HEAPU8.set(Module.page.textCoverage(UTF8ToString(text), size, pitch, height), coverage),
    page_show_text: (text, x, y) => Module.page.showText?.(UTF8ToString(text), x, y),
});
