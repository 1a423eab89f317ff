// The operating system of a program in a page: as much of WASI (preview 1) as our programs
// use. Methods in snake_case are its calls; each returns 0 or an error number, and leaves
// its results in the program's memory.
/* global MemoryFiles, ProgramMemory, Terminal */
/* exported System */

class System {
    static errors = { badDescriptor: 8, exists: 20, noEntry: 44, cannotSeek: 70 };
    static types = { terminal: 2, folder: 3, file: 4 };
    static folderDescriptor = 3;
    // Standard error counts as a terminal, so that long work draws its progress bar.
    static environment = ["NO_COLOR=1", "LANG=C.UTF-8", "TERM=xterm"];

    /**
     * @param {Job} job
     * @param {(bar: string) => void} onProgress
     */
    constructor(job, onProgress) {
        this.job = job;
        this.terminal = new Terminal(job.typed ?? [], onProgress);
        this.files = new MemoryFiles(job.files ?? {});
        /** @type {Map<number, OpenFile>} */
        this.open = new Map();
        this.nextDescriptor = System.folderDescriptor + 1;
        this.memory = new ProgramMemory(new WebAssembly.Memory({ initial: 0 }));
        /** @type {Outcome["status"] | undefined} */
        this.status = undefined;
    }

    /**
     * @param {WebAssembly.Module} module
     * @returns {Outcome}
     */
    run(module) {
        const { exports } = new WebAssembly.Instance(module, this.importsFor(module));
        this.memory = new ProgramMemory(/** @type {WebAssembly.Memory} */ (exports.memory));
        try {
            /** @type {Function} */ (exports._start)();
            this.status = 0;
        } catch (error) {
            if (this.status === undefined) {
                this.terminal.show(
                    "errors",
                    `\n${this.job.words[0]}: ${/** @type {Error} */ (error).message}\n`,
                );
                this.status = 2;
            }
        }
        return { status: this.status, screen: this.terminal.screen, files: this.files.texts() };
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

    /** @type {(address: number, type: number, file?: MemoryFile) => 0} */
    giveStatus(address, type, file) {
        this.memory.bytes(address, 64).fill(0);
        this.memory.give(address + 8, file?.inode ?? type);
        this.memory.give(address + 16, type);
        return this.memory.give(address + 32, file?.length ?? 0);
    }

    /** @param {number} descriptor */
    typeOf(descriptor) {
        if (descriptor === System.folderDescriptor) {
            return System.types.folder;
        }
        return descriptor < System.folderDescriptor ? System.types.terminal : System.types.file;
    }

    /** @type {(count: number, size: number) => number} */
    args_sizes_get(count, size) {
        return this.memory.giveSizes(this.job.words, count, size);
    }

    /** @type {(pointers: number, space: number) => number} */
    args_get(pointers, space) {
        return this.memory.giveStrings(this.job.words, pointers, space);
    }

    /** @type {(count: number, size: number) => number} */
    environ_sizes_get(count, size) {
        return this.memory.giveSizes(System.environment, count, size);
    }

    /** @type {(pointers: number, space: number) => number} */
    environ_get(pointers, space) {
        return this.memory.giveStrings(System.environment, pointers, space);
    }

    /** @type {(clock: number, precision: bigint, result: number) => number} */
    clock_time_get(_clock, _precision, result) {
        this.memory.view.setBigUint64(result, BigInt(Date.now()) * 1_000_000n, true);
        return 0;
    }

    /** @param {number} status */
    proc_exit(status) {
        this.stop(status);
    }

    /** @type {(descriptor: number, vectors: number, count: number, result: number) => number} */
    fd_read(descriptor, vectors, count, result) {
        const into =
            this.memory.vectors(vectors, count).find((each) => each.length > 0) ?? new Uint8Array();
        const open = this.open.get(descriptor);
        if (open) {
            return this.memory.give(result, MemoryFiles.read(open, into));
        }
        if (descriptor !== 0) {
            return System.errors.badDescriptor;
        }
        // A page cannot wait for the keyboard. When the lines run out we stop the program,
        // and the page runs it again, from the same seed, when there is one more.
        return this.terminal.hasInput
            ? this.memory.give(result, this.terminal.read(into))
            : this.stop("waiting");
    }

    /** @type {(descriptor: number, vectors: number, count: number, result: number) => number} */
    fd_write(descriptor, vectors, count, result) {
        const parts = this.memory.vectors(vectors, count);
        const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
        parts.reduce((start, part) => (bytes.set(part, start), start + part.length), 0);
        const open = this.open.get(descriptor);
        if (open) {
            MemoryFiles.write(open, bytes);
        } else {
            this.terminal.write(descriptor === 1 ? "output" : "errors", bytes);
        }
        return this.memory.give(result, bytes.length);
    }

    /** @type {(descriptor: number, offset: bigint, whence: number, result: number) => number} */
    fd_seek(descriptor, offset, whence, result) {
        const open = this.open.get(descriptor);
        if (!open) {
            return System.errors.cannotSeek;
        }
        open.position = [0, open.position, open.file.length][whence] + Number(offset);
        this.memory.view.setBigUint64(result, BigInt(open.position), true);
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
        this.memory.bytes(result, 24).fill(type === System.types.terminal ? 0 : 0xff);
        return this.memory.give(result, type);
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
        this.memory.give(result, 0);
        return this.memory.give(result + 4, "/".length);
    }

    /** @type {(descriptor: number, result: number) => number} */
    fd_prestat_dir_name(_descriptor, result) {
        this.memory.view.setUint8(result, "/".charCodeAt(0));
        return 0;
    }

    /** @type {(...values: number[]) => number} */
    path_open(_folder, _lookup, path, length, how, _rights, _inherited, flags, result) {
        const [creates, isExclusive, truncates] = [how & 1, how & 4, how & 8];
        const name = this.memory.name(path, length);
        const old = this.files.byName.get(name);
        if (old ? isExclusive : !creates) {
            return old ? System.errors.exists : System.errors.noEntry;
        }
        const file = old && !truncates ? old : this.files.create(name);
        this.open.set(this.nextDescriptor, { file, position: 0, appends: Boolean(flags & 1) });
        return this.memory.give(result, this.nextDescriptor++);
    }

    /** @type {(...values: number[]) => number} */
    path_filestat_get(_folder, _lookup, path, length, result) {
        const file = this.files.byName.get(this.memory.name(path, length));
        return file ? this.giveStatus(result, System.types.file, file) : System.errors.noEntry;
    }

    /** @type {(...values: number[]) => number} */
    path_rename(folder, path, length, _newFolder, newPath, newLength) {
        const file = this.files.byName.get(this.memory.name(path, length));
        const error = this.path_unlink_file(folder, path, length);
        if (file) {
            this.files.byName.set(this.memory.name(newPath, newLength), file);
        }
        return error;
    }

    /** @type {(...values: number[]) => number} */
    path_unlink_file(_folder, path, length) {
        return this.files.byName.delete(this.memory.name(path, length)) ? 0 : System.errors.noEntry;
    }
}
