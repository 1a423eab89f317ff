// One folder of files in memory: all the disk that a program in a page has.
/* exported MemoryFiles */

/** @typedef {{ bytes: Uint8Array, length: number, inode: number }} MemoryFile */
/** @typedef {{ file: MemoryFile, position: number, appends: boolean }} OpenFile */

class MemoryFiles {
    /** @param {Record<string, string>} texts */
    constructor(texts) {
        /** @type {Map<string, MemoryFile>} */
        this.byName = new Map();
        this.lastInode = 100;
        for (const [name, text] of Object.entries(texts)) {
            const open = { file: this.create(name), position: 0, appends: false };
            MemoryFiles.write(open, new TextEncoder().encode(text));
        }
    }

    /** @param {string} name */
    create(name) {
        const file = { bytes: new Uint8Array(), length: 0, inode: ++this.lastInode };
        this.byName.set(name, file);
        return file;
    }

    /**
     * @param {OpenFile} open
     * @param {Uint8Array} into
     * @returns {number} how many bytes were read
     */
    static read(open, into) {
        const end = Math.min(open.file.length, open.position + into.length);
        const bytes = open.file.bytes.subarray(open.position, end);
        into.set(bytes);
        open.position += bytes.length;
        return bytes.length;
    }

    /**
     * @param {OpenFile} open
     * @param {Uint8Array} bytes
     */
    static write(open, bytes) {
        const { file } = open;
        const start = open.appends ? file.length : open.position;
        open.position = start + bytes.length;
        if (open.position > file.bytes.length) {
            const larger = new Uint8Array(2 * open.position);
            larger.set(file.bytes);
            file.bytes = larger;
        }
        file.bytes.set(bytes, start);
        file.length = Math.max(file.length, open.position);
    }

    /** @returns {Record<string, string>} */
    texts() {
        const decoder = new TextDecoder();
        return Object.fromEntries(
            [...this.byName].map(([name, file]) => [
                name,
                decoder.decode(file.bytes.subarray(0, file.length)),
            ]),
        );
    }
}
