/** @type {import("vite").InlineConfig} */
export default {
    root: import.meta.dirname,
    base: "./", // The site works from any folder of a host.
    appType: "mpa",
    logLevel: "warn",
    build: { outDir: "../build/playground", emptyOutDir: true },
};
