package dev.wits.workspace.importing;

import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.List;

/** The variables that a translation adds to one tree, where Wits needs to remember what the other tool's node did. */
final class Locals {
    private final Names names;
    private final List<Tag> declarations = new ArrayList<>();

    Locals(Names names) {
        this.names = names;
    }

    String add(String stem, ValueType type, String initial, Origin origin) {
        return declare(new Tag("Variable", origin), stem, type, "Default", initial);
    }

    /** Adds one that stands for a variable of the tree's caller. */
    String addOutput(String stem, ValueType type, Origin origin) {
        return declare(new Tag("Parameter", origin), stem, type, "Direction", "InOut");
    }

    private String declare(Tag tag, String stem, ValueType type, String attribute, String value) {
        String name = names.claimIdentifier(stem);
        declarations.add(tag.with("Name", name)
                .with("Type", type.name())
                .with(attribute, value)
                .madeUp());
        return name;
    }

    List<Tag> declarations() {
        return declarations;
    }

    /** Returns a node that runs another, and sets a variable to {@code ifSo} if that succeeds, or else to the opposite. */
    static Tag noting(Tag check, String variable, boolean ifSo) {
        Origin at = check.origin;
        return new Tag("Selector", at)
                .add(new Tag("Sequence", at).add(check).add(set(variable, ifSo, at)))
                .add(set(variable, !ifSo, at));
    }

    static Tag set(String variable, Object value, Origin origin) {
        return new Tag("Set", origin).with("Variable", variable).with("Value", value.toString());
    }
}
