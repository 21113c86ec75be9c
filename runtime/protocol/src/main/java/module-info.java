/** The debug protocol. Its promise is the JSON on the wire, so no Java type here is public API. */
@SuppressWarnings({"module", "exports"}) // The debugger is built later, and may see the schema's inner types.
module dev.wits.protocol {
    requires transitive org.jspecify;
    requires transitive dev.wits.schema;
    requires com.fasterxml.jackson.databind;

    exports dev.wits.protocol to
            dev.wits.debug;
    exports dev.wits.protocol.history to
            dev.wits.debug;
    exports dev.wits.protocol.message to
            dev.wits.debug;

    opens dev.wits.protocol to
            com.fasterxml.jackson.databind;
    opens dev.wits.protocol.message to
            com.fasterxml.jackson.databind;
}
