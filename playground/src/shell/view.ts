/** The text of a view's three files in snippets/. */
export interface Snippets {
    js: string;
    python: string;
    c: string;
}

/** Where a view puts its elements. The shell removes them when the visitor leaves. */
export interface Page {
    stage: HTMLElement;
    controls: HTMLElement;
    /** Aborted on leaving: pass it to listeners on the window or the document. */
    signal: AbortSignal;
}

/** A view while it is open. */
export interface Scene {
    /** Moves time on, by at most 1/20 s. Not called while paused. */
    update(seconds: number): void;
    /** What the Step button does, if not update(1 / 60). */
    step?(): void;
    draw(): void;
    destroy(): void;
}

/** One tab of the playground. */
export interface View {
    /** What follows # in its address. */
    id: string;
    tab: string;
    headline: string;
    summary: string;
    /** Whether it moves unprompted. It then gets Pause and Step, and opens paused where motion is reduced. */
    animated: boolean;
    snippets: Snippets;
    open(page: Page): Scene | Promise<Scene>;
}
