// Keeps one whole release for play with no network. All its files but the page lie in a folder that
// is named after their contents, so a page can never get those of another release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const release = "@RELEASE@";
const files = "@FILES@".split(" ");
// Another copy of the game may be in another folder of the same host.
const prefix = `ghostreef ${worker.registration.scope} `;

async function install() {
    const page = await fetch("./index.html", { cache: "no-cache" });
    if (!(await page.clone().text()).includes(release)) throw new Error("the site is being updated");
    const cache = await caches.open(prefix + release);
    await cache.addAll(files);
    // A host may have redirected it, and such an answer cannot be given for a page.
    await cache.put("./", new Response(page.body, { headers: { "Content-Type": "text/html" } }));
    await worker.skipWaiting();
}

async function dropOldReleases() {
    for (const name of await caches.keys()) {
        if (name.startsWith(prefix) && name !== prefix + release) await caches.delete(name);
    }
}

/** @param {Request} request */
async function answer(request) {
    const cache = await caches.open(prefix + release);
    const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
    const isPage = request.mode === "navigate" && address === worker.registration.scope;
    const kept = await cache.match(isPage ? "./" : request);
    if (!kept || !isPage) return kept ?? fetch(request);
    // The newest page if it comes soon, since a friend's bottle may need the newest game.
    const late = new Promise((done) => setTimeout(done, 2000));
    const newest = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => null), late]);
    return newest instanceof Response && newest.ok ? newest : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
