/** What a behaviour file means. It is only for Wits' own modules. */
@SuppressWarnings("module") // The modules that it exports to are built after it.
module dev.wits.schema {
    requires transitive dev.wits.program;
    requires static com.ctc.wstx;
    requires com.fasterxml.jackson.core;
    requires java.xml;

    exports dev.wits.schema.check to
            dev.wits.debug,
            dev.wits.runtime,
            dev.wits.sandbox,
            dev.wits.testkit;
    exports dev.wits.schema.compiler to
            dev.wits.debug,
            dev.wits.runtime,
            dev.wits.testkit;
    exports dev.wits.schema.declaration to
            dev.wits.debug,
            dev.wits.protocol,
            dev.wits.runtime,
            dev.wits.testkit;
    exports dev.wits.schema.expression to
            dev.wits.debug,
            dev.wits.groovy,
            dev.wits.runtime;
    exports dev.wits.schema.interchange to
            dev.wits.level;
    exports dev.wits.schema.project to
            dev.wits.debug,
            dev.wits.runtime,
            dev.wits.testkit;
    exports dev.wits.schema.text to
            dev.wits.debug,
            dev.wits.groovy,
            dev.wits.level,
            dev.wits.runtime,
            dev.wits.testkit,
            dev.wits.world;
    exports dev.wits.schema.value to
            dev.wits.debug,
            dev.wits.groovy,
            dev.wits.protocol,
            dev.wits.testkit;
    exports dev.wits.schema.xml to
            dev.wits.debug,
            dev.wits.groovy,
            dev.wits.level,
            dev.wits.protocol,
            dev.wits.runtime,
            dev.wits.testkit;
}
