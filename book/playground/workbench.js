// A playground for a program that works on its own for a while: perhaps a text to edit,
// a button to run it, and then what it printed and the page that it wrote.
/* global Runner, button, commandLine, element, labelled, mount, shownAs */
/* exported Workbench */

/**
 * @typedef {object} Work
 * @property {string} program
 * @property {{ label: string, name: string, text: string }} [file] for the reader to edit
 * @property {Record<string, HTMLElement>} settings controls, by their labels
 * @property {() => string[]} options the command line, after the program's name
 * @property {{ name: string, title: string }} page the HTML file that it writes
 */

class Workbench {
    runner = new Runner();
    editor = element("textarea", {
        wrap: "off",
        spellcheck: "false",
        autocapitalize: "off",
    });
    starter = element("button", { class: "main" }, "Run");
    stopper = button("Stop", () => this.runner.stop());
    bar = element("progress", { max: "100", "aria-label": "Progress", hidden: "" });
    // Apart from the status, which a screen reader would say ten times a second.
    count = element("span", {});
    status = element("span", { role: "status" });
    screen = element("pre", {
        class: "terminal",
        role: "group",
        "aria-label": "Terminal",
        tabindex: "0",
    });
    result = element("div", {});
    runs = 0;

    /** @param {Work} work */
    constructor(work) {
        this.work = work;
        const controls = Object.entries(work.settings).map((pair) => labelled(...pair));
        const actions = element("span", { class: "actions" }, this.starter, this.stopper);
        const form = element("form", {}, ...controls, actions);
        if (work.file) {
            this.editor.value = work.file.text;
            this.editor.rows = Math.min(work.file.text.split("\n").length + 2, 16);
            form.prepend(labelled(work.file.label, this.editor));
        }
        form.addEventListener("submit", (event) => {
            event.preventDefault();
            this.run();
        });
        this.editor.addEventListener("keydown", (event) => {
            if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
                this.run();
            }
        });
        this.stopper.disabled = true;
        mount(
            work.program,
            form,
            element("p", { class: "progress" }, this.status, this.bar, this.count),
            // With nothing to edit there is little to get wrong, and the page is the point.
            ...(work.file ? [this.screen, this.result] : [this.result, this.screen]),
        );
        this.run();
    }

    /** @type {(isBusy: boolean, words: string) => void} */
    announce(isBusy, words) {
        if (!isBusy && document.activeElement === this.stopper) {
            this.starter.focus();
        }
        this.stopper.disabled = !isBusy;
        this.bar.hidden = !isBusy;
        this.bar.removeAttribute("value");
        this.count.textContent = "";
        this.status.textContent = words;
    }

    /** @param {string} bar as the program draws it: "[##------]  25%  500/2000 games" */
    showProgress(bar) {
        const percent = /(\d+)% +(.*)/.exec(bar);
        if (percent) {
            this.bar.value = Number(percent[1]);
            this.count.textContent = percent[2];
        }
    }

    async run() {
        const { program, options, file, page } = this.work;
        const run = ++this.runs;
        const job = {
            words: [program, ...options()],
            files: file && { [file.name]: this.editor.value },
        };
        this.announce(true, "Running…");
        this.result.replaceChildren();
        this.screen.replaceChildren(...commandLine(job.words));
        const outcome = await this.runner.run(job, (bar) => this.showProgress(bar));
        if (run !== this.runs) {
            return;
        }
        this.screen.append(...(outcome?.screen ?? []).map(shownAs));
        if (outcome?.status === 0) {
            this.announce(false, "Done.");
            this.showPage(page.title, outcome.files[page.name]);
        } else {
            this.announce(false, outcome ? "The program says what is wrong, below." : "Stopped.");
        }
    }

    /**
     * The sandbox keeps the program's page apart from ours, so the script that we add must
     * post its height to us.
     * @type {(title: string, html: string) => void}
     */
    showPage(title, html) {
        const measure = `<script>new ResizeObserver(() => parent.postMessage(
      document.documentElement.getBoundingClientRect().height, "*"
    )).observe(document.documentElement);</script>`;
        const frame = element("iframe", {
            title,
            sandbox: "allow-scripts",
            srcdoc: html + measure,
        });
        onmessage = ({ source, data }) => {
            if (source === frame.contentWindow) {
                frame.style.height = `${Math.ceil(data)}px`;
            }
        };
        this.result.replaceChildren(frame);
    }
}
