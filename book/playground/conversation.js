// A playground for a program that talks: a terminal, and above it a picture of the game
// with buttons that type for you.
/* global Runner, commandLine, element, entry, freshSeed, labelled, mount, shownAs */
/* exported Conversation */

/**
 * @typedef {object} Game
 * @property {string} program
 * @property {Record<string, HTMLElement>} settings controls, by their labels
 * @property {() => string[]} options those of the command line, but for the seed
 * @property {(output: string, type: ((line: string) => void) | null) => Node[]} picture
 *   draws the game from what it has printed; `type` is null once it is over
 */

class Conversation {
    runner = new Runner();
    seed = entry(freshSeed());
    board = element("div", { class: "board" });
    screen = element("pre", {
        class: "terminal",
        role: "log",
        "aria-label": "Terminal",
        tabindex: "0",
    });
    line = element("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
    restart = element("button", {}, "New game");
    /** @type {string[]} */
    words = [];
    /** @type {string[]} */
    typed = [];
    usedSeed = "";
    stretchesShown = 0;
    isOver = false;

    /** @param {Game} game */
    constructor(game) {
        this.game = game;
        const controls = Object.entries({ ...game.settings, Seed: this.seed });
        const settings = element(
            "form",
            {},
            ...controls.map((pair) => labelled(...pair)),
            this.restart,
        );
        const prompt = element(
            "form",
            { class: "prompt" },
            labelled("Or type a line", this.line),
            element("button", {}, "Enter"),
        );
        settings.addEventListener(
            "change",
            ({ target }) => target instanceof HTMLSelectElement && this.start(),
        );
        settings.addEventListener("submit", (event) => {
            event.preventDefault();
            // A seed that the reader has just typed is wanted. The last game's is not.
            if (this.seed.value === this.usedSeed) {
                this.seed.value = freshSeed();
            }
            this.start();
        });
        prompt.addEventListener("submit", (event) => {
            event.preventDefault();
            this.type(this.line.value);
            this.line.value = "";
        });
        mount(game.program, settings, this.board, this.screen, prompt);
        this.start();
    }

    start() {
        this.usedSeed = this.seed.value;
        this.words = [this.game.program, ...this.game.options(), "--seed", this.seed.value];
        this.typed = [];
        this.stretchesShown = 0;
        this.isOver = false;
        this.screen.replaceChildren(...commandLine(this.words));
        this.play();
    }

    /** @param {string} line */
    type(line) {
        if (!this.isOver) {
            this.typed.push(line);
            this.play();
        }
    }

    async play() {
        const outcome = await this.runner.run({ words: this.words, typed: this.typed });
        if (!outcome) {
            return;
        }
        // Each run tells the whole story again. Only its end is news.
        this.screen.append(...outcome.screen.slice(this.stretchesShown).map(shownAs));
        this.stretchesShown = outcome.screen.length;
        this.screen.scrollTop = this.screen.scrollHeight;
        this.isOver = outcome.status !== "waiting";
        this.line.readOnly = this.isOver;
        this.line.placeholder = this.isOver ? "The program has ended." : "";
        this.draw(outcome.screen.map(({ text }) => text).join(""));
    }

    /** @param {string} output */
    draw(output) {
        const buttons = () => [...this.board.querySelectorAll("button")];
        const focused = buttons().findIndex((each) => each === document.activeElement);
        this.board.replaceChildren(
            ...this.game.picture(output, this.isOver ? null : (line) => this.type(line)),
        );
        if (focused >= 0) {
            (buttons()[focused] ?? buttons().at(-1) ?? this.restart).focus({ preventScroll: true });
        }
    }
}
