// make_site.py writes release.js.

/** The bytes of each download. */
export const sizes: Record<string, number>;
