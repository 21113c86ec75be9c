/** The debug protocol. Its promise is the JSON on the wire, so no Java type here is public API. */
@SuppressWarnings("module") // The module that it exports to is built after it.
module dev.wits.protocol {
    requires transitive org.jspecify;
    requires com.fasterxml.jackson.databind;

    exports dev.wits.protocol to
            dev.wits.debug;
    exports dev.wits.protocol.message to
            dev.wits.debug;

    opens dev.wits.protocol to
            com.fasterxml.jackson.databind;
    opens dev.wits.protocol.message to
            com.fasterxml.jackson.databind;
}
