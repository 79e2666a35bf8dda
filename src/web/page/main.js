// Downloads the game, starts it, and calls it in each frame.

/** @import { Game } from "./game.js" */
import { element, send } from "./calls.js";
import { download, unpack } from "./downloads.js";
import * as exchange from "./exchange.js";
import createGame from "./game.js";
import { passOnTyping, pastes, shareKeys } from "./keys.js";
import { textCoverage, textWidth } from "./letters.js";
import { sizes } from "./release.js";
import { Storage } from "./storage.js";
import { words } from "./words.js";

let isStopped = false;

/**
 * @param {string} message
 * @param {unknown} cause
 */
function fail(message, cause) {
    if (isStopped) return;
    isStopped = true;
    Object.assign(element("message"), { textContent: message, hidden: false });
    Object.assign(element("cause"), { textContent: String(cause), hidden: false });
    Object.assign(element("again"), { textContent: words.again, hidden: false, onclick: () => location.reload() });
    element("progress").hidden = true;
    element("cover").hidden = false;
}

/**
 * Where there is no WebGL. SDL then paints in the page's units, however dense the screen is.
 * @param {HTMLCanvasElement} canvas
 */
function softwareContext(canvas) {
    return {
        createImageData: (/** @type {number} */ width, /** @type {number} */ height) => new ImageData(width, height),
        putImageData(/** @type {ImageData} */ image) {
            const { width, height } = image;
            if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
            canvas.getContext("2d")?.putImageData(image, 0, 0);
        },
    };
}

/** All that the title needs. */
async function load() {
    const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
    bar.max = sizes["code.bin"] + sizes["first.bin"];
    const fetched = (/** @type {string} */ name) =>
        download(name, (bytes) => (bar.value += bytes)).catch((error) => {
            fail(words.download, error);
            throw error;
        });
    const [code, bundle] = await Promise.all([
        fetched("code.bin").then(WebAssembly.compile),
        fetched("first.bin"),
    ]);
    /** @type {Game} */
    const game = await createGame({
        canvas: element("canvas"),
        createContext: softwareContext,
        instantiateWasm: (/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ done) =>
            WebAssembly.instantiate(code, imports).then((instance) => done(instance, code), (error) => fail(words.browser, error)),
        page: {
            fail: (/** @type {string} */ cause) => fail(words.stopped, cause),
            copy: exchange.copy,
            askToPaste: () => exchange.askToPaste(game),
            pickFile: () => element("picker").click(),
            download: (/** @type {string} */ path) => exchange.download(game, path),
            // A browser refuses it unless the player has just pressed something.
            setFullscreen: (/** @type {boolean} */ wanted) =>
                (wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(console.warn),
            textWidth,
            textCoverage,
        },
    });
    unpack(game.FS, bundle);
    game.FS.mkdirTree("/files");
    Object.assign(globalThis, { ghostreef: game }); // For tests, and for the console.
    return game;
}

/**
 * The other small pictures, for which any screen but the title waits. Then sounds and large
 * pictures: until they come the game is silent, and enlarges the small ones.
 * @param {Game} game
 */
async function loadTheRest(game) {
    try {
        unpack(game.FS, await download("pictures.bin"));
    } catch (error) {
        return fail(words.download, error);
    }
    exchange.takeLinks(game); // Only now, since that takes the bottle off the address.
    for (let tries = 0; ; ++tries) {
        try {
            unpack(game.FS, await download("rest.bin"));
            break;
        } catch (error) {
            console.warn(error);
            if (tries === 0) game._game_assets_failed();
            await new Promise((done) => setTimeout(done, Math.min(2 ** tries, 60) * 1000));
        }
    }
    game._game_assets_arrived();
    // Last, so that it finds every file in the browser's cache.
    // The address names this release, or the browser might not look for a new worker for a day.
    const release = import.meta.url.split("/").at(-2);
    navigator.serviceWorker?.register(`service-worker.js?${release}`).catch(console.warn);
}

/** @param {Game} game */
function run(game) {
    const showKeyboard = passOnTyping(game);
    let last = performance.now();
    const frame = (/** @type {number} */ elapsed) => {
        if (isStopped) return;
        try {
            if (game._game_frame(elapsed)) element("cover").hidden = true;
            showKeyboard(Boolean(game._game_takes_text()));
        } catch (error) {
            fail(words.stopped, error);
        }
    };
    requestAnimationFrame(function each(now) {
        frame(Math.max(now - last, 0));
        last = now;
        requestAnimationFrame(each);
    });

    // Some browsers allow sound, the clipboard, a picker or a keyboard only during the player's act.
    for (const act of ["keydown", "mousedown", "touchend"]) {
        addEventListener(act, (event) => {
            game.SDL2?.audioContext?.resume();
            if (!pastes(event)) frame(0); // What is pasted comes after its key.
        });
    }
    // A hidden tab gets no frames, but needs one to pause, save and fall silent.
    addEventListener("visibilitychange", () => {
        if (document.hidden) game._game_interrupt();
        frame(0);
    });
    addEventListener("pagehide", () => game._game_stop());
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    // SDL cannot start again on a new context.
    element("canvas").addEventListener("webglcontextlost", (event) => {
        game._game_stop();
        fail(words.stopped, event.type);
    });
    // A phone's keyboard may cover the page, and not make it smaller.
    visualViewport?.addEventListener("resize", () => {
        const isCovered = visualViewport?.scale === 1 && document.activeElement === element("typing");
        element("canvas").style.height = isCovered ? `${visualViewport?.height}px` : "";
        dispatchEvent(new UIEvent("resize"));
    });
}

element("late").remove();
try {
    if (!("DecompressionStream" in window)) throw new Error("DecompressionStream is missing");
    const game = await load();
    const isKept = await new Storage(game).start();
    shareKeys(game);
    const hasTouchAlone = matchMedia("(pointer: coarse)").matches;
    send(game, (site) => game._game_start(site, hasTouchAlone), location.origin + location.pathname);
    if (!isKept) game._game_storage_failed(false);
    exchange.takeFiles(game);
    run(game);
    loadTheRest(game);
} catch (error) {
    fail(words.browser, error);
}
