// The operating system of a program in a page: as much of WASI (preview 1) as our programs
// use. Methods in snake_case are its calls; each returns 0 or an error number, and leaves
// its results in the program's memory.
/* global MemoryFiles */
/* exported System */

class System {
    static errors = { badDescriptor: 8, exists: 20, noEntry: 44, cannotSeek: 70 };
    static types = { terminal: 2, folder: 3, file: 4 };
    static folderDescriptor = 3;
    static mostOutput = 1 << 20;
    // Standard error counts as a terminal, so that long work draws its progress bar.
    static environment = ["NO_COLOR=1", "LANG=C.UTF-8", "TERM=xterm"];

    /**
     * @param {Job} job
     * @param {(bar: string) => void} onProgress
     */
    constructor(job, onProgress) {
        this.job = job;
        this.onProgress = onProgress;
        this.files = new MemoryFiles(job.files ?? {});
        /** @type {Map<number, OpenFile>} */
        this.open = new Map();
        this.nextDescriptor = System.folderDescriptor + 1;
        this.lines = [...(job.typed ?? [])];
        this.unread = new Uint8Array();
        /** @type {Stretch[]} */
        this.screen = [];
        this.shown = 0;
        this.decoders = { output: new TextDecoder(), errors: new TextDecoder() };
        this.memory = new WebAssembly.Memory({ initial: 0 });
        /** @type {Outcome["status"] | undefined} */
        this.status = undefined;
    }

    /**
     * @param {WebAssembly.Module} module
     * @returns {Outcome}
     */
    run(module) {
        const { exports } = new WebAssembly.Instance(module, this.importsFor(module));
        this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        try {
            /** @type {Function} */ (exports._start)();
            this.status = 0;
        } catch (error) {
            if (this.status === undefined) {
                this.show(
                    "errors",
                    `\n${this.job.words[0]}: ${/** @type {Error} */ (error).message}\n`,
                );
                this.status = 2;
            }
        }
        return { status: this.status, screen: this.screen, files: this.files.texts() };
    }

    /** @param {WebAssembly.Module} module */
    importsFor(module) {
        /** @type {Record<string, Record<string, Function>>} */
        const imports = {};
        for (const { module: group, name } of WebAssembly.Module.imports(module)) {
            const calls = /** @type {Record<string, Function>} */ (/** @type {unknown} */ (this));
            const call = group === "wasi_snapshot_preview1" ? calls[name] : undefined;
            const refuse = () => {
                throw new Error(`that needs ${name}, which only the installed program has`);
            };
            (imports[group] ??= {})[name] = call?.bind(this) ?? refuse;
        }
        return imports;
    }

