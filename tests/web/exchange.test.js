import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { laptop, uprightPhone, visit } from "./support/browser.js";
import { Desktop, samples } from "./support/desktop.js";
import { winSprint, writeSprint } from "./support/dives.js";
import { eventually, Tab } from "./support/tab.js";

const withClipboard = { permissions: ["clipboard-read", "clipboard-write"] };
const clipboardOf = (tab) => tab.page.evaluate(() => navigator.clipboard.readText());

async function openTitle(t, device) {
    const { host, context } = await visit(t, device);
    const tab = await Tab.open(context, host.url);
    await tab.expect("Descent");
    return { host, tab };
}

function anasLink(desktop, site) {
    desktop.run("sim", "--pack", "expedition", "--dive", "1", "--pilot", "keen", "--record", "ana.replay");
    return desktop.run("bottle", "make", "ana.replay", "--name", "Ana", "--site", site);
}

test("a link made by the desktop game opens its race, once", async (t) => {
    const { host, context } = await visit(t);
    const tab = await Tab.open(context, anasLink(new Desktop(t), host.url));
    await tab.expect("From Ana");
    await tab.screenshot("link");
    assert.equal(tab.page.url(), host.url);
    await tab.click("Race");
    await tab.expect("Pearl Trail");
    await tab.press("Enter");
    await tab.expect(/Echo: .*Ana/);
    await tab.expect("270");
    await tab.screenshot("race");
});

test("a link that is cut says so", async (t) => {
    const { host, context } = await visit(t);
    const tab = await Tab.open(context, anasLink(new Desktop(t), host.url).slice(0, -30));
    await tab.expect(/cut/);
});

test("a bottle is pasted with chat round it", async (t) => {
    const { host, tab } = await openTitle(t, { ...laptop, ...withClipboard });
    const chat = `Ana: beat this! ${anasLink(new Desktop(t), host.url)} see you`;
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), chat);
    await tab.press("Control+v");
    await tab.expect("From Ana");
});

test("a dropped pack is played, and its bottle is a link that the desktop game opens", async (t) => {
    const { host, tab } = await openTitle(t, { ...laptop, ...withClipboard });
    const desktop = new Desktop(t);
    await tab.drop(writeSprint(desktop, "Cove"));
    await winSprint(tab);
    await tab.press("Control+c");
    await tab.expect("Who is it from?");
    await tab.page.keyboard.type("Ben ");
    // As an input method gives it. The game's font lacks these letters.
    await tab.page.keyboard.insertText("海 שלום");
    await tab.expect("Ben 海 שלום");
    await tab.screenshot("borrowed-letters");
    await tab.press("Enter");
    await tab.expect("The bottle is copied");
    const link = await clipboardOf(tab);
    assert.ok(link.startsWith(`${host.url}#`));
    assert.match(desktop.run("bottle", "open", link), /^Ben 海 שלום: /);
});

test("a pack's zip is dropped and played, and a clip is downloaded", async (t) => {
    const { tab } = await openTitle(t);
    await tab.drop(path.join(samples, "packs/cold-water.zip"));
    await tab.expect("Cold Water");
    await tab.press("Enter");
    await tab.expect("Go on");
    await tab.press("Enter");
    await tab.expect("0:05");
    await tab.press("p");
    await tab.click("Give up, to the chart");
    await tab.drop(path.join(samples, "six.replay"));
    await tab.expect("Replay");
    await tab.press("h");
    const clip = await tab.downloaded(() => tab.click("Save a clip"));
    assert.match(clip.name, /\.gif$/);
    assert.equal(clip.bytes.subarray(0, 6).toString(), "GIF89a");
    assert.ok(clip.bytes.length > 50_000);
    await tab.expect("is among your downloads");
});

test("a name is given by touch, with a phone's keyboard", async (t) => {
    const { tab } = await openTitle(t, uprightPhone);
    await tab.tap("Options and more", "Bottles", "Your name");
    await eventually(async () => assert.equal(await tab.page.evaluate(() => document.activeElement.id), "typing"));
    for (let left = "Player".length; left > 0; --left) await tab.page.evaluate(() => document.execCommand("delete"));
    await tab.devtools.send("Input.imeSetComposition", { text: "Ha", selectionStart: 2, selectionEnd: 2 });
    await tab.page.keyboard.insertText("Hàx");
    // As Android sends it, with no place.
    await tab.devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Backspace", windowsVirtualKeyCode: 8 });
    await tab.page.setViewportSize({ width: 390, height: 500 });
    await tab.expect(/(^| )Hà/);
    await tab.screenshot("uprightPhone-name");
    await tab.tap("Done");
    await eventually(async () => assert.match((await tab.stored())["settings.toml"], /name = "Hà"/));
});

