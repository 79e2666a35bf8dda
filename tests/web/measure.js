// Prints the figures of docs/internals/performance.md for the browser. Run scripts/test-web first.
// Usage: node measure.js [start | rules | frames | memory | freezes]...

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { laptop, launchOptions, phone, visit } from "./support/browser.js";
import { Desktop, root, samples } from "./support/desktop.js";
import { probeInBrowser } from "./support/probe.js";
import { Tab } from "./support/tab.js";

const cleanUps = [];
const run = { after: (cleanUp) => cleanUps.push(cleanUp) };
const desktop = new Desktop({ after: (cleanUp) => process.on("exit", cleanUp) });

const devices = {
    "1920 x 1080": { viewport: { width: 1920, height: 1080 } },
    "844 x 390 at 3x": { ...phone, deviceScaleFactor: 3 },
};

const sorted = (values) => values.toSorted((a, b) => a - b);
const share = (values, part) => sorted(values)[Math.floor((values.length - 1) * part)];

/** Runs in the page. `costs` gets the milliseconds of each frame's script, with its sound's. */
function timeScript() {
    Object.assign(globalThis, { costs: [], soundCost: 0 });
    const timed = (action, note) => (...given) => {
        const start = performance.now();
        action(...given);
        note(performance.now() - start);
    };
    const { requestAnimationFrame: realFrame } = globalThis;
    globalThis.requestAnimationFrame = (frame) =>
        realFrame(frame.name === "each" ? timed(frame, (cost) => globalThis.costs.push(cost)) : frame);
    const { set } = Object.getOwnPropertyDescriptor(ScriptProcessorNode.prototype, "onaudioprocess");
    Object.defineProperty(ScriptProcessorNode.prototype, "onaudioprocess", {
        set(mix) {
            set.call(this, timed(mix, (cost) => (globalThis.soundCost += cost)));
        },
    });
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
        const instance = await instantiate(...given);
        globalThis.memory = Object.values(instance.exports).find((one) => one instanceof WebAssembly.Memory);
        return instance;
    };
}

async function openTimed(device) {
    const { host, context } = await visit(run, device);
    await context.addInitScript(timeScript);
    const tab = await Tab.open(context, host.url);
    await tab.expect("Descent");
    return tab;
}

const waitForTheRest = (tab) => tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
const takeFrom = (tab, list) => tab.page.evaluate((name) => globalThis[name].splice(0), list);

function record(name, ...options) {
    desktop.run("sim", ...options, "--pilot", "search", "--record", name);
    return path.join(desktop.home, name);
}

async function start() {
    const times = [];
    let bytes = 0;
    for (let round = 0; round < 5; ++round) {
        const { host, context } = await visit(run);
        const tab = await Tab.open(context);
        await tab.devtools.send("Network.enable");
        await tab.devtools.send("Network.emulateNetworkConditions",
            { offline: false, latency: 20, downloadThroughput: 20e6 / 8, uploadThroughput: -1 });
        await tab.page.goto(host.url, { waitUntil: "commit" });
        times.push(await (await tab.page.waitForFunction(() => globalThis.shown.length > 0 && performance.now())).jsonValue());
        const early = host.served.filter(({ name }) => !/(pictures|rest)\.bin$/.test(name));
        bytes = early.reduce((sum, { size }) => sum + size, 0);
        await cleanUps.pop()();
    }
    console.log(`title: ${bytes} bytes; at 20 Mbit/s ${sorted(times).map(Math.round).join(", ")} ms`);
}

async function rules() {
    const files = ["six", "tour", "crew-4", "descent-6"].map((name) => path.join(samples, `${name}.replay`));
    const browser = await chromium.launch(launchOptions);
    run.after(() => browser.close());
    const rounds = 300;
    const inBrowser = await probeInBrowser(browser, rounds, files);
    const native = execFileSync(path.join(root, "build/tests/web/replay_probe"), [rounds, ...files], { encoding: "utf8" });
    native.trim().split("\n").forEach((line, index) => {
        const [, ticks, seconds] = line.split(" ");
        const ratio = seconds / inBrowser[index].split(" ")[2];
        console.log(`${path.basename(files[index])}: ${(ticks / seconds / 1e6).toFixed(1)} M ticks/s native, x${ratio.toFixed(2)}`);
    });
}

