/** Runs designers' tests. Start at {@link dev.wits.testkit.junit.WitsTests}. */
module dev.wits.testkit {
    requires transitive dev.wits.runtime;
    requires static transitive org.junit.jupiter.api;

    exports dev.wits.testkit.junit;
}
