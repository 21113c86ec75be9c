/** Reads levels. It is only for Wits' own modules. */
@SuppressWarnings({"module", "exports"}) // The kit is built later, and may see the schema's inner types.
module dev.wits.level {
    requires transitive dev.wits.schema;

    exports dev.wits.level to
            dev.wits.world;
    exports dev.wits.level.mesh to
            dev.wits.world;
    exports dev.wits.level.model to
            dev.wits.world;
}
