import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./support/browser.js";
import { Desktop } from "./support/desktop.js";
import { swimFirstLane, winSprint, writeSprint } from "./support/dives.js";
import { eventually, Tab } from "./support/tab.js";

async function openWithPack(context, host, pack) {
    const tab = await Tab.open(context, host.url);
    await tab.expect("Descent");
    await tab.drop(pack);
    return tab;
}

const winsIn = (stored) => JSON.parse(stored["dives.json"]).won.length;

for (const areDeaf of [false, true]) {
    test(`two tabs lose nothing${areDeaf ? ", even if neither hears of the other's saves" : ""}`, async (t) => {
        const { host, context } = await visit(t);
        const desktop = new Desktop(t);
        if (areDeaf) await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
        const first = await openWithPack(context, host, writeSprint(desktop, "One", 4));
        const second = await openWithPack(context, host, writeSprint(desktop, "Two", 5));
        await second.expect("Two");
        await winSprint(first);
        await winSprint(second);

        await eventually(async () => {
            const stored = await first.stored();
            assert.equal(winsIn(stored), 2);
            for (const { replay } of JSON.parse(stored["dives.json"]).won) assert.ok(stored[`replays/dive-${replay}.replay`]);
            assert.deepEqual(Object.keys(stored).filter((name) => name.startsWith("maps/")), ["maps/One/1.txt", "maps/Two/1.txt"]);
        });
    });
}

test("if storage is refused, the game says so and goes on", async (t) => {
    const { host, context } = await visit(t);
    await context.addInitScript(() => {
        IDBFactory.prototype.open = () => {
            throw new DOMException("denied", "SecurityError");
        };
    });
    const tab = await Tab.open(context, host.url);
    await tab.expect("This browser refuses storage");
    await tab.screenshot("storage-refused");
    await tab.drop(writeSprint(new Desktop(t), "One"));
    await winSprint(tab);
});

test("if storage is full, the game says so, and keeps it all once there is room", async (t) => {
    const { host, context } = await visit(t);
    const desktop = new Desktop(t);
    const tab = await Tab.open(context);
    const { origin } = new URL(host.url);
    await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await tab.page.goto(host.url);
    await tab.expect("Descent");
    await tab.drop(writeSprint(desktop, "One"));
    await tab.expect("storage is full");
    await winSprint(tab);

    await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin });
    await eventually(async () => assert.equal(winsIn(await tab.stored()), 1));
});

test("if the browser clears its storage under the game, the next save brings it all back", async (t) => {
    const { host, context } = await visit(t);
    const tab = await openWithPack(context, host, writeSprint(new Desktop(t), "One"));
    await eventually(async () => assert.ok((await tab.stored())["maps/One/1.txt"]));
    await tab.devtools.send("Storage.clearDataForOrigin", { origin: new URL(host.url).origin, storageTypes: "indexeddb" });
    await winSprint(tab);
    await eventually(async () => {
        const stored = await tab.stored();
        assert.equal(winsIn(stored), 1);
        assert.ok(stored["maps/One/1.txt"]);
    });
});

test("closing the tab saves the game in play", async (t) => {
    const { host, context } = await visit(t);
    const tab = await Tab.open(context, host.url);
    await swimFirstLane(tab);
    await tab.page.reload();
    await tab.expect("Continue");
    const [, saved] = Object.entries(await tab.stored()).find(([name]) => name.startsWith("saved/"));
    assert.equal(JSON.parse(saved).score, 270);
});
