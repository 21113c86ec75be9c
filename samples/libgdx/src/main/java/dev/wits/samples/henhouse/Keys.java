package dev.wits.samples.henhouse;

import dev.wits.Library;
import dev.wits.runtime.TargetKey;

/** The names in the behaviour files. Written by 'wits export', so do not edit it. */
public final class Keys {
    public static final class Behaviors {
        public static final String DOG = "Dog";
        public static final String HEN = "Hen";

        private Behaviors() {}
    }

    public static final class Archetypes {
        private Archetypes() {}
    }

    public static final class Events {
        public static final String SQUAWK = "squawk";

        private Events() {}
    }

    public static final class Farm {
        public static final String FOX = "fox";
        public static final String TROUBLE = "trouble";

        public static TargetKey fox(Library library) {
            return library.targetKey("Farm", "fox");
        }

        public static TargetKey trouble(Library library) {
            return library.targetKey("Farm", "trouble");
        }

        private Farm() {}
    }

    private Keys() {}
}
