package dev.wits.importers.btcpp;

/** Wits has nothing that means the same. The message says why, and the game is left to provide it. */
final class Untranslatable extends RuntimeException {
    Untranslatable(String why) {
        super(why, null, false, false);
    }
}
