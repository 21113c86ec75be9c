/** The compiled form of behaviours. Games see only its problems; the rest is for Wits' own modules. */
@SuppressWarnings({"module", "exports"}) // Wits' other modules are built later, and may see its inner types.
module dev.wits.program {
    requires transitive org.jspecify;
    requires com.fasterxml.jackson.core;

    exports dev.wits.schema;
    exports dev.wits.program to
            dev.wits.debug,
            dev.wits.engine,
            dev.wits.groovy,
            dev.wits.runtime,
            dev.wits.schema,
            dev.wits.testkit;
    exports dev.wits.program.bundle to
            dev.wits.engine,
            dev.wits.schema;
    exports dev.wits.program.catalogue to
            dev.wits.debug,
            dev.wits.engine,
            dev.wits.protocol,
            dev.wits.runtime,
            dev.wits.schema,
            dev.wits.testkit;
    exports dev.wits.program.expression to
            dev.wits.debug,
            dev.wits.engine,
            dev.wits.groovy,
            dev.wits.runtime,
            dev.wits.schema,
            dev.wits.testkit;
    exports dev.wits.program.text to
            dev.wits.debug,
            dev.wits.engine,
            dev.wits.groovy,
            dev.wits.level,
            dev.wits.schema,
            dev.wits.testkit;
    exports dev.wits.program.value to
            dev.wits.debug,
            dev.wits.engine,
            dev.wits.groovy,
            dev.wits.level,
            dev.wits.runtime,
            dev.wits.schema,
            dev.wits.testkit;
}
