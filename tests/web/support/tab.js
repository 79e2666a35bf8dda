import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "./desktop.js";

/** Runs in the page. `shown` is then the texts of the last frame, each with its middle, and
 * `everShown` the texts of all frames. */
function watchFrames() {
    Object.assign(globalThis, { shown: [], everShown: new Set() });
    let game;
    Object.defineProperty(globalThis, "ghostreef", {
        get: () => game,
        set(started) {
            game = started;
            game.page.showText = (text, x, y) => {
                const scale = innerWidth / document.querySelector("canvas").width;
                globalThis.everShown.add(text);
                if (text) globalThis.shown.push({ text, x: x * scale, y: y * scale });
                else globalThis.shown = [];
            };
            game._game_watch_frames();
        },
    });
}

/** Waits until `check` no longer throws, and gives what it returns. */
export async function eventually(check) {
    for (const end = Date.now() + 60_000; ; await sleep(30)) {
        try {
            return await check();
        } catch (error) {
            if (Date.now() > end) throw error;
        }
    }
}

/** The game in one tab. */
export class Tab {
    static async open(context, url) {
        const tab = new Tab();
        tab.page = await context.newPage();
        tab.devtools = await context.newCDPSession(tab.page);
        await tab.page.addInitScript(watchFrames);
        if (url) await tab.page.goto(url);
        return tab;
    }

    shown() {
        return this.page.evaluate(() => globalThis.shown);
    }

    async words() {
        return (await this.shown()).map(({ text }) => text).join("\n");
    }

    /** Waits until the screen has these words, on one line or wrapped over several. */
    expect(words) {
        return eventually(async () => {
            const all = (await this.words()).replaceAll("\n", " ");
            assert.ok(words instanceof RegExp ? words.test(all) : all.includes(words), `no ${words} in: ${all}`);
        });
    }

    /** The last text that is drawn with just these words, and so the one on top. */
    placeOf(label) {
        return eventually(async () => {
            const found = (await this.shown()).findLast(({ text }) => text === label);
            return found ?? assert.fail(`no ${label} in: ${await this.words()}`);
        });
    }

    frames(count = 2) {
        return this.page.evaluate(async (left) => {
            for (; left > 0; --left) await new Promise(requestAnimationFrame);
        }, count);
    }

    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.frames();
        }
    }

    async click(...labels) {
        for (const label of labels) {
            const { x, y } = await this.placeOf(label);
            await this.page.mouse.click(x, y);
            await this.frames();
        }
    }

    async tap(...labels) {
        for (const label of labels) {
            const { x, y } = await this.placeOf(label);
            await this.page.touchscreen.tap(x, y);
            await this.frames();
        }
    }

    async drop(file) {
        const data = { items: [], files: [file], dragOperationsMask: 1 };
        for (const type of ["dragEnter", "dragOver", "drop"])
            await this.devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }

    /** The name and the bytes of the file that `action` has the browser download. */
    async downloaded(action) {
        const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 120_000 }), action()]);
        const file = await download.path();
        return { name: download.suggestedFilename(), bytes: readFileSync(file) };
    }

    /** What IndexedDB holds, by each file's path. */
    stored() {
        return this.page.evaluate(() => new Promise((done, fail) => {
            const request = indexedDB.open("ghostreef");
            // Only the game may make it.
            request.onupgradeneeded = () => request.transaction.abort();
            request.onerror = () => fail(request.error);
            request.onsuccess = ({ target: { result: database } }) => {
                database.transaction("files").objectStore("files").getAll().onsuccess = ({ target }) => {
                    const text = (bytes) => new TextDecoder().decode(bytes);
                    done(Object.fromEntries(target.result.map((file) => [file.path, text(file.bytes)])));
                    database.close();
                };
            };
        }));
    }

    /** With no chance to save. */
    async kill() {
        const crashed = this.page.waitForEvent("crash");
        this.devtools.send("Page.crash").catch(() => {});
        await crashed;
        await this.page.close();
    }

    /** For people to look at. */
    async screenshot(name) {
        const folder = path.join(build, "screenshots");
        mkdirSync(folder, { recursive: true });
        await this.page.screenshot({ path: path.join(folder, `${name}.png`) });
    }
}
