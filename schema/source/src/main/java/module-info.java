/** What a behaviour file means. It is only for Wits' own modules. */
@SuppressWarnings("module") // The modules that it exports to are built after it.
module dev.wits.schema {
    requires transitive dev.wits.program;
    requires static com.ctc.wstx;
    requires com.fasterxml.jackson.core;
    requires java.xml;

    exports dev.wits.schema.compiler to
            dev.wits.runtime,
            dev.wits.debug;
    exports dev.wits.schema.catalogue to
            dev.wits.runtime,
            dev.wits.protocol,
            dev.wits.debug,
            dev.wits.groovy;
    exports dev.wits.schema.expression to
            dev.wits.runtime,
            dev.wits.protocol,
            dev.wits.debug,
            dev.wits.groovy;
    exports dev.wits.schema.interchange to
            dev.wits.level;
    exports dev.wits.schema.project to
            dev.wits.runtime,
            dev.wits.protocol,
            dev.wits.debug,
            dev.wits.groovy;
    exports dev.wits.schema.text to
            dev.wits.level,
            dev.wits.world,
            dev.wits.runtime,
            dev.wits.protocol,
            dev.wits.debug,
            dev.wits.groovy;
    exports dev.wits.schema.value to
            dev.wits.level,
            dev.wits.runtime,
            dev.wits.protocol,
            dev.wits.debug,
            dev.wits.groovy;
    exports dev.wits.schema.xml to
            dev.wits.level,
            dev.wits.runtime,
            dev.wits.protocol,
            dev.wits.debug,
            dev.wits.groovy;
}
