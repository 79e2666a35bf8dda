/** @import { Game } from "./game.js" */
import { element, send } from "./calls.js";

/**
 * SDL would swallow every key. The game's own shortcuts are Ctrl and one of a few letters.
 * @param {KeyboardEvent} event
 */
function isForBrowser({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
    if (["Control", "Meta", "Alt", "Shift"].includes(key)) return false;
    if (altKey) return key !== "Enter";
    if (!ctrlKey && !metaKey) return /^(F\d+|Browser.*|Audio.*|Media.*)$/.test(key);
    // A layout with no Latin letters has them in their US places.
    const letter = /^[\x20-\x7e]$/.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();
    return !(shiftKey ? /^[sz]$/ : /^[csvxyz]$/).test(letter);
}

/** @param {Event} event */
export function pastes(event) {
    if (!(event instanceof KeyboardEvent)) return false;
    return event.ctrlKey || event.metaKey ? event.code === "KeyV" || event.key === "v" : event.key === "Insert";
}

/**
 * Call it before the game starts, so that these come before SDL's own listeners.
 * @param {Game} game
 */
export function shareKeys(game) {
    const first = { capture: true };
    addEventListener("keydown", (event) => {
        const isComposing = event.isComposing || event.keyCode === 229;
        if (isForBrowser(event) || isComposing) event.stopImmediatePropagation();
        // Only the browser's own paste shows what is on the clipboard.
        if (pastes(event)) event.preventDefault = () => {};
        // A Mac reports no release under Cmd, so SDL would take the next press for a repeat.
        if (event.metaKey && event.key.length === 1) setTimeout(() => dispatchEvent(new KeyboardEvent("keyup", event)));
    }, first);
    addEventListener("keypress", (event) => event.metaKey && event.stopImmediatePropagation(), first);
    addEventListener("paste", (event) => {
        event.preventDefault();
        send(game, game._game_set_clipboard, event.clipboardData?.getData("text") ?? "");
    });
    addEventListener("wheel", (event) => {
        if (event.ctrlKey) event.stopImmediatePropagation(); // It zooms.
        // SDL counts 100 pixels as a notch, but only up and down.
        Object.defineProperty(event, "deltaX", { value: event.deltaX / 100 });
    }, first);
    addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * A phone shows its keyboard, and an input method works, only for a field of the page. This one is
 * out of sight, and each change in it is passed on.
 * @param {Game} game
 * @returns {(takesText: boolean) => void} To be called in each frame.
 */
export function passOnTyping(game) {
    const field = element("typing");
    // Something for Backspace to take, where the game's own field has letters already.
    const filler = " ".repeat(200);
    let known = [...filler];
    let isTyping = false;

    field.addEventListener("input", () => {
        const now = [...field.value];
        let same = 0;
        while (same < known.length && known[same] === now[same]) ++same;
        for (let left = known.length; left > same; --left) game._game_erase();
        for (const letter of now.slice(same)) send(game, game._game_type, letter);
        known = now;
    });
    field.addEventListener("keydown", (event) => {
        // A phone's keyboard does not say where its keys are, and SDL then drops them.
        if (event.code === "" && event.key === "Enter") game._game_enter();
        // The caret must stay at the end.
        if (["Home", "End", "PageUp", "PageDown"].includes(event.key)) event.preventDefault();
    });
    // Some phones show the keyboard only in answer to a touch.
    addEventListener("touchend", () => isTyping && field.focus());

    return (takesText) => {
        if (takesText === isTyping) return;
        isTyping = takesText;
        field.value = filler;
        known = [...filler];
        if (isTyping) field.focus();
        else field.blur();
    };
}
