// Native inputs, so that mouse, touch, keyboard and screen readers all work. Each adds itself to a parent.
import { element, setText } from "./dom";

export interface SliderOptions {
    min: number;
    max: number;
    step?: number;
    value: number;
    format?: (value: number) => string;
    /** Called when the visitor moves it, and not when value is set. */
    onInput?: (value: number) => void;
}

export function slider(parent: HTMLElement, label: string, options: SliderOptions): { value: number } {
    const { min, max, step = 1, value, format = String, onInput } = options;
    const input = element("input", { type: "range", min: `${min}`, max: `${max}`, step: `${step}`, value: `${value}` });
    const shown = element("b", { "aria-hidden": "true" });
    const show = (): void => {
        const text = format(input.valueAsNumber);
        setText(shown, text);
        input.setAttribute("aria-valuetext", text);
    };
    input.addEventListener("input", () => {
        show();
        onInput?.(input.valueAsNumber);
    });
    show();
    parent.append(element("label", { class: "slider" }, element("span", {}, label), shown, input));
    return {
        get value() {
            return input.valueAsNumber;
        },
        set value(next) {
            input.valueAsNumber = next;
            show();
        },
    };
}

export function button(parent: HTMLElement, label: string, onClick: () => void): HTMLButtonElement {
    const node = parent.appendChild(element("button", { type: "button" }, label));
    node.addEventListener("click", onClick);
    return node;
}

export function checkbox(
    parent: HTMLElement,
    label: string,
    checked: boolean,
    onChange?: (checked: boolean) => void,
): HTMLInputElement {
    const input = element("input", { type: "checkbox" });
    input.checked = checked;
    input.addEventListener("change", () => onChange?.(input.checked));
    parent.append(element("label", { class: "checkbox" }, input, label));
    return input;
}

/** A row of radio buttons. names maps each value to what it is called. */
export function choice<Value extends string>(
    parent: HTMLElement,
    label: string,
    names: Record<Value, string>,
    value: NoInfer<Value>,
    onChange?: (value: Value) => void,
): { value: Value } {
    const group = parent.appendChild(element("div", { class: "choice", role: "radiogroup", "aria-label": label }));
    const inputs = (Object.keys(names) as Value[]).map((key) => {
        const input = element("input", { type: "radio", name: label, value: key });
        input.checked = key === value;
        input.addEventListener("change", () => {
            value = key;
            onChange?.(key);
        });
        group.append(element("label", {}, input, names[key]));
        return input;
    });
    return {
        get value() {
            return value;
        },
        set value(next) {
            value = next;
            for (const input of inputs) input.checked = input.value === next;
        },
    };
}

export type Tone = "plain" | "good" | "bad" | "warn" | "accent";

/** Adds a row of labeled figures, and returns a setter for each. Tests find one by [data-readout=key]. */
export function readouts<Key extends string>(
    parent: HTMLElement,
    labels: Record<Key, string>,
): Record<Key, (text: string, tone?: Tone) => void> {
    const list = parent.appendChild(element("dl", { class: "readouts" }));
    const setters = (Object.keys(labels) as Key[]).map((key) => {
        const figure = element("dd", { "data-readout": key }, "–");
        list.append(element("div", {}, element("dt", {}, labels[key]), figure));
        const set = (text: string, tone: Tone = "plain"): void => {
            setText(figure, text);
            if (figure.className !== tone) figure.className = tone;
        };
        return [key, set];
    });
    return Object.fromEntries(setters) as Record<Key, (text: string, tone?: Tone) => void>;
}

/** Adds a message that screen readers announce, and returns its setter. It is hidden while empty. */
export function notice(parent: HTMLElement): (text: string) => void {
    const node = parent.appendChild(element("p", { class: "notice", role: "alert" }));
    return (text) => {
        node.textContent = text;
    };
}

/** Adds a line of small print, in which [brackets] mark a key. */
export function hint(parent: HTMLElement, text: string): void {
    const parts = text.split(/\[(.+?)\]/).map((part, i) => (i % 2 ? element("kbd", {}, part) : part));
    parent.append(element("p", { class: "hint" }, ...parts));
}
