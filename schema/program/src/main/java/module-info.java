/** The compiled form of behaviours. Games see only its problems; the rest is for Wits' own modules. */
@SuppressWarnings({"module", "exports"}) // Wits' other modules are built later, and may see its inner types.
module dev.wits.program {
    requires transitive org.jspecify;
    requires com.fasterxml.jackson.core;

    exports dev.wits.schema;
    exports dev.wits.program to
            dev.wits.schema,
            dev.wits.engine,
            dev.wits.runtime,
            dev.wits.protocol,
            dev.wits.debug,
            dev.wits.groovy;
    exports dev.wits.program.catalogue to
            dev.wits.schema,
            dev.wits.engine,
            dev.wits.runtime,
            dev.wits.protocol,
            dev.wits.debug,
            dev.wits.groovy;
    exports dev.wits.program.expression to
            dev.wits.schema,
            dev.wits.engine,
            dev.wits.runtime,
            dev.wits.protocol,
            dev.wits.debug,
            dev.wits.groovy;
    exports dev.wits.program.bundle to
            dev.wits.schema,
            dev.wits.engine;
    exports dev.wits.program.text to
            dev.wits.schema,
            dev.wits.engine,
            dev.wits.runtime,
            dev.wits.protocol,
            dev.wits.debug,
            dev.wits.groovy,
            dev.wits.level,
            dev.wits.world;
    exports dev.wits.program.value to
            dev.wits.schema,
            dev.wits.engine,
            dev.wits.runtime,
            dev.wits.protocol,
            dev.wits.debug,
            dev.wits.groovy,
            dev.wits.level,
            dev.wits.world;
}
