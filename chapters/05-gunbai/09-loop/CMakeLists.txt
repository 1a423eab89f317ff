add_step(TITLE "A real REPL" FILES gunbai/loop/repl.c
    GIVEN
        gunbai/compile/blocks.c gunbai/compile/compile.c gunbai/compile/emitter.c
        gunbai/compile/expression.c gunbai/compile/line.c gunbai/loop/reader.c
        gunbai/print/visible.c gunbai/read/statement.c
    POINTS 8)
