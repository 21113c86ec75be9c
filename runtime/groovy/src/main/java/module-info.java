/** Runs Script nodes as Groovy. Its package is open for compiled scripts, and is no API. */
@SuppressWarnings("requires-automatic") // Groovy has no module descriptor.
module dev.wits.groovy {
    requires dev.wits.runtime;
    requires org.apache.groovy;

    opens dev.wits.groovy;

    provides dev.wits.runtime.script.ScriptEngine with
            dev.wits.groovy.GroovyEngine;
}
