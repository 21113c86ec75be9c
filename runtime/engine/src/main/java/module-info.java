/** Links a compiled program, and ticks agents. Start at {@link dev.wits.Library}. */
@SuppressWarnings({"module", "exports"}) // Wits' other modules are built later, and may see its inner types.
module dev.wits.engine {
    requires transitive dev.wits.program;

    exports dev.wits;
    exports dev.wits.runtime;
    exports dev.wits.runtime.engine to
            dev.wits.debug,
            dev.wits.groovy,
            dev.wits.runtime,
            dev.wits.testkit;
    exports dev.wits.runtime.engine.event to
            dev.wits.debug,
            dev.wits.runtime,
            dev.wits.testkit;
    exports dev.wits.runtime.engine.job to
            dev.wits.debug,
            dev.wits.runtime,
            dev.wits.testkit;
    exports dev.wits.runtime.engine.observe to
            dev.wits.debug,
            dev.wits.runtime,
            dev.wits.testkit;
    exports dev.wits.runtime.engine.save to
            dev.wits.debug,
            dev.wits.runtime,
            dev.wits.testkit;
    exports dev.wits.runtime.engine.state to
            dev.wits.debug,
            dev.wits.groovy,
            dev.wits.runtime,
            dev.wits.testkit;
    exports dev.wits.runtime.expression to
            dev.wits.groovy,
            dev.wits.testkit;
    exports dev.wits.runtime.game to
            dev.wits.testkit;
    exports dev.wits.runtime.link to
            dev.wits.runtime,
            dev.wits.testkit;
    exports dev.wits.runtime.tree to
            dev.wits.testkit;

    uses dev.wits.runtime.link.SourceCompiler;
}
