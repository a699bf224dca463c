// What Vite makes of an imported file: its text with ?raw, and its address for a picture.
declare module "*?raw" {
    const text: string;
    export default text;
}

declare module "*.png" {
    const url: string;
    export default url;
}

declare module "*.css";
