package dev.wits.workspace.importing;

import dev.wits.schema.value.ValueType;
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
        String name = names.claimIdentifier(stem);
        declarations.add(new Tag("Variable", origin)
                .with("Name", name)
                .with("Type", type.name())
                .with("Default", initial)
                .madeUp());
        return name;
    }

    List<Tag> declarations() {
        return declarations;
    }

    static Tag set(String variable, Object value, Origin origin) {
        return new Tag("Set", origin).with("Variable", variable).with("Value", value.toString());
    }
}
