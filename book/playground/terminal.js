// A program's keyboard and screen. The lines to type are all known before it starts.
/* exported Terminal */

class Terminal {
    static mostOutput = 1 << 20;

    /**
     * @param {string[]} typed
     * @param {(bar: string) => void} onProgress
     */
    constructor(typed, onProgress) {
        this.onProgress = onProgress;
        this.lines = [...typed];
        this.unread = new Uint8Array();
        /** @type {Stretch[]} */
        this.screen = [];
        this.shown = 0;
        this.decoders = { output: new TextDecoder(), errors: new TextDecoder() };
    }

    /** @type {(from: Stretch["from"], text: string) => void} */
    show(from, text) {
        const last = this.screen.at(-1);
        if (last?.from === from) {
            last.text += text;
        } else {
            this.screen.push({ from, text });
        }
    }

    get hasInput() {
        return this.unread.length > 0 || this.lines.length > 0;
    }

    /**
     * There must be input.
     * @param {Uint8Array} into
     * @returns {number} how many bytes were read
     */
    read(into) {
        if (this.unread.length === 0) {
            const line = `${this.lines.shift()}\n`;
            this.show("keyboard", line);
            this.unread = new TextEncoder().encode(line);
        }
        const bytes = this.unread.subarray(0, into.length);
        into.set(bytes);
        this.unread = this.unread.subarray(bytes.length);
        return bytes.length;
    }

    /** @type {(from: "output" | "errors", bytes: Uint8Array) => void} */
    write(from, bytes) {
        const text = this.decoders[from].decode(bytes, { stream: true });
        if (from === "errors" && text.startsWith("\r")) {
            this.onProgress(text.slice(1).replace("\x1b[K", ""));
        } else if ((this.shown += bytes.length) > Terminal.mostOutput) {
            throw new Error("stopped, after printing a megabyte");
        } else {
            this.show(from, text);
        }
    }
}