    /**
     * Leaves the program, by way of `run`.
     * @param {Outcome["status"]} status
     * @returns {never}
     */
    stop(status) {
        this.status = status;
        throw new Error("stopped");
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

    // Memory can grow at any call, which spoils every view that was made before.
    get view() {
        return new DataView(this.memory.buffer);
    }

    /** @type {(address: number, length: number) => Uint8Array} */
    bytes(address, length) {
        return new Uint8Array(this.memory.buffer, address, length);
    }

    /** @type {(address: number, length: number) => string} */
    name(address, length) {
        return new TextDecoder().decode(this.bytes(address, length)).replace(/^(\.?\/)+/, "");
    }

    /** @type {(address: number, count: number) => Uint8Array[]} */
    vectors(address, count) {
        return Array.from({ length: count }, (_, index) => {
            const place = address + 8 * index;
            return this.bytes(
                this.view.getUint32(place, true),
                this.view.getUint32(place + 4, true),
            );
        });
    }

    /** @type {(address: number, value: number) => 0} */
    give(address, value) {
        this.view.setUint32(address, value, true);
        return 0;
    }

    /** @type {(strings: string[], count: number, size: number) => 0} */
    giveSizes(strings, count, size) {
        this.give(count, strings.length);
        return this.give(size, new TextEncoder().encode(strings.join("\0")).length + 1);
    }

    /** @type {(strings: string[], pointers: number, space: number) => 0} */
    giveStrings(strings, pointers, space) {
        for (const [index, string] of strings.entries()) {
            const bytes = new TextEncoder().encode(`${string}\0`);
            this.give(pointers + 4 * index, space);
            this.bytes(space, bytes.length).set(bytes);
            space += bytes.length;
        }
        return 0;
    }

    /** @type {(address: number, type: number, file?: MemoryFile) => 0} */
    giveStatus(address, type, file) {
        this.bytes(address, 64).fill(0);
        this.give(address + 8, file?.inode ?? type);
        this.give(address + 16, type);
        return this.give(address + 32, file?.length ?? 0);
    }

    /** @param {number} descriptor */
    typeOf(descriptor) {
        if (descriptor === System.folderDescriptor) {
            return System.types.folder;
        }
        return descriptor < System.folderDescriptor ? System.types.terminal : System.types.file;
    }

    /**
     * A page cannot wait for the keyboard. When the lines run out we stop the program, and
     * the page runs it again, from the same seed, when there is one more.
     * @param {Uint8Array} into
     */
    readKeyboard(into) {
        if (this.unread.length === 0) {
            const line = `${this.lines.shift() ?? this.stop("waiting")}\n`;
            this.show("keyboard", line);
            this.unread = new TextEncoder().encode(line);
        }
        const bytes = this.unread.subarray(0, into.length);
        into.set(bytes);
        this.unread = this.unread.subarray(bytes.length);
        return bytes.length;
    }

    /** @type {(from: "output" | "errors", bytes: Uint8Array) => void} */
    writeScreen(from, bytes) {
        const text = this.decoders[from].decode(bytes, { stream: true });
        if (from === "errors" && text.startsWith("\r")) {
            this.onProgress(text.slice(1).replace("\x1b[K", ""));
        } else if ((this.shown += bytes.length) > System.mostOutput) {
            throw new Error("stopped, after printing a megabyte");
        } else {
            this.show(from, text);
        }
    }

    /** @type {(count: number, size: number) => number} */
    args_sizes_get(count, size) {
        return this.giveSizes(this.job.words, count, size);
    }

    /** @type {(pointers: number, space: number) => number} */
    args_get(pointers, space) {
        return this.giveStrings(this.job.words, pointers, space);
    }

    /** @type {(count: number, size: number) => number} */
    environ_sizes_get(count, size) {
        return this.giveSizes(System.environment, count, size);
    }

    /** @type {(pointers: number, space: number) => number} */
    environ_get(pointers, space) {
        return this.giveStrings(System.environment, pointers, space);
    }

    /** @type {(clock: number, precision: bigint, result: number) => number} */
    clock_time_get(_clock, _precision, result) {
        this.view.setBigUint64(result, BigInt(Date.now()) * 1_000_000n, true);
        return 0;
    }

    /** @param {number} status */
    proc_exit(status) {
        this.stop(status);
    }

    /** @type {(descriptor: number, vectors: number, count: number, result: number) => number} */
    fd_read(descriptor, vectors, count, result) {
        const into =
            this.vectors(vectors, count).find((each) => each.length > 0) ?? new Uint8Array();
        const open = this.open.get(descriptor);
        if (!open && descriptor !== 0) {
            return System.errors.badDescriptor;
        }
        return this.give(result, open ? MemoryFiles.read(open, into) : this.readKeyboard(into));
    }

    /** @type {(descriptor: number, vectors: number, count: number, result: number) => number} */
    fd_write(descriptor, vectors, count, result) {
        const parts = this.vectors(vectors, count);
        const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
        parts.reduce((start, part) => (bytes.set(part, start), start + part.length), 0);
        const open = this.open.get(descriptor);
        if (open) {
            MemoryFiles.write(open, bytes);
        } else {
            this.writeScreen(descriptor === 1 ? "output" : "errors", bytes);
        }
        return this.give(result, bytes.length);
    }

    /** @type {(descriptor: number, offset: bigint, whence: number, result: number) => number} */
    fd_seek(descriptor, offset, whence, result) {
        const open = this.open.get(descriptor);
        if (!open) {
            return System.errors.cannotSeek;
        }
        open.position = [0, open.position, open.file.length][whence] + Number(offset);
        this.view.setBigUint64(result, BigInt(open.position), true);
        return 0;
    }

    /** @param {number} descriptor */
    fd_close(descriptor) {
        this.open.delete(descriptor);
        return 0;
    }

    fd_sync() {
        return 0;
    }

    fd_fdstat_set_flags() {
        return 0;
    }

    /** @type {(descriptor: number, result: number) => number} */
    fd_fdstat_get(descriptor, result) {
        const type = this.typeOf(descriptor);
        // Every right, except that a terminal is known by having no right to seek.
        this.bytes(result, 24).fill(type === System.types.terminal ? 0 : 0xff);
        return this.give(result, type);
    }

    /** @type {(descriptor: number, result: number) => number} */
    fd_filestat_get(descriptor, result) {
        return this.giveStatus(result, this.typeOf(descriptor), this.open.get(descriptor)?.file);
    }

    /** @type {(descriptor: number, result: number) => number} */
    fd_prestat_get(descriptor, result) {
        if (descriptor !== System.folderDescriptor) {
            return System.errors.badDescriptor;
        }
        this.give(result, 0);
        return this.give(result + 4, "/".length);
    }

    /** @type {(descriptor: number, result: number) => number} */
    fd_prestat_dir_name(_descriptor, result) {
        this.view.setUint8(result, "/".charCodeAt(0));
        return 0;
    }

    /** @type {(...values: number[]) => number} */
    path_open(_folder, _lookup, path, length, how, _rights, _inherited, flags, result) {
        const [creates, isExclusive, truncates] = [how & 1, how & 4, how & 8];
        const name = this.name(path, length);
        const old = this.files.byName.get(name);
        if (old ? isExclusive : !creates) {
            return old ? System.errors.exists : System.errors.noEntry;
        }
        const file = old && !truncates ? old : this.files.create(name);
        this.open.set(this.nextDescriptor, { file, position: 0, appends: Boolean(flags & 1) });
        return this.give(result, this.nextDescriptor++);
    }

    /** @type {(...values: number[]) => number} */
    path_filestat_get(_folder, _lookup, path, length, result) {
        const file = this.files.byName.get(this.name(path, length));
        return file ? this.giveStatus(result, System.types.file, file) : System.errors.noEntry;
    }

    /** @type {(...values: number[]) => number} */
    path_rename(folder, path, length, _newFolder, newPath, newLength) {
        const file = this.files.byName.get(this.name(path, length));
        const error = this.path_unlink_file(folder, path, length);
        if (file) {
            this.files.byName.set(this.name(newPath, newLength), file);
        }
        return error;
    }

    /** @type {(...values: number[]) => number} */
    path_unlink_file(_folder, path, length) {
        return this.files.byName.delete(this.name(path, length)) ? 0 : System.errors.noEntry;
    }
}
