package dev.wits.importers.translation;

import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.List;

/** The variables that a translation adds to one tree, where Wits needs to remember what the other tool's node did. */
public final class LocalVariables {
    private final UniqueNames names;
    private final List<OutputElement> declarations = new ArrayList<>();

    public LocalVariables(UniqueNames names) {
        this.names = names;
    }

    public String add(String stem, ValueType type, String initial, SourceRef origin) {
        return declare(new OutputElement("Variable", origin), stem, type, "Default", initial);
    }

    /** Adds one that stands for a variable of the tree's caller. */
    public String addOutput(String stem, ValueType type, SourceRef origin) {
        return declare(new OutputElement("Parameter", origin), stem, type, "Direction", "InOut");
    }

    private String declare(OutputElement tag, String stem, ValueType type, String attribute, String value) {
        String name = names.claimIdentifier(stem);
        declarations.add(tag.with("Name", name)
                .with("Type", type.name())
                .with(attribute, value)
                .madeUp());
        return name;
    }

    public List<OutputElement> declarations() {
        return declarations;
    }

    /** Returns a node that runs another, and sets a variable to {@code ifSo} if that succeeds, or else to the opposite. */
    public static OutputElement noting(OutputElement check, String variable, boolean ifSo) {
        SourceRef at = check.origin;
        return OutputElement.selector(
                at,
                OutputElement.sequence(at, check, OutputElement.set(variable, ifSo, at)),
                OutputElement.set(variable, !ifSo, at));
    }
}
