/** Links a compiled program, and ticks agents. Start at {@link dev.wits.Library}. */
@SuppressWarnings({"module", "exports"}) // Wits' other modules are built later, and may see its inner types.
module dev.wits.engine {
    requires transitive dev.wits.program;

    exports dev.wits;
    exports dev.wits.runtime;
    exports dev.wits.runtime.engine to
            dev.wits.runtime,
            dev.wits.debug,
            dev.wits.groovy;
    exports dev.wits.runtime.link to
            dev.wits.runtime;

    uses dev.wits.runtime.link.SourceCompiler;
}
