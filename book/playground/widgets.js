// The parts that playgrounds are made of. Strings always go into the page as text.
/* exported button, choice, commandLine, element, entry, freshSeed, labelled, mount, shownAs */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
        made.setAttribute(name, value);
    }
    made.append(...children);
    return made;
}

/** @type {(words: string, action: () => void) => HTMLButtonElement} */
function button(words, action) {
    const made = element("button", { type: "button" }, words);
    made.addEventListener("click", action);
    return made;
}

/** @param {Record<string, string>} options the words shown, and the value of each */
function choice(options) {
    const entries = Object.entries(options);
    return element(
        "select",
        {},
        ...entries.map(([words, value]) => element("option", { value }, words)),
    );
}

/**
 * A box for a number. It takes any text, since the program is the judge of that.
 * @param {string} value
 */
function entry(value) {
    return element("input", { value, inputmode: "numeric", autocomplete: "off", size: "5" });
}

/** @type {(words: string, control: HTMLElement) => HTMLElement} */
function labelled(words, control) {
    return element("label", {}, element("span", {}, words), control);
}

function freshSeed() {
    return String(1 + Math.floor(Math.random() * 9999));
}

/**
 * A command as it would be typed in a shell, where it does just the same.
 * @param {string[]} words
 * @returns {(Node | string)[]}
 */
function commandLine(words) {
    const quoted = words.map((word) =>
        /^[\w,./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`,
    );
    // Each word is a box, so that a narrow screen does not break one after its hyphens.
    const boxes = quoted.flatMap((word) => [" ", element("span", {}, word)]).slice(1);
    return ["$ ", element("kbd", {}, ...boxes), "\n"];
}

/** @param {Stretch} stretch */
function shownAs({ from, text }) {
    return from === "keyboard"
        ? element("kbd", { class: "typed" }, text)
        : element("span", { class: from }, text);
}

/**
 * Puts a playground where the page has its recording.
 * @param {string} program
 * @param {Node[]} parts
 */
function mount(program, ...parts) {
    const place = document.querySelector(`.playground[data-program="${program}"]`);
    place?.replaceChildren(
        element("section", { class: "live", "aria-label": `Try ${program}` }, ...parts),
    );
}