test("a drawing is saved", async (t) => {
    const { tab } = await openTitle(t);
    await tab.click("Editors", "Map editor");
    await tab.expect("Draw a new map");
    await tab.press("Enter");
    await tab.expect("Undo");
    // Three tiles of coral in the open water, on the row of the submarine.
    await tab.page.mouse.move(455, 351);
    await tab.page.mouse.down();
    await tab.page.mouse.move(495, 351, { steps: 4 });
    await tab.page.mouse.up();
    await tab.frames();
    await tab.screenshot("editor");
    await tab.press("Control+s");
    await eventually(async () => {
        const maps = Object.entries(await tab.stored()).filter(([name]) => name.startsWith("maps/"));
        assert.equal(maps.length, 1);
        assert.match(maps[0][1], /^# +### +P/m);
    });
});

test("a long replay opens a little in each frame", async (t) => {
    const { tab } = await openTitle(t);
    const desktop = new Desktop(t);
    desktop.run("sim", "reef", "--pilot", "random", "--invincible", "--ticks", "1000000", "--record", "long.replay");
    await tab.drop(path.join(desktop.home, "long.replay"));
    await tab.expect("/ 277:46");
    const steps = await tab.page.evaluate(() => [...globalThis.everShown].filter((text) => /^\d+%$/.test(text)));
    assert.ok(steps.length > 1, steps.join());
});

test("a file past the limit is refused before it is read", async (t) => {
    const { tab } = await openTitle(t);
    const huge = new Desktop(t).write("film.zip", "");
    truncateSync(huge, 5 * 2 ** 30);
    await tab.drop(huge);
    await tab.expect("film.zip is larger than the limit of 256 MiB");
});

function filesIn(folder) {
    const names = readdirSync(folder, { recursive: true })
        .filter((name) => statSync(path.join(folder, name)).isFile() && !name.endsWith(".lock"));
    return Object.fromEntries(names.map((name) => [name, readFileSync(path.join(folder, name), "utf8")]));
}

test("a player's files go to the browser and back with nothing lost, and a bad zip changes nothing", async (t) => {
    const { tab } = await openTitle(t);
    const desktop = new Desktop(t);
    cpSync(path.join(samples, "release-2"), desktop.files, { recursive: true });
    cpSync(path.join(samples, "scores.json"), path.join(desktop.files, "scores.json"));
    desktop.write("ghostreef/maps/Риф.txt", "#####\n#P..#\n#####\n");
    desktop.run("files", "export", "out.zip");
    const zip = readFileSync(path.join(desktop.home, "out.zip"));
    const atHome = filesIn(desktop.files);

    await tab.drop(writeSprint(desktop, "Cove"));
    await winSprint(tab);
    await eventually(async () => assert.match((await tab.stored())["dives.json"], /fewest_ticks/));
    await tab.page.reload();
    await tab.click("Options and more", "Your files");
    const pick = async (file) => {
        const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("Open a file…")]);
        await picker.setFiles(file);
    };

    const before = await tab.stored();
    await pick(desktop.write("bad.zip", Buffer.from(zip).fill(0, zip.length >> 1, (zip.length >> 1) + 40)));
    await tab.click("Add them");
    await tab.expect("damaged");
    await tab.screenshot("bad-zip");
    assert.deepEqual(await tab.stored(), before);
    await tab.press("Escape");

    await pick(path.join(desktop.home, "out.zip"));
    await tab.click("Add them", "Good");
    const back = await tab.downloaded(() => tab.click("Save all as a zip"));
    const elsewhere = new Desktop(t);
    elsewhere.run("files", "import", elsewhere.write(back.name, back.bytes));
    const returned = filesIn(elsewhere.files);

    const wins = (files) => JSON.parse(files["dives.json"]).won.map(({ dive, fewest_ticks: ticks }) => `${dive} ${ticks}`);
    assert.deepEqual(wins(returned).sort(), [...wins(atHome), ...wins(before)].sort());
    const scoresOf = (files) => files["scores.json"].match(/"score": \d+/g).sort();
    assert.deepEqual(scoresOf(returned), scoresOf(atHome));
    for (const [name, text] of [...Object.entries(atHome), ...Object.entries(before)]) {
        if (!name.endsWith(".json") || name.includes("/")) assert.equal(returned[name], text, name);
    }
});
