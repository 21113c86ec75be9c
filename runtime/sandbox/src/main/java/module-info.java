/** The built-in game. Start at {@link dev.wits.sandbox.Sandbox}. */
@SuppressWarnings("requires-automatic") // recast4j has no module descriptors.
module dev.wits.sandbox {
    requires transitive dev.wits.runtime;
    requires dev.wits.world;
    requires detour;
    requires recast;

    exports dev.wits.sandbox;
}
