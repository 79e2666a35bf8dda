import assert from "node:assert/strict";
import { test } from "node:test";
import { laptop, phone, visit } from "./support/browser.js";
import { swimFirstLane } from "./support/dives.js";
import { eventually, Tab } from "./support/tab.js";

test("the canvas has a pixel for each of the screen's, in any size of window", async (t) => {
    const { host, context } = await visit(t, { ...laptop, deviceScaleFactor: 2 });
    const tab = await Tab.open(context, host.url);
    for (const [width, height] of [[960, 540], [500, 300], [420, 700]]) {
        await tab.page.setViewportSize({ width, height });
        await eventually(async () => {
            const size = await tab.page.$eval("#canvas", (canvas) => [canvas.width, canvas.height]);
            assert.deepEqual(size, [2 * width, 2 * height]);
            const { x, y } = await tab.placeOf("Descent");
            assert.ok(x > 0 && x < width && y > 0 && y < height);
        });
    }
});

test("the browser keeps its shortcuts, and the game its own keys", async (t) => {
    const { host, context } = await visit(t);
    const tab = await Tab.open(context, host.url);
    await tab.expect("Descent");
    const isTaken = (key, modifiers = {}) => tab.page.evaluate((init) => {
        const event = new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true });
        return !document.body.dispatchEvent(event);
    }, { key, code: key.length === 1 ? `Key${key.toUpperCase()}` : key, ...modifiers });

    for (const key of ["r", "l", "t", "w", "f", "v", "+"]) assert.equal(await isTaken(key, { ctrlKey: true }), false, key);
    for (const key of ["F5", "F11", "F12"]) assert.equal(await isTaken(key), false, key);
    assert.equal(await isTaken("r", { metaKey: true }), false);
    assert.equal(await isTaken("ArrowLeft", { altKey: true }), false);
    for (const key of ["s", "z"]) assert.equal(await isTaken(key, { ctrlKey: true }), true, key);
    for (const key of ["ArrowDown", "PageDown", "Backspace"]) assert.equal(await isTaken(key), true, key);
});

test("a pad that is plugged in works the menus", async (t) => {
    const { host, context } = await visit(t);
    const tab = await Tab.open(context, host.url);
    await tab.expect("Descent");
    await tab.page.evaluate(() => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        const gamepad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0], buttons };
        navigator.getGamepads = () => [gamepad];
        dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
    });
    const [down, confirm] = [13, 0];
    for (const button of [down, down, confirm]) {
        for (const pressed of [false, true, false]) {
            await tab.page.evaluate(([index, value]) => {
                const [pad] = navigator.getGamepads();
                pad.buttons[index] = { pressed: value, value: Number(value) };
                ++pad.timestamp;
            }, [button, pressed]);
            await tab.frames(1);
        }
    }
    await tab.expect("Endless");
});

test("Alt+Enter fills the screen, and leaves it again", async (t) => {
    const { host, context } = await visit(t);
    const tab = await Tab.open(context, host.url);
    await tab.expect("Descent");
    for (const wanted of [true, false]) {
        await tab.press("Alt+Enter");
        await eventually(async () => assert.equal(await tab.page.evaluate(() => Boolean(document.fullscreenElement)), wanted));
    }
});

test("without WebGL the game still plays", async (t) => {
    const { host, context } = await visit(t, { ...laptop, deviceScaleFactor: 2 });
    await context.addInitScript(() => {
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
            return kind === "2d" ? getContext.call(this, kind, ...options) : null;
        };
    });
    const tab = await Tab.open(context, host.url);
    await swimFirstLane(tab);
    await tab.screenshot("without-webgl");
    const pixel = await tab.page.$eval("#canvas", (canvas) => [...canvas.getContext("2d").getImageData(480, 45, 1, 1).data]);
    assert.ok(pixel[2] > 60, `the water is ${pixel}`);
});

test("a hidden tab pauses and saves the game", async (t) => {
    const { host, context } = await visit(t);
    const tab = await Tab.open(context, host.url);
    await swimFirstLane(tab);
    // A browser without a window never hides a tab.
    await tab.page.evaluate(() => {
        globalThis.requestAnimationFrame = () => {};
        for (const [name, value] of Object.entries({ hidden: true, visibilityState: "hidden" }))
            Object.defineProperty(document, name, { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    });
    await eventually(async () => {
        const [, saved] = Object.entries(await tab.stored()).find(([name]) => name.startsWith("saved/"));
        assert.equal(JSON.parse(saved).score, 270);
    });
    await tab.page.evaluate(() => {
        for (const name of ["hidden", "visibilityState"]) delete document[name];
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    });
    await tab.expect("Paused");
});

test("sound starts with the first touch", async (t) => {
    const { host, context } = await visit(t, phone);
    const tab = await Tab.open(context, host.url);
    // Asked through the protocol, since Playwright's own questions count as touches.
    const ask = async (expression) => (await tab.devtools.send("Runtime.evaluate", { expression })).result.value;
    const state = () => ask("ghostreef.SDL2.audioContext.state");
    await eventually(async () => assert.equal(await state(), "suspended"));
    await tab.page.touchscreen.tap(10, 10);
    await eventually(async () => {
        assert.equal(await state(), "running");
        assert.ok(await ask("Math.max(...ghostreef.SDL2.audio.currentOutputBuffer.getChannelData(0))") > 0.01);
    });
});

test("the game speaks the browser's language", async (t) => {
    const { host, context } = await visit(t, { ...laptop, locale: "es-MX" });
    await (await Tab.open(context, host.url)).expect("Expedición");
});
