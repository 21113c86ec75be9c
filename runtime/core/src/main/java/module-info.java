/** The engine, and what lets it load behaviour files. Start at {@code dev.wits.Library}. */
@SuppressWarnings({"module", "exports"}) // Wits' other modules are built later, and may see its inner types.
module dev.wits.runtime {
    requires transitive dev.wits.engine;
    requires transitive dev.wits.schema;

    exports dev.wits.runtime.replay to
            dev.wits.debug,
            dev.wits.testkit;
    exports dev.wits.runtime.script to
            dev.wits.debug,
            dev.wits.groovy;
    exports dev.wits.runtime.source to
            dev.wits.debug,
            dev.wits.testkit;

    uses dev.wits.runtime.script.ScriptEngine;

    provides dev.wits.runtime.link.SourceCompiler with
            dev.wits.runtime.source.XmlCompiler;
}
