/** Makes an element. Strings among the children stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    attributes: Record<string, string> = {},
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const node = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.append(...children);
    return node;
}

/** Sets an element's text, and spares the browser a layout if it is the same. */
export function setText(node: HTMLElement, text: string): void {
    if (node.textContent !== text) node.textContent = text;
}

/** TypeScript 6 leaves alpha out of the settings. */
type Settings = CanvasRenderingContext2DSettings & { alpha: boolean };

export function context2d(canvas: HTMLCanvasElement, settings?: Settings): CanvasRenderingContext2D {
    const context = canvas.getContext("2d", settings);
    if (!context) throw new Error("the browser has no room for another canvas");
    return context;
}
