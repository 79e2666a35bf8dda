import js from "@eslint/js";
import globals from "globals";

const emscripten = { addToLibrary: "readonly", HEAPU8: "readonly", Module: "readonly", UTF8ToString: "readonly" };

export default [
    js.configs.recommended,
    { files: ["src/web/**"], languageOptions: { globals: globals.browser } },
    { files: ["src/web/imports.js"], languageOptions: { globals: emscripten } },
    // Some of their functions run in the page.
    { files: ["tests/web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
