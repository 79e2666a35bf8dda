import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { site, visit } from "./support/browser.js";
import { build, Desktop, root } from "./support/desktop.js";
import { swimFirstLane } from "./support/dives.js";
import { cutHalfWay } from "./support/server.js";
import { eventually, Tab } from "./support/tab.js";

const releaseOf = (folder) => readdirSync(folder).find((name) => name.startsWith("game-"));

function waitUntilKept(tab, release) {
    return eventually(async () => {
        const kept = await tab.page.evaluate(async () => {
            const { active } = await navigator.serviceWorker.ready;
            return [active.state, ...await caches.keys()];
        });
        assert.deepEqual(kept.map((name) => name.split(" ").pop()), ["activated", release]);
    });
}

/** Another release, which differs by a comment in one script. */
function makeUpdate(t) {
    const { home } = new Desktop(t);
    for (const name of ["game.js", "game.wasm"]) cpSync(path.join(build, name), path.join(home, name));
    execFileSync("sh", ["-c", "echo '// newer' >> game.js"], { cwd: home });
    execFileSync("python3", ["-B", path.join(root, "scripts/web/make_site.py"), home, path.join(home, "site")]);
    return path.join(home, "site");
}

const releasesUsedBy = (tab) => tab.page.evaluate(() => [
    ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/game-\w+/) ?? [])),
]);

test("the title comes within 2.5 MB, and a dive waits for the rest", async (t) => {
    const { host, context } = await visit(t);
    const held = Promise.withResolvers();
    host.faults["pictures.bin"] = (response, bytes) => held.promise.then(() => response.end(bytes));
    const tab = await Tab.open(context, host.url);
    await tab.expect("Descent");
    const bytes = host.served.filter(({ name }) => !name.endsWith("pictures.bin")).reduce((sum, { size }) => sum + size, 0);
    assert.ok(bytes <= 2_500_000, `${bytes} bytes`);

    await tab.press("Enter");
    await tab.frames(10);
    assert.doesNotMatch(await tab.words(), /Pearl Trail/);
    held.resolve();
    await tab.expect("Pearl Trail");
});

test("a download that fails half way says so, and another try works", async (t) => {
    const { host, context } = await visit(t);
    const tab = await Tab.open(context);
    const endsInZeros = (response, bytes) => response.end(bytes.fill(0, bytes.length >> 1));
    for (const [name, fault] of [["code.bin", cutHalfWay], ["first.bin", endsInZeros], ["pictures.bin", cutHalfWay]]) {
        host.faults = { [name]: fault };
        await tab.page.goto(host.url);
        await tab.page.getByText("The game could not be downloaded").waitFor();
    }
    await tab.screenshot("download-failed");
    host.faults = {};
    await tab.page.getByText("Try again").click();
    await tab.page.locator("#cover").waitFor({ state: "hidden" });
    await tab.expect("Descent");
});

test("the bar shows how much has come", async (t) => {
    const { host, context } = await visit(t);
    host.faults["code.bin"] = (response, bytes) => response.write(bytes.subarray(0, bytes.length / 2));
    const tab = await Tab.open(context, host.url);
    await eventually(async () => {
        const share = await tab.page.$eval("progress", (bar) => bar.position);
        assert.ok(share > 0.5 && share < 0.7, String(share));
    });
    await tab.screenshot("loading");
});

test("without its sounds the game says so, plays on and tries again", async (t) => {
    const { host, context } = await visit(t);
    host.faults["rest.bin"] = cutHalfWay;
    const tab = await Tab.open(context, host.url);
    await tab.expect("could not be downloaded");
    await tab.press("Enter");
    await tab.expect("Pearl Trail");
    host.faults = {};
    await waitUntilKept(tab, releaseOf(site));
});

test("after one visit it can be installed, and plays with no network", async (t) => {
    const { host, context } = await visit(t);
    const first = await Tab.open(context, host.url);
    await waitUntilKept(first, releaseOf(site));
    const { installabilityErrors } = await first.devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito"), []);
    await first.page.close();
    host.close();

    const tab = await Tab.open(context, host.url);
    await swimFirstLane(tab);
    assert.ok(await tab.page.evaluate(() => globalThis.ghostreef.FS.readFile("/game/assets/sounds/dive.wav").length));
});

test("an update never mixes old and new files, even if it fails half way", async (t) => {
    const { host, context } = await visit(t);
    const update = makeUpdate(t);
    const tab = await Tab.open(context, host.url);
    await waitUntilKept(tab, releaseOf(site));

    host.folder = update;
    host.faults["code.bin"] = cutHalfWay;
    await tab.page.reload();
    await tab.page.getByText("The game could not be downloaded").waitFor();
    host.faults["index.html"] = (response) => response.destroy();
    await tab.page.reload();
    await tab.expect("Descent");
    assert.deepEqual(await releasesUsedBy(tab), [releaseOf(site)]);

    host.faults = {};
    await tab.page.reload();
    await waitUntilKept(tab, releaseOf(update));
    assert.deepEqual(await releasesUsedBy(tab), [releaseOf(update)]);
    host.close();
    await tab.page.reload();
    await tab.expect("Descent");
    assert.deepEqual(await releasesUsedBy(tab), [releaseOf(update)]);
});