async function frames() {
    const replay = record("level-5.replay", "reef", "--level", "5", "--ticks", "7200");
    for (const [name, device] of Object.entries({ "960 x 540": laptop, ...devices })) {
        const tab = await openTimed(device);
        await waitForTheRest(tab);
        await tab.press("Shift"); // For the sound.
        await tab.drop(replay);
        await tab.expect("Replay");
        await tab.frames(30);
        await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
        await tab.page.evaluate(() => Object.assign(globalThis, { costs: [], soundCost: 0 }) && 0);
        const seconds = 30;
        await tab.page.waitForTimeout(seconds * 1000);
        const costs = await takeFrom(tab, "costs");
        const sound = await tab.page.evaluate(() => globalThis.soundCost) / seconds / 60;
        console.log(`${name}, CPU slowed 4x, ${costs.length} frames: median ${share(costs, 0.5).toFixed(1)} ms, ` +
            `95% ${share(costs, 0.95).toFixed(1)}, and sound ${sound.toFixed(1)} in each 60th of a second`);
        await cleanUps.pop()();
    }
}

async function memory() {
    const replay = record("descent.replay", "--mode", "descent", "--seed", "7");
    const tab = await openTimed(devices["844 x 390 at 3x"]);
    await waitForTheRest(tab);
    // With no graphics card it would take a quarter of an hour, and the memory is the same.
    await tab.page.evaluate(() => void (WebGLRenderingContext.prototype.drawArrays = () => {}));
    await tab.drop(replay);
    await tab.expect("Replay");
    await tab.press("ArrowUp", "ArrowUp", "ArrowUp");
    for (let words = ""; !/Phase\s3\/3[^]*^Play$/m.test(words); words = await tab.words()) {
        if (/^(Go on|Play)$/m.test(words)) await tab.press("Enter"); // A reef's card waits.
        await tab.frames(10);
    }
    await tab.frames(60);
    const bytes = await tab.page.evaluate(() => globalThis.memory.buffer.byteLength);
    console.log(`after a whole Descent: ${(bytes / 2 ** 20).toFixed(1)} MiB`);
}

async function freezes() {
    const side = 66;
    const room = Array.from({ length: side }, (_, y) => y % (side - 1) === 0 ? "#".repeat(side) : `#${".".repeat(side - 2)}#`);
    room[1] = room[1].replace(".", "P");
    room[40] = room[40].replace(".", "G");
    const largest = desktop.write("largest.txt", `${room.join("\n")}\n`);
    const long = record("long.replay", "--mode", "endless", "--invincible", "--ticks", "20000");
    const descent = record("descent.replay", "--mode", "descent", "--seed", "7");
    const bottle = desktop.write("descent.bottle", desktop.run("bottle", "make", descent));
    const reef = readFileSync(path.join(root, "maps/reef.txt"));
    for (let dive = 1; dive <= 100; ++dive) desktop.write(`hundred/${dive}.txt`, reef);
    for (const [name, device] of Object.entries(devices)) {
        const tab = await openTimed(device);
        await takeFrom(tab, "costs");
        const steps = {
            "the rest arrives": () => waitForTheRest(tab),
            "dive 1": () => tab.press("Enter", "Enter"),
            "pause": () => tab.press("p"),
            "a Descent": async () => { await home(); await tab.click("Descent"); await tab.frames(30); await tab.press("Enter"); },
            "options": async () => { await home(); await tab.click("Options and more", "Options"); },
            "the editor": async () => { await home(); await tab.click("Editors", "Map editor"); await tab.frames(30); await tab.press("Enter"); },
            "packs": async () => { await home(); await tab.click("Free play", "Packs"); },
            "a pack of 100 dives": () => tab.drop(path.join(desktop.home, "hundred")),
            "a whole Descent's bottle": () => tab.drop(bottle),
            "a replay": () => tab.drop(long),
            "a clip": () => tab.downloaded(() => tab.press("Control+s")),
            "the largest map": () => tab.drop(largest),
            "all files": async () => {
                await home();
                await tab.click("Options and more", "Your files");
                await tab.downloaded(() => tab.click("Save all as a zip"));
            },
        };
        const home = async () => {
            await tab.page.reload();
            await tab.expect("Descent");
            await tab.frames(20);
            await takeFrom(tab, "costs");
        };
        for (const [step, act] of Object.entries(steps)) {
            await act();
            await tab.frames(60);
            console.log(`${name}, ${step}: ${Math.round(Math.max(...await takeFrom(tab, "costs")))} ms`);
        }
        await cleanUps.pop()();
    }
}

const all = { start, rules, frames, memory, freezes };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(all)) {
    await all[name]();
    while (cleanUps.length > 0) await cleanUps.pop()();
}
