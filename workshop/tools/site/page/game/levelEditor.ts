// The level as text, which can be typed, or painted one letter at a time.
import { defaultKeymap, history, historyKeymap, undo } from "@codemirror/commands";
import { Annotation } from "@codemirror/state";
import {
    Decoration,
    EditorView,
    keymap,
    lineNumbers,
    MatchDecorator,
    ViewPlugin,
    type ViewUpdate,
} from "@codemirror/view";
import { make } from "../dom";

/** The letters that workshop/game/level.c knows, and how each is coloured. */
const LETTERS: [letter: string, name: string, look: string][] = [
    [" ", "erase", ""],
    ["#", "ground", "solid"],
    ["/", "slope", "solid"],
    ["\\", "slope", "solid"],
    ["=", "plank", "solid"],
    ["B", "brick", "solid"],
    ["D", "door", "solid"],
    ["o", "coin", "prize"],
    ["K", "key", "prize"],
    ["F", "goal", "prize"],
    ["^", "spikes", "danger"],
    ["E", "enemy", "danger"],
    ["P", "player", "helper"],
    ["C", "checkpoint", "helper"],
    ["S", "spring", "helper"],
    ["L", "lift", "helper"],
    ["-", "rail", "helper"],
    ["|", "rail", "helper"],
];

const notTyped = Annotation.define<boolean>();

// A comment, a sign, or a run of one letter.
const colours = new MatchDecorator({
    regexp: /^;.*|"[^"]*"|(\S)\1*/g,
    decoration([text]) {
        const look = LETTERS.find(([letter]) => text.startsWith(letter))?.[2] ?? "words";
        return Decoration.mark({ class: `tile-${look}` });
    },
});

const colouring = ViewPlugin.define(
    (view) => ({
        marks: colours.createDeco(view),
        update(update: ViewUpdate) {
            this.marks = colours.updateDeco(update, this.marks);
        },
    }),
    { decorations: ({ marks }) => marks },
);

export class LevelEditor {
    private readonly view: EditorView;
    /** Undefined while typing. */
    private brush: string | undefined;

    constructor(parent: HTMLElement, text: string, onEdit: (text: string) => void) {
        const onUpdate = ({ docChanged, transactions, state }: ViewUpdate) => {
            if (docChanged && !transactions.some((one) => one.annotation(notTyped))) {
                onEdit(state.doc.toString());
            }
        };
        // A finger that drags scrolls, and a tap arrives as a mouse's click.
        const paint = (event: MouseEvent) =>
            (event.type === "mousedown" || event.buttons === 1) && this.paintAt(event);
        this.view = new EditorView({
            doc: text,
            extensions: [
                ...[lineNumbers(), history(), colouring],
                keymap.of([...defaultKeymap, ...historyKeymap]),
                EditorView.contentAttributes.of({ "aria-label": "Your level" }),
                EditorView.updateListener.of(onUpdate),
                EditorView.domEventHandlers({ mousedown: paint, mousemove: paint }),
            ],
        });
        parent.append(this.palette(), this.view.dom);
        // Shows the player. EditorView.scrollIntoView would also scroll the game off a phone's screen.
        const player = Math.max(0, text.search(/(?<=^[^;"\n]*)P/m));
        this.view.requestMeasure({
            read: (view) => view.lineBlockAt(player).top - view.scrollDOM.clientHeight / 2,
            write: (top, view) => (view.scrollDOM.scrollTop = top),
        });
    }

    show(text: string): void {
        const changes = { from: 0, to: this.view.state.doc.length, insert: text };
        this.view.dispatch({ changes, annotations: notTyped.of(true) });
    }

    private palette(): HTMLElement {
        const choose = (chosen: HTMLElement, brush?: string) => {
            this.brush = brush;
            this.view.dom.parentElement?.classList.toggle("painting", brush !== undefined);
            brushes.forEach((button) => (button.ariaPressed = String(button === chosen)));
        };
        const brushOf = (brush: string | undefined, ...children: (Node | string)[]) => {
            const button = make(
                "button",
                { ariaPressed: String(brush === undefined) },
                ...children,
            );
            button.onclick = choose.bind(null, button, brush);
            return button;
        };
        const brushes: HTMLElement[] = [
            brushOf(undefined, "type"),
            ...LETTERS.map(([letter, name, look]) =>
                brushOf(
                    letter,
                    make("code", { className: `tile-${look}` }, letter.trim()),
                    ` ${name}`,
                ),
            ),
        ];
        const undoing = make("button", { onclick: () => undo(this.view) }, "Undo");
        return make(
            "div",
            { className: "buttons palette", role: "group", ariaLabel: "Paint with" },
            undoing,
            ...brushes,
        );
    }

    /** Returns whether a brush is in use. */
    private paintAt({ clientX, clientY }: MouseEvent): boolean {
        const { view, brush } = this;
        const line = view.state.doc.lineAt(view.lineBlockAtHeight(clientY - view.documentTop).from);
        const left = view.contentDOM.getBoundingClientRect().left;
        const column = Math.max(0, Math.floor((clientX - left) / view.defaultCharacterWidth));
        if (
            brush !== undefined &&
            !line.text.startsWith(";") &&
            (line.text[column] ?? " ") !== brush
        ) {
            const from = Math.min(line.from + column, line.to);
            const insert = brush.padStart(line.from + column - from + 1);
            view.dispatch({ changes: { from, to: Math.min(from + 1, line.to), insert } });
        }
        return brush !== undefined;
    }
}
