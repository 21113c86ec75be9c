/** Links behaviours and ticks agents. Start at {@link dev.wits.Library}. */
@SuppressWarnings({"module", "exports"}) // The debugger is built later, and may see the schema's inner types.
module dev.wits.runtime {
    requires transitive dev.wits.schema;

    exports dev.wits;
    exports dev.wits.runtime;
    exports dev.wits.runtime.engine to
            dev.wits.debug,
            dev.wits.groovy;
    exports dev.wits.runtime.script to
            dev.wits.debug,
            dev.wits.groovy;

    uses dev.wits.runtime.script.ScriptEngine;
}
