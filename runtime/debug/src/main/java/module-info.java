/** The in-game side of the debugger. Ship it in development builds only. */
module dev.wits.debug {
    requires transitive dev.wits.runtime;
    requires dev.wits.protocol;

    exports dev.wits.debug;
}
