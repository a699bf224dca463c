// The card for one of the two sprites: it selects the sprite, describes it, and takes a file to replace it.
import { button } from "../../shell/controls";
import { context2d, element, setText } from "../../shell/dom";
import type { Sprite } from "./sprite";

const THUMBNAIL = 96;

export interface Slot {
    card: HTMLElement;
    show(sprite: Sprite, selected: boolean): void;
}

export function slot(parent: HTMLElement, onSelect: () => void, onFile: (file: File) => void): Slot {
    const radio = element("input", { type: "radio", name: "sprite" });
    const thumbnail = element("canvas", { width: `${THUMBNAIL}`, height: `${THUMBNAIL}` });
    const [name, facts, remark] = [element("b"), element("small"), element("p", { class: "warn", role: "status" })];
    const picker = element("input", { type: "file", accept: "image/*", hidden: "" });
    const label = element("label", {}, radio, thumbnail, element("span", {}, name, facts));
    const card = parent.appendChild(element("div", { class: "card slot" }, label, picker));
    button(card, "Choose a picture…", () => {
        picker.click();
    });
    card.append(remark);
    radio.addEventListener("change", onSelect);
    picker.addEventListener("change", () => {
        const file = picker.files?.[0];
        if (file) onFile(file);
        picker.value = ""; // So that the same file can be chosen again.
    });

    let shown: Sprite | undefined;
    const show = (sprite: Sprite, selected: boolean): void => {
        const { width, height } = sprite.whole;
        const size = `${sprite.picture.shrunk ? "shrunk to " : ""}${width} × ${height}`;
        radio.checked = selected;
        setText(name, sprite.picture.name);
        setText(facts, `${size}, ${sprite.mask.count.toLocaleString("en")} solid`);
        setText(remark, sprite.remark);
        if (sprite === shown) return;
        shown = sprite;
        const [w, h] = [width, height].map((side) => (side * THUMBNAIL) / Math.max(width, height));
        const context = context2d(thumbnail);
        context.clearRect(0, 0, THUMBNAIL, THUMBNAIL);
        context.drawImage(sprite.whole, (THUMBNAIL - w) / 2, (THUMBNAIL - h) / 2, w, h);
    };
    return { card, show };
}
