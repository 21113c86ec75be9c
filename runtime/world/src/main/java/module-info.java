/** Senses, paths and steering for games. Start at {@link dev.wits.world.Kit}. */
@SuppressWarnings("requires-automatic") // recast4j has no module descriptors.
module dev.wits.world {
    requires transitive dev.wits.runtime;
    requires dev.wits.level;
    requires static detour;
    requires static recast;

    exports dev.wits.world;
    exports dev.wits.world.body;
}
